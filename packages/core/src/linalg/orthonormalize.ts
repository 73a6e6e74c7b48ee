import { splitRows, stackRows, transpose, type DenseMatrix, type Float64Matrix } from '../array/index.js';
import { computeCholesky, invertLowerTriangular } from './cholesky.js';
import type { ProductContext } from './product-context.js';
import { computeGram, multiplyView } from './products.js';
import { axpyFloat64, dotFloat64 } from './vector-kernels.js';

/** Keeps the Gram matrix of dependent columns positive definite under float32 rounding. */
const JITTER = 2e-6;

/**
 * Shifted Cholesky QR: returns A L⁻ᵀ, where Aᵀ A = L Lᵀ. Its columns have the span of A's and are nearly orthonormal;
 * a second call makes them so to float32 precision. It consists of matrix products, so it suits large matrices.
 */
export async function orthonormalizeColumns(matrix: DenseMatrix, context: ProductContext): Promise<DenseMatrix> {
  const lower = computeCholesky(await computeGram({ matrix }, context), JITTER);
  const { shape, data } = transpose(invertLowerTriangular(lower));
  return multiplyView({ matrix }, { shape, data: new Float32Array(data) }, context);
}

/**
 * An orthonormal basis [rank, columns] of the rows, by modified Gram–Schmidt. A row whose residual has a norm of at
 * most `tolerance` is dependent on the previous ones, and is dropped.
 */
export function computeOrthonormalBasis(matrix: Float64Matrix, tolerance: number = 1e-7): Float64Matrix {
  const basis: Float64Array[] = [];
  for (const row of splitRows(matrix)) {
    const residual = row.slice();
    for (const axis of basis) axpyFloat64(residual, axis, -dotFloat64(residual, axis));
    const norm = Math.sqrt(dotFloat64(residual, residual));
    if (norm > tolerance) basis.push(residual.map((value) => value / norm));
  }
  return stackRows(basis, { dtype: 'float64', rowShape: [matrix.shape[1]] });
}
