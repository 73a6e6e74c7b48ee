import { axpyFloat64, dotFloat64 } from '@kalamos/core/linalg';
import { mean, sum, variance } from '@kalamos/core/statistics';
import type { ChunkOptions } from '../corpus/chunks.js';
import { normalizeInPlace } from '../features/vectors.js';
import { computeVarianceOfMean } from './chunking.js';
import { computeExcerptMeans, computeModeratedError, type Divergence, type WorkVectors } from './divergence.js';

/**
 * The prior standard deviation of log B, where B is a work's squared distance from its author's mean. Chosen on 44 Greek
 * prose works, so that the test holds its nominal level.
 */
const PRIOR_LOG_DEVIATION = 0.3;
/** Keeps the standard error positive for anchors that hardly correlate, whose cosines still vary by sampling. */
const MIN_PRIOR_STANDARD_DEVIATION = 0.04;
/** A feature's variance is its reference variance plus its sampling variance in a text of this length. */
const SCALE_WORDS = 3000;
const MIN_CORRELATION = 0.01;
const MIN_SIGNAL_TO_NOISE = 1e-3;
const MAX_COSINE = 1 - 1e-12;

/**
 * The divergence for z-scores against a reference corpus (Cosine Delta). The direction of a work's vector says how it
 * departs from the language at large, and depends on the author far more than the norm does.
 *
 * The distance is tan(θ/2), where θ is the angle between a work and the anchors' centroid; its logarithm is minus the
 * Fisher z of the cosine. Sampling noise attenuates the cosine of two works to ρ r₁ r₂, where r² is a work's
 * reliability and ρ is the correlation between the author's works, which is fitted to the pairs of anchors.
 */
export function measureCosineDivergence(
  anchors: readonly WorkVectors[],
  target: WorkVectors,
  chunking: Required<ChunkOptions>,
): Divergence {
  const scales = computeScales([...anchors, target], chunking);
  const rescale = (vector: Float64Array): Float64Array => vector.map((value, column) => value * scales[column]);
  const profiles = anchors.map((anchor) => rescale(anchor.mean));
  const computeRootReliability = fitRootReliability(anchors, profiles, scales, chunking);

  // The centroid weights each anchor's unit vector by its r, so a short anchor counts less.
  const weights = anchors.map(({ chunks }) => computeRootReliability(chunks.length));
  const directions = profiles.map(normalizeInPlace);
  const centroid = new Float64Array(scales.length);
  directions.forEach((direction, index) => axpyFloat64(centroid, direction, weights[index]));
  // Least squares over the pairs: ρ = Σ rᵢ rⱼ cosᵢⱼ / Σ rᵢ² rⱼ², for i ≠ j.
  const { squareSum, pairSum } = sumWeights(weights);
  const correlation = Math.max(MIN_CORRELATION, (dotFloat64(centroid, centroid) - squareSum) / pairSum);

  /** Of a genuine work, cut to the target's length, with a centroid of anchors that have these weights. */
  const computeExpectedCosine = (work: WorkVectors, centroidWeights: number[]): number => {
    const sums = sumWeights(centroidWeights);
    const rootReliability = computeRootReliability(Math.min(work.chunks.length, target.chunks.length));
    return (correlation * rootReliability * sums.squareSum) / Math.sqrt(sums.squareSum + correlation * sums.pairSum);
  };
  /** One for each of the work's excerpts of the target's length. */
  const computeLogRatios = (work: WorkVectors, direction: Float64Array, centroidWeights: number[]): number[] => {
    const expectedCosine = computeExpectedCosine(work, centroidWeights);
    return computeExcerptMeans(work, target.chunks.length).map(
      (excerpt) =>
        computeFisherZ(expectedCosine) - computeFisherZ(dotFloat64(normalizeInPlace(rescale(excerpt)), direction)),
    );
  };
  // [anchor][excerpt]
  const heldOutLogRatios = anchors.map((anchor, index) => {
    const otherCentroid = centroid.slice();
    axpyFloat64(otherCentroid, directions[index], -weights[index]);
    return computeLogRatios(anchor, normalizeInPlace(otherCentroid), weights.toSpliced(index, 1));
  });
  const anchorLogRatios = heldOutLogRatios.map(mean);
  normalizeInPlace(centroid);
  const anchorCount = anchors.length;
  const targetCosine = computeExpectedCosine(target, weights);
  return {
    logRatio: computeLogRatios(target, centroid, weights)[0] - mean(anchorLogRatios),
    ...computeModeratedError({
      anchorCount,
      // Each anchor is also in the others' centroids, which shrinks their differences by (k − 2) / (k − 1).
      betweenWorks: variance(anchorLogRatios, { ddof: 1 }) * ((anchorCount - 1) / (anchorCount - 2)) ** 2,
      betweenExcerpts: mean(heldOutLogRatios.map((logRatios) => variance(logRatios, { ddof: 0 }))),
      // By the delta method: for cos = S / (S + B), the derivative of the log distance by log B is cos / (1 + cos).
      priorStandardDeviation: Math.max(
        MIN_PRIOR_STANDARD_DEVIATION,
        (PRIOR_LOG_DEVIATION * targetCosine) / (1 + targetCosine),
      ),
    }),
    residuals: normalizeInPlace(rescale(target.mean)).map((value, column) => value - centroid[column]),
  };
}

function computeFisherZ(cosine: number): number {
  return Math.atanh(Math.max(-MAX_COSINE, Math.min(MAX_COSINE, cosine)));
}

/** Σ rᵢ², and Σ rᵢ² rⱼ² for i ≠ j. */
function sumWeights(weights: readonly number[]): { squareSum: number; pairSum: number } {
  const squareSum = sum(weights.map((weight) => weight ** 2));
  return { squareSum, pairSum: squareSum ** 2 - sum(weights.map((weight) => weight ** 4)) };
}

/** Down-weights the words that are bursty in these works, so that a few topic words cannot dominate the cosine. */
function computeScales(works: readonly WorkVectors[], { size }: Required<ChunkOptions>): Float64Array {
  const chunkCount = sum(works.map((work) => (work.variance ? work.chunks.length : 0)));
  const variances = new Float64Array(works[0].mean.length).fill(1);
  for (const work of works) {
    if (work.variance) axpyFloat64(variances, work.variance, (work.chunks.length / chunkCount) * (size / SCALE_WORDS));
  }
  return variances.map((value) => 1 / Math.sqrt(value));
}

/** Returns r(chunkCount) = √(signal / (signal + sampling variance)), or NaN if no anchor has two chunks. */
function fitRootReliability(
  anchors: readonly WorkVectors[],
  profiles: readonly Float64Array[],
  scales: Float64Array,
  chunking: Required<ChunkOptions>,
): (chunkCount: number) => number {
  const squaredScales = scales.map((scale) => scale ** 2);
  const chunkVariance = mean(
    anchors.flatMap((work) => (work.variance ? dotFloat64(work.variance, squaredScales) : [])),
  );
  const computeNoise = (chunkCount: number): number => chunkVariance * computeVarianceOfMean(chunkCount, chunking);
  const chunkCounts = anchors.map(({ chunks }) => chunks.length);
  const weightedSignals = profiles.map(
    (profile, index) => chunkCounts[index] * (dotFloat64(profile, profile) - computeNoise(chunkCounts[index])),
  );
  const signal = Math.max(sum(weightedSignals) / sum(chunkCounts), MIN_SIGNAL_TO_NOISE * chunkVariance);
  return (chunkCount) => Math.sqrt(signal / (signal + computeNoise(chunkCount)));
}
