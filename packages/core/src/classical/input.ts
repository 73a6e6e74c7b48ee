import {
  assertFinite,
  isAllFinite,
  toArray,
  toMatrix,
  type ArrayInput,
  type Matrix,
  type MatrixInput,
} from '../array/index.js';
import { KalamosError } from '../error.js';
import { assertWithinLimit } from '../internal/index.js';

/** With more rows, the packed sums of the tree grower would keep too few digits. */
const MAX_ROWS = 4_000_000;

/** Converts the features for a fitted model, without a check for non-finite values. */
export function readFeatures(features: MatrixInput, columnCount: number): Matrix {
  return toMatrix(features, { name: 'features', columnCount });
}

/**
 * For computations that propagate NaN and infinity to `outputs`. Checking the outputs first saves a pass over the
 * features, which would take about as long as the computation.
 */
export function assertFiniteFeatures(matrix: Matrix, outputs: Float64Array): void {
  if (!isAllFinite(outputs)) assertFinite(matrix, 'features');
}

/** Converts features that a model is fitted to, without a check for non-finite values. They must not be empty. */
export function readNonEmptyFeatures(features: MatrixInput): Matrix {
  const matrix = toMatrix(features, { name: 'features' });
  const { shape } = matrix;
  if (shape.includes(0)) {
    throw new KalamosError('INVALID_INPUT', `features must not be empty; got the shape [${shape.join(', ')}].`);
  }
  assertWithinLimit('rows', shape[0], MAX_ROWS, 'Train on a sample of them.');
  return matrix;
}

/** Converts and validates training features. Each of the named lists must have one element per row. */
export function readTrainingFeatures(
  features: MatrixInput,
  lists: Record<string, ArrayLike<unknown> | undefined>,
): Matrix {
  const matrix = readNonEmptyFeatures(features);
  assertFinite(matrix, 'features');
  const [rowCount] = matrix.shape;
  for (const [name, list] of Object.entries(lists)) {
    if (!list || list.length === rowCount) continue;
    throw new KalamosError(
      'INVALID_INPUT',
      `${name}.length (${list.length}) must equal the number of rows (${rowCount}).`,
    );
  }
  return matrix;
}

/** Converts and validates regression targets of the shape [rows] or [rows, 1]. */
export function readTargets(targets: ArrayInput): Float64Array {
  const array = toArray(targets, { name: 'targets', dtype: 'float64' });
  const { shape, data } = array;
  if (data.length !== shape[0]) {
    throw new KalamosError(
      'INVALID_INPUT',
      `targets must have one number per row; got the shape [${shape.join(', ')}].`,
    );
  }
  assertFinite(array, 'targets');
  return data;
}
