import { createZeros, sliceRows, transpose, type DenseMatrix, type Float64Matrix } from '../array/index.js';
import type { JobOptions } from '../internal/index.js';
import { createRandom } from '../random/index.js';
import { computeSymmetricEigen } from './eigen.js';
import { orthonormalizeColumns } from './orthonormalize.js';
import type { ProductContext } from './product-context.js';
import { computeGram, createLinearOperator, MAX_GRAM_COLUMNS, type MatrixView } from './products.js';

/** Up to this many columns, or twice the subspace's dimension, an exact decomposition is about as fast as iteration. */
const MAX_EXACT_COLUMNS = 400;
/** Dimensions of the subspace beyond the requested components. */
const OVERSAMPLING = 10;

export interface TruncatedSvd {
  /** The leading right singular vectors, as the columns of [columns, components]. */
  vectors: DenseMatrix;
  /** In descending order. */
  singularValues: Float64Array;
}

type IterationOptions = { iterations: number } & Pick<JobOptions, 'seed' | 'onProgress'>;

interface Subspace {
  /** Shape [columns, dimension]: orthonormal, and close to the span of the leading right singular vectors. */
  basis: DenseMatrix;
  /** basisᵀ Xᵀ X basis */
  gram: Float64Matrix;
}

function drawTestMatrix(shape: readonly number[], seed: number = 0): DenseMatrix {
  const random = createRandom(seed, 'svd');
  const matrix = createZeros(shape);
  for (let index = 0; index < matrix.data.length; index++) matrix.data[index] = random.uniform() - 0.5;
  return matrix;
}

/** Randomized subspace iteration (Halko, Martinsson and Tropp 2011). */
async function iterateOnRows(
  view: MatrixView,
  dimension: number,
  { iterations, seed, onProgress }: IterationOptions,
  context: ProductContext,
): Promise<Subspace> {
  const operator = createLinearOperator(view.matrix, view.center, context);
  let left = drawTestMatrix([view.matrix.shape[0], dimension], seed);
  for (let done = 0; ; done++) {
    const right = await orthonormalizeColumns(await operator.multiplyTransposed(left), context);
    onProgress?.({ stage: 'svd', done, total: iterations });
    if (done === iterations) {
      const basis = await orthonormalizeColumns(right, context);
      return { basis, gram: await computeGram({ matrix: await operator.multiply(basis) }, context) };
    }
    left = await orthonormalizeColumns(await operator.multiply(right), context);
  }
}

/** Subspace iteration on XᵀX, which reads the rows only once. */
async function iterateOnGram(
  view: MatrixView,
  dimension: number,
  { iterations, seed, onProgress }: IterationOptions,
  context: ProductContext,
): Promise<Subspace> {
  const { shape, data } = await computeGram(view, context);
  // Orthonormalization squares the elements again, so they are divided by the trace to stay in the range of float32.
  let trace = 0;
  for (let index = 0; index < data.length; index += shape[0] + 1) trace += data[index];
  trace ||= 1;
  const normalized = createZeros(shape);
  for (let index = 0; index < data.length; index++) normalized.data[index] = data[index] / trace;

  let basis = drawTestMatrix([shape[0], dimension], seed);
  for (let done = 0; done <= iterations; done++) {
    basis = await orthonormalizeColumns(await context.multiply(normalized, basis), context);
    // The first columns are nearly parallel, and the final ones must be orthonormal: both need a second pass.
    if (done === 0 || done === iterations) basis = await orthonormalizeColumns(basis, context);
    onProgress?.({ stage: 'svd', done, total: iterations });
  }
  const gram = createZeros([dimension, dimension], 'float64');
  await context.accumulateTransposedProduct(gram.data, basis, await context.multiply(normalized, basis));
  return { basis, gram: { ...gram, data: gram.data.map((value) => value * trace) } };
}

/** The singular values and right singular vectors of X, from the eigendecomposition of XᵀX. */
export async function decomposeGram(gram: Float64Matrix, count: number, signal?: AbortSignal): Promise<TruncatedSvd> {
  const { values, vectors } = await computeSymmetricEigen(gram, signal);
  const { shape, data } = transpose(sliceRows(vectors, 0, count));
  return {
    vectors: { shape, data: new Float32Array(data) },
    singularValues: values.slice(0, count).map((value) => Math.sqrt(Math.max(0, value))),
  };
}

/** Makes the element of largest magnitude in each column positive, in place, as scikit-learn's `svd_flip` does. */
export function normalizeSigns(vectors: DenseMatrix): DenseMatrix {
  const { shape, data } = vectors;
  const extremes = new Float32Array(shape[1]);
  for (let index = 0; index < data.length; index++) {
    if (Math.abs(data[index]) > Math.abs(extremes[index % shape[1]])) extremes[index % shape[1]] = data[index];
  }
  for (let index = 0; index < data.length; index++) data[index] *= Math.sign(extremes[index % shape[1]]);
  return vectors;
}

/** The `count` ≤ min(rows, columns) leading singular triplets: exact for few columns, and otherwise randomized. */
export async function computeTruncatedSvd(
  view: MatrixView,
  count: number,
  options: IterationOptions,
  context: ProductContext,
): Promise<TruncatedSvd> {
  const [rowCount, columnCount] = view.matrix.shape;
  const dimension = Math.min(count + OVERSAMPLING, rowCount);
  // A subspace with one dimension per row spans all rows from the start.
  const iterations = dimension === rowCount ? Math.min(1, options.iterations) : options.iterations;
  const iterate = columnCount <= Math.min(MAX_GRAM_COLUMNS, rowCount, 10 * dimension) ? iterateOnGram : iterateOnRows;
  const { basis, gram } =
    columnCount <= Math.max(MAX_EXACT_COLUMNS, 2 * dimension)
      ? { basis: undefined, gram: await computeGram(view, context) }
      : await iterate(view, dimension, { ...options, iterations }, context);
  const { vectors, singularValues } = await decomposeGram(gram, count, context.signal);
  return { vectors: normalizeSigns(basis ? await context.multiply(basis, vectors) : vectors), singularValues };
}
