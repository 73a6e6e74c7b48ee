import { createZeros, gatherRows, splitRows, topK, transpose, type Float64Matrix } from '../array/index.js';
import { KalamosError } from '../error.js';
import { yieldToEventLoop } from '../internal/index.js';
import { splitSquareRows, YIELD_INTERVAL } from './square.js';
import { axpyFloat64, dotFloat64 } from './vector-kernels.js';

// Householder tridiagonalization and implicit QL iteration. Every inner loop runs along a row, for cache locality.

/** Per eigenvalue. */
const MAX_QL_STEPS = 60;

export interface Eigendecomposition {
  /** In descending order. */
  values: Float64Array;
  /** Row `i` is the unit eigenvector of `values[i]`. */
  vectors: Float64Matrix;
}

interface Tridiagonal {
  diagonal: Float64Array;
  /** Element i is T[i, i + 1]. */
  offDiagonal: Float64Array;
}

/** The Givens rotations of one QL step. Element i rotates columns i and i + 1. */
interface Rotations {
  cosines: Float64Array;
  sines: Float64Array;
}

const copyRows = ({ shape, data }: Float64Matrix): Float64Array[] => splitSquareRows({ shape, data: data.slice() });

/** output = A v, where A is the symmetric matrix whose lower triangle is in the first `size` rows. */
function multiplySymmetric(rows: Float64Array[], v: Float64Array, output: Float64Array, size: number): void {
  for (let row = 0; row < size; row++) {
    const values = rows[row];
    const scale = v[row];
    let sum = values[row] * scale;
    for (let column = 0; column < row; column++) {
      const value = values[column];
      sum += value * v[column];
      output[column] += value * scale;
    }
    output[row] = sum;
  }
}

/** A −= v wᵀ + w vᵀ, on the lower triangle of the first `size` rows. */
function subtractRankTwo(rows: Float64Array[], v: Float64Array, w: Float64Array, size: number): void {
  for (let row = 0; row < size; row++) {
    const values = rows[row];
    const scaleV = v[row];
    const scaleW = w[row];
    for (let column = 0; column <= row; column++) values[column] -= scaleV * w[column] + scaleW * v[column];
  }
}

/** Reduces the lower triangle in place. Row i then holds the vector v of its reflection I − v vᵀ. */
async function tridiagonalize(rows: Float64Array[], signal?: AbortSignal): Promise<Tridiagonal> {
  const size = rows.length;
  const [offDiagonal, w] = [new Float64Array(size), new Float64Array(size)];
  for (let last = size - 1; last > 0; last--) {
    if (last % YIELD_INTERVAL === 0) await yieldToEventLoop({ signal });
    const v = rows[last];
    const norm = Math.sqrt(dotFloat64(v, v, last));
    if (norm === 0) continue;
    offDiagonal[last - 1] = v[last - 1] > 0 ? -norm : norm;
    const scale = 1 / (Math.sqrt(norm) * Math.sqrt(norm + Math.abs(v[last - 1])));
    v[last - 1] -= offDiagonal[last - 1];
    for (let index = 0; index < last; index++) v[index] *= scale;
    // With p = A v and w = p − (v·p / 2) v, the reflected matrix is A − v wᵀ − w vᵀ.
    multiplySymmetric(rows, v, w, last);
    axpyFloat64(w, v, -dotFloat64(v, w, last) / 2, last);
    subtractRankTwo(rows, v, w, last);
  }
  return { diagonal: Float64Array.from(rows, (row, index) => row[index]), offDiagonal };
}

/** The orthogonal Q with A = Q T Qᵀ, from the reflections that `tridiagonalize` stored. */
async function accumulateReflections(reflections: Float64Array[], signal?: AbortSignal): Promise<Float64Matrix> {
  const size = reflections.length;
  const transposed = createZeros([size, size], 'float64');
  const rows = splitRows(transposed);
  for (let last = 0; last < size; last++) {
    if (last % YIELD_INTERVAL === 0) await yieldToEventLoop({ signal });
    const v = reflections[last];
    for (let row = 0; row < last; row++) axpyFloat64(rows[row], v, -dotFloat64(rows[row], v, last), last);
    rows[last][last] = 1;
  }
  return transpose(transposed);
}

/** Applies the rotations `high − 1` down to `low` to the columns of `rows`, four rows per pass. */
function applyRotations(rows: Float64Array[], { cosines, sines }: Rotations, low: number, high: number): void {
  // prettier-ignore
  for (let row = 0; row < rows.length; row += 4) {
    // The last pass repeats a row as padding, which writes the same values again.
    const a = rows[row], b = rows[row + 1] ?? a, c = rows[row + 2] ?? a, d = rows[row + 3] ?? a;
    let carryA = a[high], carryB = b[high], carryC = c[high], carryD = d[high];
    for (let index = high - 1; index >= low; index--) {
      const cosine = cosines[index], sine = sines[index];
      const nextA = a[index], nextB = b[index], nextC = c[index], nextD = d[index];
      a[index + 1] = sine * nextA + cosine * carryA;
      b[index + 1] = sine * nextB + cosine * carryB;
      c[index + 1] = sine * nextC + cosine * carryC;
      d[index + 1] = sine * nextD + cosine * carryD;
      carryA = cosine * nextA - sine * carryA;
      carryB = cosine * nextB - sine * carryB;
      carryC = cosine * nextC - sine * carryC;
      carryD = cosine * nextD - sine * carryD;
    }
    a[low] = carryA; b[low] = carryB; c[low] = carryC; d[low] = carryD;
  }
}

/** One implicit QL step with Wilkinson's shift on the block `low` … `high`. Returns the lowest rotated column. */
function runQlStep({ diagonal, offDiagonal }: Tridiagonal, low: number, high: number, rotations: Rotations): number {
  const { cosines, sines } = rotations;
  const ratio = (diagonal[low + 1] - diagonal[low]) / (2 * offDiagonal[low]);
  let pivot = diagonal[high] - diagonal[low] + offDiagonal[low] / (ratio + (ratio < 0 ? -1 : 1) * Math.hypot(ratio, 1));
  let [sine, cosine, shift] = [1, 1, 0];
  let index = high - 1;
  for (; index >= low; index--) {
    const bulge = sine * offDiagonal[index];
    const rotatedOffDiagonal = cosine * offDiagonal[index];
    const radius = (offDiagonal[index + 1] = Math.sqrt(bulge * bulge + pivot * pivot));
    if (radius === 0) break;
    sine = sines[index] = bulge / radius;
    cosine = cosines[index] = pivot / radius;
    const shifted = diagonal[index + 1] - shift;
    const mixed = (diagonal[index] - shifted) * sine + 2 * cosine * rotatedOffDiagonal;
    shift = sine * mixed;
    diagonal[index + 1] = shifted + shift;
    pivot = cosine * mixed - rotatedOffDiagonal;
  }
  diagonal[index + 1] -= shift;
  if (index < low) offDiagonal[low] = pivot;
  offDiagonal[high] = 0;
  return index + 1;
}

/** Iterates until the matrix is diagonal, and returns the diagonal. The same rotations are applied to `basis`. */
async function diagonalize(matrix: Tridiagonal, basis: Float64Array[], signal?: AbortSignal): Promise<Float64Array> {
  const { diagonal, offDiagonal } = matrix;
  const size = diagonal.length;
  const norm = diagonal.reduce((max, value, index) => Math.max(max, Math.abs(value) + Math.abs(offDiagonal[index])), 0);
  const tolerance = Number.EPSILON * norm;
  const rotations = { cosines: new Float64Array(size), sines: new Float64Array(size) };
  for (let low = 0; low < size; low++) {
    if (low % YIELD_INTERVAL === 0) await yieldToEventLoop({ signal });
    for (let step = 0; Math.abs(offDiagonal[low]) > tolerance; step++) {
      if (step === MAX_QL_STEPS) {
        throw new KalamosError('TRAINING_DIVERGED', `Eigenvalue ${low} did not converge in ${step} QL steps.`);
      }
      let high = low + 1;
      while (Math.abs(offDiagonal[high]) > tolerance) high++;
      applyRotations(basis, rotations, runQlStep(matrix, low, high, rotations), high);
    }
  }
  return diagonal;
}

/** The eigenvalues of a symmetric matrix, unsorted. Only the lower triangle is read. */
export async function computeSymmetricEigenvalues(matrix: Float64Matrix, signal?: AbortSignal): Promise<Float64Array> {
  return diagonalize(await tridiagonalize(copyRows(matrix), signal), [], signal);
}

/** The eigenvalues and eigenvectors of a symmetric matrix. Only the lower triangle is read. */
export async function computeSymmetricEigen(matrix: Float64Matrix, signal?: AbortSignal): Promise<Eigendecomposition> {
  const rows = copyRows(matrix);
  const tridiagonal = await tridiagonalize(rows, signal);
  const basis = await accumulateReflections(rows, signal);
  const values = await diagonalize(tridiagonal, splitRows(basis), signal);
  const order = topK(values, values.length);
  return { values: Float64Array.from(order, (index) => values[index]), vectors: gatherRows(transpose(basis), order) };
}
