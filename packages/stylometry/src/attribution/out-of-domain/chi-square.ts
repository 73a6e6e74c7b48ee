import { topK } from '@kalamos/core/array';
import { squaredDistance } from '@kalamos/core/statistics';

/** A text's frequencies of the most frequent words, each divided by the square root of its mean frequency. */
export interface WordProfile {
  vector: Float64Array;
  /** The expected squared norm of the sampling error in `vector`. */
  samplingVariance: number;
  wordCount: number;
}

const VOCABULARY_SIZE = 400;
/** The sampling variance is estimated from blocks of this length, which allows for bursty words. */
const BLOCK_WORDS = 100;
const MIN_BLOCK_COUNT = 4;
/** Added to every distance, so that ratios of near-zero estimates are stable. */
const DISTANCE_FLOOR = 0.05;

/** Selects and weights the words on `documents`, which are sequences of word ids below `idCount`. */
export function fitWordProfiler(documents: readonly Int32Array[], idCount: number): (ids: Int32Array) => WordProfile {
  const [meanFrequencies, rootSums] = [new Float64Array(idCount), new Float64Array(idCount)];
  const counts = new Int32Array(idCount);
  for (const ids of documents) {
    for (let index = 0; index < ids.length; index++) counts[ids[index]]++;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      if (counts[id] === 0) continue;
      meanFrequencies[id] += counts[id] / ids.length / documents.length;
      rootSums[id] += Math.sqrt(counts[id] / ids.length);
      counts[id] = 0;
    }
  }
  // A typed-array sort finds the cutoff, so that only the selected ids need the slower comparator sort.
  const cutoff = rootSums.toSorted()[Math.max(0, idCount - VOCABULARY_SIZE - 1)];
  const selectedIds = topK(rootSums, VOCABULARY_SIZE, { above: Math.max(0, cutoff - 1e-9) });
  const columns = new Int32Array(idCount).fill(-1);
  selectedIds.forEach((id, column) => (columns[id] = column));
  const weights = Float64Array.from(selectedIds, (id) => 1 / meanFrequencies[id]);
  return (ids) => createProfile(ids, columns, weights);
}

function createProfile(ids: Int32Array, columns: Int32Array, weights: Float64Array): WordProfile {
  const wordCount = ids.length;
  const blockCount = Math.min(wordCount, Math.max(MIN_BLOCK_COUNT, Math.round(wordCount / BLOCK_WORDS)));
  const vector = new Float64Array(weights.length);
  const blockCounts = new Int32Array(weights.length);
  let blockSquareSum = 0; // Σ over blocks and words of weight · count²
  for (let block = 0, index = 0; block < blockCount; block++) {
    blockCounts.fill(0);
    for (const end = Math.floor(((block + 1) * wordCount) / blockCount); index < end; index++) {
      const column = ids[index] < columns.length ? columns[ids[index]] : -1;
      if (column < 0) continue;
      blockSquareSum += weights[column] * (2 * blockCounts[column]++ + 1);
      vector[column]++;
    }
  }
  let squaredNorm = 0;
  for (let column = 0; column < vector.length; column++) {
    vector[column] *= Math.sqrt(weights[column]) / wordCount;
    squaredNorm += vector[column] ** 2;
  }
  const blockVariance = (blockCount * blockSquareSum) / wordCount ** 2 - squaredNorm;
  return { vector, samplingVariance: blockVariance / Math.max(1, blockCount - 1), wordCount };
}

/**
 * The mean χ² distance Σ (p − q)² / mean frequency from a text to some documents, weighted by their lengths. The
 * sampling variances are subtracted, so the estimate depends neither on a text's length nor on how repetitive it is.
 */
export function computeChiSquareDistance(text: WordProfile, documents: readonly { profile: WordProfile }[]): number {
  let [total, wordCount] = [0, 0];
  for (const { profile } of documents) {
    total += profile.wordCount * (squaredDistance(text.vector, profile.vector) - profile.samplingVariance);
    wordCount += profile.wordCount;
  }
  return Math.max(0, total / wordCount - text.samplingVariance) + DISTANCE_FLOOR;
}
