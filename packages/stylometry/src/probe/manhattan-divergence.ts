import { range } from '@kalamos/core/internal';
import { mean, computeMeanVector, variance } from '@kalamos/core/statistics';
import type { ChunkOptions } from '../corpus/chunks.js';
import { computeInverseRoot, computeMeanAbsoluteDifference } from '../features/vectors.js';
import { computeVarianceOfMean } from './chunking.js';
import { computeExcerptMeans, computeModeratedError, type Divergence, type WorkVectors } from './divergence.js';

/** Measured on the genuine works of six Greek prose authors, with the 50 most frequent words. */
const PRIOR_STANDARD_DEVIATION = 0.12;
const BISECTION_STEPS = 40;

/** A work's distance to one anchor. */
interface Pair {
  anchorIndex: number;
  logDistance: number;
  /** The part of d² that sampling alone would give. */
  samplingVariance: number;
}

/**
 * The divergence for vectors without a meaningful origin: embeddings, or frequencies without a reference corpus.
 *
 * Features are scaled by their within-work standard deviation, and d is the mean absolute difference of two works' mean
 * chunks, times √(π/2). For one author d² ≈ B + 1/n₁ + 1/n₂, where n is the effective number of chunks and B is the
 * between-work variance, which is fitted to the pairs of anchors.
 */
export function measureManhattanDivergence(
  anchors: readonly WorkVectors[],
  target: WorkVectors,
  chunking: Required<ChunkOptions>,
): Divergence {
  const variances = [...anchors, target].flatMap((work) => (work.variance ? [work.variance] : []));
  const scales = variances.length > 0 ? computeMeanVector(variances).map(computeInverseRoot) : target.mean.map(() => 0);
  const rescale = (vector: Float64Array): Float64Array => vector.map((value, column) => value * scales[column]);
  const profiles = anchors.map((anchor) => rescale(anchor.mean));

  /** Compares a work's excerpts of the target's length with each anchor other than itself. */
  const compareWork = (work: WorkVectors): { pairs: Pair[]; excerptVariance: number } => {
    const anchorIndices = range(anchors.length).filter((index) => anchors[index] !== work);
    // [excerpt][anchor]
    const logDistances = computeExcerptMeans(work, target.chunks.length)
      .map(rescale)
      .map((excerpt) =>
        anchorIndices.map((index) =>
          Math.log(Math.sqrt(Math.PI / 2) * computeMeanAbsoluteDifference(excerpt, profiles[index])),
        ),
      );
    const excerptVariance = computeVarianceOfMean(Math.min(work.chunks.length, target.chunks.length), chunking);
    const pairs = anchorIndices.map((anchorIndex, column) => ({
      anchorIndex,
      logDistance: mean(logDistances.map((row) => row[column])),
      samplingVariance: excerptVariance + computeVarianceOfMean(anchors[anchorIndex].chunks.length, chunking),
    }));
    return { pairs, excerptVariance: variance(logDistances.map(mean), { ddof: 0 }) };
  };

  const heldOut = anchors.map(compareWork);
  const anchorPairs = heldOut.flatMap(({ pairs }) => pairs);
  const betweenWorkVariance = fitBetweenWorkVariance(anchorPairs);
  const computeLogRatio = (pairs: readonly Pair[], nullPairs: readonly Pair[]): number =>
    computeMeanLogRatio(pairs, betweenWorkVariance) - computeMeanLogRatio(nullPairs, betweenWorkVariance);
  const heldOutLogRatios = heldOut.map(({ pairs }, heldOutIndex) => {
    const remainingPairs = heldOut.toSpliced(heldOutIndex, 1).flatMap((other) => other.pairs);
    return computeLogRatio(
      pairs,
      remainingPairs.filter(({ anchorIndex }) => anchorIndex !== heldOutIndex),
    );
  });
  const meanProfile = computeMeanVector(profiles);
  return {
    logRatio: computeLogRatio(compareWork(target).pairs, anchorPairs),
    ...computeModeratedError({
      anchorCount: anchors.length,
      // With k anchors, a held-out anchor's log ratio has the variance τ² k / (k − 1).
      betweenWorks: mean(heldOutLogRatios.map((logRatio) => logRatio ** 2)) * (1 - 1 / anchors.length),
      betweenExcerpts: mean(heldOut.map(({ excerptVariance }) => excerptVariance)),
      priorStandardDeviation: PRIOR_STANDARD_DEVIATION,
    }),
    residuals: rescale(target.mean).map((value, column) => value - meanProfile[column]),
  };
}

/** The mean of log(d / expected d). */
function computeMeanLogRatio(pairs: readonly Pair[], betweenWorkVariance: number): number {
  return mean(pairs.map((pair) => pair.logDistance - Math.log(betweenWorkVariance + pair.samplingVariance) / 2));
}

/** Finds by bisection the B ≥ 0 at which the mean log ratio of `pairs` is 0. */
function fitBetweenWorkVariance(pairs: readonly Pair[]): number {
  let [low, high] = [0, Math.exp(2 * mean(pairs.map(({ logDistance }) => logDistance)))];
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const middle = (low + high) / 2;
    if (computeMeanLogRatio(pairs, middle) > 0) low = middle;
    else high = middle;
  }
  return low;
}
