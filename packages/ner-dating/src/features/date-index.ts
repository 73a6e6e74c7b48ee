import { KalamosError } from '@kalamos/core';
import { VarintReader } from './varint.js';

/** The number of training documents with one feature, by date cell. */
export interface DateHistogram {
  /** The number of valid entries in `cells` and `counts`. */
  length: number;
  /** Date cells, ascending. */
  cells: Int32Array;
  counts: Int32Array;
  /** The sum of `counts`. */
  documentCount: number;
}

export const CELL_BITS = 12;
/** A feature's bucket is the upper 16 bits of its key. */
export const BUCKET_COUNT = 1 << 16;
const MIN_FEATURE_BYTES = 3;

/**
 * An inverted index from feature key to date histogram, read in place from a stream of unsigned LEB128 integers.
 *
 * Features are ordered by unsigned key, each as `keyDelta, byteLength, ...entries`. An entry is `2 × cellDelta` for a
 * count of 1, and otherwise `2 × cellDelta + 1, count`.
 */
export class DateIndex {
  readonly bytes: Uint8Array;
  readonly featureCount: number;
  readonly #reader: VarintReader;
  readonly #keys: Int32Array;
  /** The offset of each feature's `byteLength` in `bytes`. */
  readonly #offsets: Uint32Array;
  /** The index of the first feature of each bucket. */
  readonly #bucketStarts: Uint32Array = new Uint32Array(BUCKET_COUNT + 1);
  readonly #histogram: DateHistogram = {
    length: 0,
    cells: new Int32Array(1 << CELL_BITS),
    counts: new Int32Array(1 << CELL_BITS),
    documentCount: 0,
  };

  constructor(bytes: Uint8Array) {
    const reader = new VarintReader(bytes);
    const keys = new Int32Array(Math.ceil(bytes.length / MIN_FEATURE_BYTES));
    const offsets = new Uint32Array(keys.length);
    let featureCount = 0;
    for (let key = 0; reader.offset < bytes.length; featureCount++) {
      keys[featureCount] = key += reader.read();
      offsets[featureCount] = reader.offset;
      this.#bucketStarts[(key >>> 16) + 1]++;
      const byteLength = reader.read();
      reader.offset += byteLength;
    }
    if (reader.offset > bytes.length) {
      throw new KalamosError(
        'INVALID_MODEL_FILE',
        `The date index is truncated: its last entry ends at byte ${reader.offset} of ${bytes.length}.`,
      );
    }
    for (let bucket = 0; bucket < BUCKET_COUNT; bucket++) this.#bucketStarts[bucket + 1] += this.#bucketStarts[bucket];
    this.bytes = bytes;
    this.featureCount = featureCount;
    this.#reader = reader;
    this.#keys = keys.slice(0, featureCount);
    this.#offsets = offsets.slice(0, featureCount);
  }

  /** The index of the feature with this key, or −1 if it is not attested. */
  find(key: number): number {
    const end = this.#bucketStarts[(key >>> 16) + 1];
    for (let index = this.#bucketStarts[key >>> 16]; index < end; index++) if (this.#keys[index] === key) return index;
    return -1;
  }

  /** Loads the cache line that `find(key)` reads. It has no branch, so the cache misses of many keys overlap. */
  prefetch(key: number): number {
    return this.#keys[Math.min(this.#bucketStarts[key >>> 16], this.featureCount - 1)];
  }

  /** The next call overwrites the returned object. */
  readHistogram(featureIndex: number): DateHistogram {
    const reader = this.#reader;
    const histogram = this.#histogram;
    reader.offset = this.#offsets[featureIndex];
    const end = reader.read() + reader.offset;
    histogram.length = histogram.documentCount = 0;
    for (let cell = 0; reader.offset < end; histogram.length++) {
      const entry = reader.read();
      histogram.cells[histogram.length] = cell += entry >>> 1;
      histogram.documentCount += histogram.counts[histogram.length] = entry & 1 ? reader.read() : 1;
    }
    return histogram;
  }
}
