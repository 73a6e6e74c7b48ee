import { crossValidationFolds, pick } from '@kalamos/core/evaluation';
import type { Scheduler } from '@kalamos/core/internal';
import { fitOutOfDomainThreshold, type OutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { createRandom } from '@kalamos/core/random';
import { mean, sum } from '@kalamos/core/statistics';
import type { DocumentFeatures } from '../features/tokens.js';
import { computeOutOfDomainScore, listSlots, WEIGHT_SCALE, type OutOfDomainDetector } from './detector.js';
import type { ReferenceCorpus } from './references.js';

const MAX_SAMPLE_SIZE = 50_000;
const FOLD_COUNT = 5;
/** The number of highest scores from which the tail of the score distribution is estimated. */
const TAIL_SIZE = 10;

interface DetectorDocument {
  extractFeatures: () => DocumentFeatures;
  groupId: number;
}

/**
 * Fits one likelihood-ratio test for each reference corpus. The thresholds come from cross-validated scores, so a
 * training corpus that resembles a reference raises that threshold and is not rejected.
 */
export async function fitDetector(
  documents: readonly DetectorDocument[],
  references: readonly ReferenceCorpus[],
  { seed, scheduler }: { seed: number; scheduler: Scheduler },
): Promise<OutOfDomainDetector> {
  const slotCount = references[0].counts.length;
  const order = createRandom(seed, 'screen').permutation(documents.length);
  const sample = pick(documents, order.subarray(0, MAX_SAMPLE_SIZE));
  const slotLists: number[][] = [];
  for (const { extractFeatures } of sample) {
    slotLists.push(listSlots(extractFeatures(), slotCount));
    if (scheduler.shouldYield())
      await scheduler.yield({ stage: 'screening', done: slotLists.length, total: sample.length });
  }
  const training = new SlotCounts(slotCount);
  training.add(slotLists, 1);
  const corpora = references.map((reference) => ({ ...reference, total: sum(reference.counts) }));

  const groupIds = sample.map(({ groupId }) => groupId);
  const heldOutScores = references.map((): number[] => []);
  for (const { test } of crossValidationFolds(groupIds, {
    folds: Math.min(FOLD_COUNT, new Set(groupIds).size),
    seed,
  })) {
    const heldOut = pick(slotLists, test);
    training.add(heldOut, -1);
    for (const [column, reference] of corpora.entries()) {
      const table = new WeightTable(reference, training);
      for (const slots of heldOut) {
        const weightSum = slots.reduce((total, slot) => total + table.get(slot), 0);
        heldOutScores[column].push(computeOutOfDomainScore(weightSum, slots.length));
      }
      if (scheduler.shouldYield()) await scheduler.yield();
    }
    training.add(heldOut, 1);
  }

  const weights = new Int8Array(slotCount * references.length);
  for (const [column, reference] of corpora.entries()) {
    new WeightTable(reference, training).writeColumn(weights, column, corpora.length);
    if (scheduler.shouldYield()) await scheduler.yield();
  }
  await scheduler.yield({ stage: 'screening', done: sample.length, total: sample.length });
  return {
    references: references.map(({ name, falseRejectionRate }, column) => ({
      name,
      threshold: fitThreshold(heldOutScores[column], falseRejectionRate),
    })),
    weights,
  };
}

/** The document frequency of each slot. */
class SlotCounts {
  readonly counts: Int32Array;
  total: number = 0;

  constructor(slotCount: number) {
    this.counts = new Int32Array(slotCount);
  }

  add(slotLists: readonly number[][], sign: 1 | -1): void {
    for (const slots of slotLists) {
      for (let i = 0; i < slots.length; i++) this.counts[slots[i]] += sign;
      this.total += sign * slots.length;
    }
  }
}

/**
 * weight = log((r + 1) / (t + 1 / noveltyOdds)), quantized. The reference count r and the training count t are scaled to
 * the size of the smaller corpus, so that absence from a small corpus is weak evidence.
 */
class WeightTable {
  readonly #referenceCounts: Uint16Array;
  readonly #trainingCounts: Int32Array;
  readonly #computeWeight: (referenceCount: number, trainingCount: number) => number;
  /** The weights for a training count of 0 and a small reference count, which most slots have. */
  readonly #unseenWeights: Int8Array;

  constructor({ counts, total, noveltyOdds }: ReferenceCorpus & { total: number }, training: SlotCounts) {
    const commonTotal = Math.min(total, training.total);
    const referenceScale = commonTotal / Math.max(1, total);
    const trainingScale = commonTotal / Math.max(1, training.total);
    this.#referenceCounts = counts;
    this.#trainingCounts = training.counts;
    this.#computeWeight = (referenceCount, trainingCount) => {
      const ratio = (referenceCount * referenceScale + 1) / (trainingCount * trainingScale + 1 / noveltyOdds);
      return Math.max(-127, Math.min(127, Math.round(WEIGHT_SCALE * Math.log(ratio))));
    };
    this.#unseenWeights = Int8Array.from({ length: 256 }, (_, count) => this.#computeWeight(count, 0));
  }

  get(slot: number): number {
    const referenceCount = this.#referenceCounts[slot];
    const trainingCount = this.#trainingCounts[slot];
    const isTabulated = trainingCount === 0 && referenceCount < this.#unseenWeights.length;
    return isTabulated ? this.#unseenWeights[referenceCount] : this.#computeWeight(referenceCount, trainingCount);
  }

  /** Writes one column of `weights` [slotCount, columnCount]. */
  writeColumn(weights: Int8Array, column: number, columnCount: number): void {
    for (let slot = 0; slot < this.#referenceCounts.length; slot++)
      weights[slot * columnCount + column] = this.get(slot);
  }
}

/**
 * The conformal threshold, and at least 0: a document that is likelier under the training corpus always passes. With
 * too few scores to resolve the rate, it is extrapolated along an exponential tail (peaks over threshold).
 */
function fitThreshold(scores: number[], falseRejectionRate: number): OutOfDomainThreshold {
  const threshold = fitOutOfDomainThreshold(scores, falseRejectionRate);
  const tail = Float64Array.from(scores)
    .sort()
    .subarray(-TAIL_SIZE - 1);
  const meanExcess = mean(tail.subarray(1)) - tail[0];
  const margin = meanExcess * Math.max(0, Math.log(threshold.falseRejectionRate / falseRejectionRate));
  return { ...threshold, maxScore: Math.max(0, threshold.maxScore + margin) };
}
