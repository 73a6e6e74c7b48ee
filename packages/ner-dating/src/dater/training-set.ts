import type { DateRange } from '@kalamos/core';
import { crossValidationFolds } from '@kalamos/core/evaluation';
import type { Scheduler } from '@kalamos/core/internal';
import { addCurve, type DateQuantizer } from '../features/date-cells.js';
import type { DateIndex } from '../features/date-index.js';
import { computeFingerprint } from '../features/fingerprints.js';
import { InputEncoder } from '../features/input-encoder.js';
import type { InputLayout } from '../features/input-layout.js';
import { buildDateIndex, collectPostings, MAX_FOLD_COUNT, type IndexedDocument } from '../features/postings.js';
import { listFeatureKeys, type DocumentFeatures } from '../features/tokens.js';

export interface TrainingDocument {
  /** Features are recomputed on demand, because those of a large corpus do not fit in memory. */
  extractFeatures: () => DocumentFeatures;
  date: DateRange;
  /** Whether one bound of `date` is imputed. */
  isOpen: boolean;
  /** Documents with the same id stay on one side of every split. */
  groupId: number;
}

export interface TrainingSet {
  /** The date index of the whole corpus. */
  dateIndex: DateIndex;
  /** The fraction of the corpus in each bin. */
  prior: number[];
  /** Ascending. */
  fingerprints: Int32Array;
  /** The documents that the network is trained on. */
  examples: TrainingDocument[];
  /** [examples.length, layout.width] */
  vectors: Int32Array;
}

/** More examples would cost memory without improving so small a network. */
const MAX_EXAMPLE_COUNT = 48_000;

/**
 * Indexes a corpus, and encodes the network's examples out of fold, as in cross-fitted target encoding: a document's
 * vector comes from an index without its own fold, so its date cannot leak into its features.
 */
export async function buildTrainingSet(
  corpus: readonly TrainingDocument[],
  {
    quantizer,
    layout,
    seed,
    scheduler,
  }: { quantizer: DateQuantizer; layout: InputLayout; seed: number; scheduler: Scheduler },
): Promise<TrainingSet> {
  const groupIds = corpus.map(({ groupId }) => groupId);
  const foldCount = Math.min(MAX_FOLD_COUNT, new Set(groupIds).size);
  const folds = crossValidationFolds(groupIds, { folds: foldCount, seed }).map(({ test }) => test);
  const indexed: IndexedDocument[] = [];
  const fingerprints = new Set<number>();
  const histogram = new Float64Array(layout.binCount);
  for (const [fold, members] of folds.entries()) {
    for (const member of members) {
      const features = corpus[member].extractFeatures();
      const cell = quantizer.getCell(corpus[member].date);
      const fingerprint = computeFingerprint(features);
      if (fingerprint !== undefined) fingerprints.add(fingerprint);
      indexed.push({ keys: listFeatureKeys(features), cell, fold });
      addCurve(histogram, quantizer.getKernels(cell).wide, 1);
      if (scheduler.shouldYield())
        await scheduler.yield({ stage: 'reading', done: indexed.length, total: corpus.length });
    }
  }
  await scheduler.yield({ stage: 'reading', done: corpus.length, total: corpus.length });
  // `splice` releases the keys as soon as the postings are built.
  const postings = await collectPostings(indexed.splice(0), scheduler);
  const histogramSum = histogram.reduce((sum, count) => sum + count);
  const prior = Array.from(histogram, (count) => count / histogramSum);

  const total = Math.min(MAX_EXAMPLE_COUNT, corpus.length);
  const examples: TrainingDocument[] = [];
  const vectors = new Int32Array(total * layout.width);
  for (let fold = 0; examples.length < total; fold++) {
    const encoder = new InputEncoder(await buildDateIndex(postings, scheduler, fold), quantizer, layout, prior);
    for (const member of folds[fold].slice(0, total - examples.length)) {
      const offset = examples.length * layout.width;
      encoder.encode(corpus[member].extractFeatures(), vectors.subarray(offset, offset + layout.width));
      examples.push(corpus[member]);
      if (scheduler.shouldYield()) await scheduler.yield({ stage: 'comparing', done: examples.length, total });
    }
  }
  await scheduler.yield({ stage: 'comparing', done: total, total });
  const dateIndex = await buildDateIndex(postings, scheduler);
  return { dateIndex, prior, fingerprints: Int32Array.from(fingerprints).sort(), examples, vectors };
}
