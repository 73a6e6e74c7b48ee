import {
  createZeros,
  gatherRows,
  isSparse,
  sliceRows,
  transposeToSparse,
  type CsrMatrix,
  type DenseMatrix,
  type Float64Matrix,
  type Matrix,
} from '../array/index.js';
import { yieldToEventLoop } from '../internal/index.js';
import { computeColumnMoments } from './moments.js';
import type { ProductContext } from './product-context.js';
import { multiplySparseDense } from './sparse-product.js';

/** Dense rows go to the engine in blocks of about this many elements, which bounds memory and float32 rounding error. */
const BLOCK_ELEMENTS = 2 ** 22;

/** Limits a Gram matrix to 72 MB. */
export const MAX_GRAM_COLUMNS = 3000;

/** The matrix `matrix[rowIndices] − center`, which is never materialized, so that sparse data stays sparse. */
export interface MatrixView {
  matrix: Matrix;
  /** Subtracted from every row. Default: nothing. */
  center?: Float64Array;
  /** Default: all rows. */
  rowIndices?: readonly number[];
}

/** Fills `output` with the rows of a dense view, from row `start` on. */
function copyRows({ matrix, center, rowIndices }: MatrixView, start: number, output: DenseMatrix): DenseMatrix {
  const [rowCount, columnCount] = output.shape;
  const [source, target] = [matrix.data, output.data];
  const offsets = center ?? new Float64Array(columnCount);
  for (let row = 0, next = 0; row < rowCount; row++) {
    const rowStart = (rowIndices ? rowIndices[start + row] : start + row) * columnCount;
    for (let column = 0; column < columnCount; column++) target[next++] = source[rowStart + column] - offsets[column];
  }
  return output;
}

/** matrix − center, as a copy. */
export function centerColumns(matrix: DenseMatrix, center: Float64Array): DenseMatrix {
  return copyRows({ matrix, center }, 0, createZeros(matrix.shape));
}

/** Yields `[first row, block]` for a dense view. Each block overwrites the previous one. */
export function* iterateRowBlocks(view: MatrixView): Generator<[number, DenseMatrix]> {
  const { matrix, center, rowIndices } = view;
  const [rowCount, columnCount] = [rowIndices?.length ?? matrix.shape[0], matrix.shape[1]];
  const blockRows = Math.ceil(rowCount / Math.ceil((rowCount * columnCount) / BLOCK_ELEMENTS));
  const buffer = rowCount > 0 && (center || rowIndices) ? createZeros([blockRows, columnCount]) : undefined;
  for (let start = 0; start < rowCount; start += blockRows) {
    const end = Math.min(rowCount, start + blockRows);
    yield [start, buffer ? copyRows(view, start, sliceRows(buffer, 0, end - start)) : sliceRows(matrix, start, end)];
  }
}

/** view × right */
export async function multiplyView(
  view: MatrixView,
  right: DenseMatrix,
  context: ProductContext,
): Promise<DenseMatrix> {
  const { matrix, center, rowIndices } = view;
  await yieldToEventLoop({ signal: context.signal });
  if (isSparse(matrix)) return multiplySparseDense(rowIndices ? gatherRows(matrix, rowIndices) : matrix, right, center);
  const [rowCount, width] = [rowIndices?.length ?? matrix.shape[0], right.shape[1]];
  const result = createZeros([rowCount, width]);
  for (const [start, block] of iterateRowBlocks(view)) {
    const product = await context.multiply(block, right);
    if (block.shape[0] === rowCount) return product;
    result.data.set(product.data, start * width);
  }
  return result;
}

/** A matrix that is available only through its products, for iterative solvers. */
export interface LinearOperator {
  multiply(right: DenseMatrix): Promise<DenseMatrix>;
  /** The transpose × right */
  multiplyTransposed(right: DenseMatrix): Promise<DenseMatrix>;
}

/** The operator matrix − center. It holds one copy of the data: centered if dense, and transposed if sparse. */
export function createLinearOperator(
  matrix: Matrix,
  center: Float64Array | undefined,
  context: ProductContext,
): LinearOperator {
  if (!isSparse(matrix)) {
    const view = { matrix: center ? centerColumns(matrix, center) : matrix };
    return {
      multiply: (right) => multiplyView(view, right, context),
      async multiplyTransposed(right) {
        const { shape, data } = createZeros([matrix.shape[1], right.shape[1]], 'float64');
        for (const [start, block] of iterateRowBlocks(view)) {
          await context.accumulateTransposedProduct(data, block, sliceRows(right, start, start + block.shape[0]));
        }
        return { shape, data: new Float32Array(data) };
      },
    };
  }
  const transposed = transposeToSparse(matrix);
  return {
    multiply: (right) => multiplyView({ matrix, center }, right, context),
    async multiplyTransposed(right) {
      const result = await multiplyView({ matrix: transposed }, right, context);
      if (!center) return result;
      // (X − 1 cᵀ)ᵀ R = Xᵀ R − c (1ᵀ R)
      const [rowCount, width] = right.shape;
      const columnSums = computeColumnMoments(right).means.map((mean) => mean * rowCount);
      center.forEach((mean, row) => {
        for (let column = 0; column < width; column++) result.data[row * width + column] -= mean * columnSums[column];
      });
      return result;
    },
  };
}

const STRIP_ROWS = 16;

function computeSparseGram({ shape, rowStarts, columnIndices, data }: CsrMatrix, center?: Float64Array): Float64Matrix {
  const [rowCount, size] = shape;
  const gram = new Float64Array(size * size);
  const sums = new Float64Array(size);
  for (let row = 0; row < rowCount; row++) {
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      const start = columnIndices[entry] * size;
      const value = data[entry];
      sums[columnIndices[entry]] += value;
      for (let other = rowStarts[row]; other <= entry; other++)
        gram[start + columnIndices[other]] += value * data[other];
    }
  }
  // Centers and mirrors the lower triangle, in strips of rows so that the mirrored writes are contiguous.
  for (let start = 0; start < size; start += STRIP_ROWS) {
    const end = Math.min(size, start + STRIP_ROWS);
    for (let j = 0; j < end; j++) {
      for (let i = Math.max(start, j); i < end; i++) {
        if (center) gram[i * size + j] += center[i] * (rowCount * center[j] - sums[j]) - sums[i] * center[j];
        gram[j * size + i] = gram[i * size + j];
      }
    }
  }
  return { shape: [size, size], data: gram };
}

/** The Gram matrix viewᵀ × view, [columns, columns]. */
export async function computeGram(view: MatrixView, context: ProductContext): Promise<Float64Matrix> {
  const { matrix, center, rowIndices } = view;
  await yieldToEventLoop({ signal: context.signal });
  if (isSparse(matrix)) return computeSparseGram(rowIndices ? gatherRows(matrix, rowIndices) : matrix, center);
  const gram = createZeros([matrix.shape[1], matrix.shape[1]], 'float64');
  for (const [, block] of iterateRowBlocks(view)) await context.accumulateTransposedProduct(gram.data, block, block);
  return gram;
}
