import { createZeros, gatherRows, splitRows, transpose, type Float64Matrix } from '../array/index.js';
import { yieldToEventLoop } from '../internal/index.js';
import { computePivotedCholesky } from './cholesky.js';
import { computeSymmetricEigenvalues } from './eigen.js';
import { YIELD_INTERVAL } from './square.js';
import { dotFloat64 } from './vector-kernels.js';

/** Covariances come from float32 products. Dividing by a smaller pivot would amplify their rounding error. */
const PIVOT_TOLERANCE = 1e-6;

/** The rows of matrix[order][:, order], for a symmetric matrix. */
function permuteSymmetric(matrix: Float64Matrix, order: number[]): Float64Array[] {
  return splitRows(gatherRows(transpose(gatherRows(matrix, order)), order));
}

/**
 * tr (A B)^½ for two covariance matrices of one size, as the Fréchet distance needs. With A = F Fᵀ, A B has the
 * eigenvalues of the symmetric matrix Fᵀ B F, so no matrix square root is computed.
 */
export async function computeTraceOfRootProduct(
  a: Float64Matrix,
  b: Float64Matrix,
  signal?: AbortSignal,
): Promise<number> {
  const { order, lower } = await computePivotedCholesky(a, PIVOT_TOLERANCE, signal);
  const [size, rank] = lower.shape;
  // In reverse pivot order, column k of F is zero after its first size − k elements, which shortens every dot product.
  const factors = splitRows(transpose(lower)).map((factor) => factor.reverse());
  const rows = permuteSymmetric(b, order.toReversed());
  const [symmetric, product] = [createZeros([rank, rank], 'float64'), new Float64Array(size)];
  for (let column = 0; column < rank; column++) {
    if (column % YIELD_INTERVAL === 0) await yieldToEventLoop({ signal });
    const length = size - column;
    for (let row = 0; row < length; row++) product[row] = dotFloat64(rows[row], factors[column], length);
    for (let row = column; row < rank; row++) {
      symmetric.data[row * rank + column] = dotFloat64(product, factors[row], size - row);
    }
  }
  const eigenvalues = await computeSymmetricEigenvalues(symmetric, signal);
  return eigenvalues.reduce((trace, value) => trace + Math.sqrt(Math.max(0, value)), 0);
}
