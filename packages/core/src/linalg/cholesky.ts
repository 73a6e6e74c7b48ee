import { createZeros, splitRows, stackRows, type Float64Matrix } from '../array/index.js';
import { KalamosError } from '../error.js';
import { range, yieldToEventLoop } from '../internal/index.js';
import { splitSquareRows, YIELD_INTERVAL } from './square.js';
import { axpyFloat64, dotFloat64 } from './vector-kernels.js';

/**
 * The lower triangular L with L Lᵀ = matrix. Only the lower triangle is read. The matrix must be positive definite,
 * unless `jitter` is given: that fraction of each diagonal element is then added to its pivot, and a zero row gets the
 * pivot 1, so that any Gram matrix has an invertible factor.
 */
export function computeCholesky(matrix: Float64Matrix, jitter?: number): Float64Matrix {
  const lower = createZeros(matrix.shape, 'float64');
  const lowerRows = splitRows(lower);
  splitSquareRows(matrix).forEach((source, row) => {
    const target = lowerRows[row];
    for (let column = 0; column < row; column++) {
      target[column] = (source[column] - dotFloat64(target, lowerRows[column], column)) / lowerRows[column][column];
    }
    const remainder = source[row] - dotFloat64(target, target, row);
    const pivot = jitter === undefined ? remainder : Math.max(0, remainder) + jitter * source[row] || 1;
    if (!(pivot > 0)) {
      throw new KalamosError('INVALID_INPUT', `matrix must be positive definite; pivot ${row} is ${pivot}.`);
    }
    target[row] = Math.sqrt(pivot);
  });
  return lower;
}

/** Solves L Lᵀ x = b by forward and back substitution, given the Cholesky factor L. */
export function solveCholesky(lower: Float64Matrix, b: ArrayLike<number>): Float64Array {
  const rows = splitSquareRows(lower);
  if (b.length !== rows.length) {
    throw new KalamosError('INVALID_INPUT', `b.length (${b.length}) must equal the matrix size (${rows.length}).`);
  }
  const x = new Float64Array(b);
  for (let row = 0; row < x.length; row++) x[row] = (x[row] - dotFloat64(rows[row], x, row)) / rows[row][row];
  for (let row = x.length - 1; row >= 0; row--) axpyFloat64(x, rows[row], -(x[row] /= rows[row][row]), row);
  return x;
}

/** L⁻¹, which is also lower triangular. For the Cholesky factor of a covariance, it is a whitening matrix. */
export function invertLowerTriangular(lower: Float64Matrix): Float64Matrix {
  const inverse = createZeros(lower.shape, 'float64');
  const inverseRows = splitRows(inverse);
  splitSquareRows(lower).forEach((source, row) => {
    const target = inverseRows[row];
    for (let column = 0; column < row; column++) axpyFloat64(target, inverseRows[column], -source[column], column + 1);
    target[row] = 1;
    for (let column = 0; column <= row; column++) target[column] /= source[row];
  });
  return inverse;
}

/**
 * Cholesky factorization with diagonal pivoting, which reveals the rank of a positive semidefinite matrix. Returns the
 * permutation `order` and the lower trapezoidal L [size, rank] with (L Lᵀ)[i, j] = matrix[order[i], order[j]]. A pivot
 * of at most `tolerance` times its diagonal element counts as zero.
 */
export async function computePivotedCholesky(
  matrix: Float64Matrix,
  tolerance: number,
  signal?: AbortSignal,
): Promise<{ order: number[]; lower: Float64Matrix }> {
  const rows = splitSquareRows(matrix);
  const lowerRows = splitRows(createZeros(matrix.shape, 'float64'));
  const remainders = Float64Array.from(rows, (row, index) => row[index]);
  const minPivots = remainders.map((value) => tolerance * value);
  const order = range(rows.length);
  let rank = 0;
  for (; ; rank++) {
    if (rank % YIELD_INTERVAL === 0) await yieldToEventLoop({ signal });
    let best = -1;
    for (let position = rank; position < order.length; position++) {
      const remainder = remainders[order[position]];
      if (remainder > minPivots[order[position]] && (best < 0 || remainder > remainders[order[best]])) best = position;
    }
    if (best < 0) break;
    const pivot = order[best];
    order[best] = order[rank];
    order[rank] = pivot;
    const root = (lowerRows[pivot][rank] = Math.sqrt(remainders[pivot]));
    for (let position = rank + 1; position < order.length; position++) {
      const row = order[position];
      const value = (rows[pivot][row] - dotFloat64(lowerRows[row], lowerRows[pivot], rank)) / root;
      lowerRows[row][rank] = value;
      remainders[row] -= value * value;
    }
  }
  return {
    order,
    lower: stackRows(
      order.map((row) => lowerRows[row].subarray(0, rank)),
      { dtype: 'float64' },
    ),
  };
}
