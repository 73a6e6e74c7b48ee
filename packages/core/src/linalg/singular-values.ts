import { splitRows, transpose, type Float64Matrix } from '../array/index.js';
import { dotFloat64 } from './vector-kernels.js';

const MAX_SWEEPS = 30;
/** Two rows whose cosine is at most this count as orthogonal. */
const TOLERANCE = 1e-9;

/** Rotates two rows in place to make them orthogonal. Returns false if they already were. */
function orthogonalizePair(a: Float64Array, b: Float64Array): boolean {
  const [product, squareA, squareB] = [dotFloat64(a, b), dotFloat64(a, a), dotFloat64(b, b)];
  if (Math.abs(product) <= TOLERANCE * Math.sqrt(squareA * squareB)) return false;
  const angle = Math.atan2(2 * product, squareA - squareB) / 2;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  for (let index = 0; index < a.length; index++) {
    const previous = a[index];
    a[index] = cosine * previous + sine * b[index];
    b[index] = cosine * b[index] - sine * previous;
  }
  return true;
}

/**
 * All min(rows, columns) singular values in descending order, by one-sided Jacobi rotations (Hestenes 1958). It is
 * synchronous and keeps small singular values accurate, and suits matrices of up to about a hundred rows or columns.
 */
export function computeSingularValues(matrix: Float64Matrix): Float64Array {
  const { shape, data } = matrix;
  const rows = splitRows(shape[0] > shape[1] ? transpose(matrix) : { shape, data: data.slice() });
  for (let sweep = 0, hasRotated = true; hasRotated && sweep < MAX_SWEEPS; sweep++) {
    hasRotated = false;
    for (let i = 0; i < rows.length; i++) {
      for (let j = i + 1; j < rows.length; j++) if (orthogonalizePair(rows[i], rows[j])) hasRotated = true;
    }
  }
  return Float64Array.from(rows, (row) => Math.sqrt(dotFloat64(row, row)))
    .sort()
    .reverse();
}
