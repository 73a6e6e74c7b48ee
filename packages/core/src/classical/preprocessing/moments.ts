import type { Matrix, MatrixInput } from '../../array/index.js';
import { computeColumnMoments } from '../../linalg/index.js';
import { assertFiniteFeatures, readNonEmptyFeatures } from '../input.js';

/** Converts and validates training features, and computes their column moments, in one pass over the values. */
export function readWithMoments(features: MatrixInput): {
  matrix: Matrix;
  means: Float64Array;
  variances: Float64Array;
} {
  const matrix = readNonEmptyFeatures(features);
  const { means, variances } = computeColumnMoments(matrix);
  assertFiniteFeatures(matrix, means);
  return { matrix, means, variances };
}
