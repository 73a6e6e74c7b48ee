import type { Scheduler } from '@kalamos/core/internal';
import { BUCKET_COUNT, CELL_BITS, DateIndex } from './date-index.js';
import { isIndexedWhenUnique } from './tokens.js';
import { VarintWriter } from './varint.js';

const FOLD_BITS = 4;
export const MAX_FOLD_COUNT = 1 << FOLD_BITS;

export interface IndexedDocument {
  /** Distinct feature keys. */
  keys: Int32Array;
  /** Its date cell. */
  cell: number;
  fold: number;
}

/** One entry for each feature of each document: the lower 16 bits of the key, 12 bits of cell and 4 bits of fold. */
interface Postings {
  /** Ascending within each bucket. */
  entries: Uint32Array;
  bucketStarts: Uint32Array;
}

/** Sorts the documents' features by key and date, once for all folds: a counting sort by bucket, then each bucket. */
export async function collectPostings(documents: readonly IndexedDocument[], scheduler: Scheduler): Promise<Postings> {
  const bucketStarts = new Uint32Array(BUCKET_COUNT + 1);
  for (const { keys } of documents) for (let i = 0; i < keys.length; i++) bucketStarts[(keys[i] >>> 16) + 1]++;
  for (let bucket = 0; bucket < BUCKET_COUNT; bucket++) bucketStarts[bucket + 1] += bucketStarts[bucket];
  const entries = new Uint32Array(bucketStarts[BUCKET_COUNT]);
  const nextOffsets = bucketStarts.slice();
  const total = documents.length + BUCKET_COUNT;
  for (const [done, { keys, cell, fold }] of documents.entries()) {
    const cellAndFold = (cell << FOLD_BITS) | fold;
    for (let i = 0; i < keys.length; i++) entries[nextOffsets[keys[i] >>> 16]++] = (keys[i] << 16) | cellAndFold;
    if (scheduler.shouldYield()) await scheduler.yield({ stage: 'indexing', done, total });
  }
  for (let bucket = 0; bucket < BUCKET_COUNT; bucket++) {
    const [start, end] = [bucketStarts[bucket], bucketStarts[bucket + 1]];
    if (end - start > 1) entries.subarray(start, end).sort();
    if (scheduler.shouldYield()) await scheduler.yield({ stage: 'indexing', done: documents.length + bucket, total });
  }
  await scheduler.yield({ stage: 'indexing', done: total, total });
  return { entries, bucketStarts };
}

/** The date index of all documents, or of those outside `excludedFold`. */
export async function buildDateIndex(
  { entries, bucketStarts }: Postings,
  scheduler: Scheduler,
  excludedFold = -1,
): Promise<DateIndex> {
  const [output, histogram] = [new VarintWriter(), new VarintWriter()];
  let previousKey = 0;
  for (let bucket = 0; bucket < BUCKET_COUNT; bucket++) {
    if (bucket % 256 === 0 && scheduler.shouldYield()) await scheduler.yield();
    const end = bucketStarts[bucket + 1];
    for (let offset = bucketStarts[bucket]; offset < end;) {
      const lowerKey = entries[offset] >>> 16;
      let documentCount = 0;
      let previousCell = 0;
      histogram.length = 0;
      while (offset < end && entries[offset] >>> 16 === lowerKey) {
        const keyAndCell = entries[offset] >>> FOLD_BITS;
        let count = 0;
        for (; offset < end && entries[offset] >>> FOLD_BITS === keyAndCell; offset++) {
          if ((entries[offset] & (MAX_FOLD_COUNT - 1)) !== excludedFold) count++;
        }
        if (count === 0) continue;
        const cell = keyAndCell & ((1 << CELL_BITS) - 1);
        histogram.write(2 * (cell - previousCell) + Number(count > 1));
        if (count > 1) histogram.write(count);
        previousCell = cell;
        documentCount += count;
      }
      const key = bucket * BUCKET_COUNT + lowerKey;
      if (documentCount < (isIndexedWhenUnique(key) ? 1 : 2)) continue;
      output.write(key - previousKey);
      output.write(histogram.length);
      output.append(histogram);
      previousKey = key;
    }
  }
  return new DateIndex(output.bytes.slice(0, output.length));
}
