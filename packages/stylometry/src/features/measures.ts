import { cosineDistance, sum } from '@kalamos/core/statistics';
import {
  computeMeanAbsoluteDifference,
  computeMinMaxDistance,
  fitStandardizer,
  normalizeInPlace,
  type Vector,
} from './vectors.js';

export const MEASURES = ['burrows', 'cosine', 'minmax'] as const;

/**
 * `'burrows'` (Burrows's Delta) is the mean absolute difference of z-scores, `'cosine'` (Cosine or Würzburg Delta) is
 * 1 − the cosine of z-scores, and `'minmax'` is 1 − Σ min / Σ max of relative frequencies.
 */
export type Measure = (typeof MEASURES)[number];

export interface FittedMeasure {
  /** Maps relative frequencies to the vectors that `computeDistance` compares. */
  transform: (frequencies: Float64Array) => Float64Array;
  computeDistance: (a: Vector, b: Vector) => number;
}

/** The z-scores use the column means and sample standard deviations of `rows`. */
export function fitMeasure(measure: Measure, rows: readonly Float64Array[]): FittedMeasure {
  if (measure === 'minmax') return { transform: (frequencies) => frequencies, computeDistance: computeMinMaxDistance };
  return {
    transform: fitStandardizer(rows, 1),
    computeDistance: measure === 'burrows' ? computeMeanAbsoluteDifference : cosineDistance,
  };
}

/** One term for each feature; the terms sum to the distance between the transformed vectors `a` and `b`. */
export function decomposeDistance(measure: Measure, a: Float64Array, b: Float64Array): Float64Array {
  if (measure === 'cosine') {
    const unitB = normalizeInPlace(b.slice());
    return normalizeInPlace(a.slice()).map((value, column) => (value - unitB[column]) ** 2 / 2);
  }
  const divisor = measure === 'burrows' ? a.length : sum(a.map((value, column) => Math.max(value, b[column])));
  return a.map((value, column) => Math.abs(value - b[column]) / divisor);
}
