import { splitRows, type Float64Matrix } from '../array/index.js';
import { KalamosError } from '../error.js';

/** Rows that a factorization processes between yields to the event loop. */
export const YIELD_INTERVAL = 64;

/** Returns views of the rows of a matrix, which must be square. */
export function splitSquareRows(matrix: Float64Matrix): Float64Array[] {
  const { shape } = matrix;
  if (shape.length === 2 && shape[0] === shape[1]) return splitRows(matrix);
  throw new KalamosError('INVALID_INPUT', `matrix must be square; got the shape [${shape.join(', ')}].`);
}
