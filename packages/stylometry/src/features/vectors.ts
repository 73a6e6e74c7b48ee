import { computeMeanVector } from '@kalamos/core/statistics';

/** A text's feature values, or its embedding. */
export type Vector = Float64Array | Float32Array;

/** Each column's sum of squared deviations from `center`. */
export function sumSquaredDeviations(rows: readonly Vector[], center: Vector): Float64Array {
  const sums = new Float64Array(center.length);
  for (const row of rows) {
    for (let column = 0; column < center.length; column++) sums[column] += (row[column] - center[column]) ** 2;
  }
  return sums;
}

/** 1 / √variance, or 0 if the variance is only rounding error, so that a constant feature has no weight. */
export function computeInverseRoot(variance: number): number {
  return variance > 1e-24 ? 1 / Math.sqrt(variance) : 0;
}

/** Returns the z-score transform with the column means and standard deviations of `rows`. */
export function fitStandardizer(rows: readonly Vector[], ddof: 0 | 1): (row: Vector) => Float64Array {
  const center = computeMeanVector(rows);
  const scales = sumSquaredDeviations(rows, center).map((sum) => computeInverseRoot(sum / (rows.length - ddof)));
  return (row) => center.map((mean, column) => (row[column] - mean) * scales[column]);
}

/** Scales `vector` to unit length in place. A zero vector stays zero. */
export function normalizeInPlace(vector: Float64Array): Float64Array {
  let squaredNorm = 0;
  for (let index = 0; index < vector.length; index++) squaredNorm += vector[index] ** 2;
  const scale = computeInverseRoot(squaredNorm);
  for (let index = 0; index < vector.length; index++) vector[index] *= scale;
  return vector;
}

export function computeMeanAbsoluteDifference(a: Vector, b: Vector): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += Math.abs(a[index] - b[index]);
  return total / a.length;
}

/** The min-max (Růžička) distance between non-negative vectors: 1 − Σ min / Σ max. */
export function computeMinMaxDistance(a: Vector, b: Vector): number {
  // Σ max − Σ min = Σ |a − b| and Σ max + Σ min = Σ (a + b), which needs no branch.
  let difference = 0;
  let total = 0;
  for (let index = 0; index < a.length; index++) {
    difference += Math.abs(a[index] - b[index]);
    total += a[index] + b[index];
  }
  return total === 0 ? 0 : (2 * difference) / (total + difference);
}
