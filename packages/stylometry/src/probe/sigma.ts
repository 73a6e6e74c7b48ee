import { axpyFloat64 } from '@kalamos/core/linalg';
import {
  computeCohensD,
  mean,
  computeMeanVector,
  quantile,
  standardDeviation,
  runTTest,
  type ConfidenceInterval,
} from '@kalamos/core/statistics';
import { normalizeInPlace, type Vector } from '../features/vectors.js';
import type { WorkVectors } from './divergence.js';

/** The σ-distance: a chunk's cosine distance to the anchor centroid, as a z-score among the anchor chunks' distances. */
export interface SigmaScale {
  meanDistance: number;
  /** With ddof 0, as in the Neural Scribe. */
  standardDeviation: number;
  /** Of all anchor chunks, in order. */
  anchorSigmas: number[];
  computeSigma: (chunk: Vector) => number;
}

/**
 * The Neural Scribe measures the anchor chunks against a centroid that includes them, which gives any new text a
 * positive σ. With `holdOutWorks`, each is measured against the centroid of the other anchors instead.
 */
export function fitSigmaScale(anchors: readonly WorkVectors[], holdOutWorks: boolean): SigmaScale {
  const groups = anchors.length > 1 ? anchors : splitInHalves(anchors[0]);
  const total = new Float64Array(anchors[0].mean.length);
  for (const anchor of anchors) axpyFloat64(total, anchor.mean, anchor.chunks.length);
  const centroid = normalizeInPlace(total.slice());
  const distances = groups.flatMap(({ chunks, mean: groupMean }) => {
    const groupCentroid = total.slice();
    if (holdOutWorks && groups.length > 1) axpyFloat64(groupCentroid, groupMean, -chunks.length);
    normalizeInPlace(groupCentroid);
    return chunks.map((chunk) => computeCosineDistance(chunk, groupCentroid));
  });
  const [meanDistance, scale] = [mean(distances), standardDeviation(distances, { ddof: 0 })];
  const standardize = (distance: number): number => (scale > 1e-12 ? (distance - meanDistance) / scale : NaN);
  return {
    meanDistance,
    standardDeviation: scale,
    anchorSigmas: distances.map(standardize),
    computeSigma: (chunk) => standardize(computeCosineDistance(chunk, centroid)),
  };
}

function splitInHalves({ chunks }: WorkVectors): WorkVectors[] {
  const halves = [chunks.slice(0, chunks.length >> 1), chunks.slice(chunks.length >> 1)];
  return halves.filter((half) => half.length > 0).map((half) => ({ chunks: half, mean: computeMeanVector(half) }));
}

/** One pass, since holding out each anchor repeats this for every anchor chunk. */
function computeCosineDistance(vector: Vector, unitVector: Float64Array): number {
  let product = 0;
  let squaredNorm = 0;
  for (let index = 0; index < vector.length; index++) {
    product += vector[index] * unitVector[index];
    squaredNorm += vector[index] * vector[index];
  }
  return squaredNorm === 0 ? 1 : 1 - product / Math.sqrt(squaredNorm);
}

export interface Percentiles {
  p75: number;
  p90: number;
  p95: number;
}

/** The Neural Scribe's statistics. They treat overlapping chunks as independent, and ignore between-work variance. */
export interface PublishedStatistics {
  /** Of the chunks' σ, with ddof 0. */
  standardDeviation: number;
  /** The mean σ with its 95% t interval. */
  interval: ConfidenceInterval;
  /** The two-sided one-sample t-test of the chunks' σ against 0. NaN for a single chunk. */
  t: number;
  p: number;
  cohensD: number;
  label: 'Significant' | 'Moderate' | 'Marginal' | 'Indistinguishable';
  /** The fraction of chunks above each percentile of the anchor chunks. */
  above: Percentiles;
}

export function computePercentiles(sigmas: readonly number[]): Percentiles {
  return { p75: quantile(sigmas, 0.75), p90: quantile(sigmas, 0.9), p95: quantile(sigmas, 0.95) };
}

export function computePublishedStatistics(
  sigmas: readonly number[],
  anchorSigmas: readonly number[],
): PublishedStatistics {
  const { t, p, mean: interval } = runTTest(sigmas);
  const effectSize = computeCohensD(sigmas, anchorSigmas);
  const { p75, p90, p95 } = computePercentiles(anchorSigmas);
  const computeFractionAbove = (threshold: number): number => mean(sigmas.map((sigma) => Number(sigma > threshold)));
  return {
    standardDeviation: standardDeviation(sigmas, { ddof: 0 }),
    interval,
    t,
    p,
    cohensD: effectSize,
    label: getPublishedLabel(p, effectSize),
    above: { p75: computeFractionAbove(p75), p90: computeFractionAbove(p90), p95: computeFractionAbove(p95) },
  };
}

function getPublishedLabel(p: number, effectSize: number): PublishedStatistics['label'] {
  if (p < 0.001 && effectSize > 0.8) return 'Significant';
  if (p < 0.05) return effectSize > 0.5 ? 'Moderate' : 'Marginal';
  return 'Indistinguishable';
}
