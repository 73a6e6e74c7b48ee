import { range, sampleEvenly } from '@kalamos/core/internal';
import { computeMeanVector } from '@kalamos/core/statistics';
import type { ChunkOptions } from '../corpus/chunks.js';
import { sumSquaredDeviations, type Vector } from '../features/vectors.js';
import { computeVarianceOfMean } from './chunking.js';

/**
 * The statistic of the work-level test: log(distance / expected distance) from the target to the anchors. Its null
 * distribution comes from holding out each anchor in turn, cut to the target's length.
 */
export interface Divergence {
  logRatio: number;
  standardError: number;
  degreesOfFreedom: number;
  /** The target minus the mean anchor, for each feature, on the scale of the distance. */
  residuals: Float64Array;
}

/** A work's chunk vectors and their moments. */
export interface WorkVectors {
  chunks: readonly Vector[];
  mean: Float64Array;
  /** Each feature's variance among chunks, corrected for their overlap. Absent for a single chunk. */
  variance?: Float64Array;
}

export type MeasureDivergence = (
  anchors: readonly WorkVectors[],
  target: WorkVectors,
  chunking: Required<ChunkOptions>,
) => Divergence;

/** The weight of the prior variance, in works. */
const PRIOR_DEGREES_OF_FREEDOM = 8;
const MAX_EXCERPT_COUNT = 8;

export function summarizeChunks(chunks: readonly Vector[], chunking: Required<ChunkOptions>): WorkVectors {
  const mean = computeMeanVector(chunks);
  if (chunks.length === 1) return { chunks, mean };
  const degreesOfFreedom = chunks.length * (1 - computeVarianceOfMean(chunks.length, chunking));
  return { chunks, mean, variance: sumSquaredDeviations(chunks, mean).map((sum) => sum / degreesOfFreedom) };
}

/** The mean vectors of up to eight evenly spaced excerpts of `chunkCount` chunks, or of the whole work if it is shorter. */
export function computeExcerptMeans({ chunks, mean }: WorkVectors, chunkCount: number): Float64Array[] {
  if (chunkCount >= chunks.length) return [mean];
  const starts = sampleEvenly(range(chunks.length - chunkCount + 1), MAX_EXCERPT_COUNT);
  // Excerpts can overlap, so they are differences of prefix sums, which one pass over the chunks gives.
  const prefixSums = new Map<number, Float64Array>();
  const total = new Float64Array(mean.length);
  let index = 0;
  for (const end of starts.flatMap((start) => [start, start + chunkCount]).sort((a, b) => a - b)) {
    for (; index < end; index++) {
      const chunk = chunks[index];
      for (let column = 0; column < total.length; column++) total[column] += chunk[column];
    }
    prefixSums.set(end, total.slice());
  }
  return starts.map((start) => {
    const [before, after] = [prefixSums.get(start)!, prefixSums.get(start + chunkCount)!];
    return after.map((sum, column) => (sum - before[column]) / chunkCount);
  });
}

export interface NullVariances {
  anchorCount: number;
  /** The variance of the log ratio between the anchor works. Ignored for two anchors, which give only one distance. */
  betweenWorks: number;
  /** The variance of the log ratio between excerpts of one work. */
  betweenExcerpts: number;
  /** The typical between-work standard deviation of this statistic. */
  priorStandardDeviation: number;
}

/**
 * The standard error of a moderated prediction t-test. A few anchors estimate the between-work variance poorly, so it is
 * shrunk toward a prior that counts as eight works.
 */
export function computeModeratedError({
  anchorCount,
  betweenWorks,
  betweenExcerpts,
  priorStandardDeviation,
}: NullVariances): Pick<Divergence, 'standardError' | 'degreesOfFreedom'> {
  const anchorDegrees = anchorCount > 2 ? anchorCount - 1 : 0;
  const degreesOfFreedom = PRIOR_DEGREES_OF_FREEDOM + anchorDegrees;
  const sumOfSquares =
    PRIOR_DEGREES_OF_FREEDOM * priorStandardDeviation ** 2 + (anchorDegrees > 0 ? anchorDegrees * betweenWorks : 0);
  const variance = (sumOfSquares / degreesOfFreedom) * (1 + 1 / anchorCount) + betweenExcerpts;
  return { standardError: Math.sqrt(variance), degreesOfFreedom };
}
