import type { CsrMatrix } from '../array/csr.js';
import { createZeros, type DenseMatrix } from '../array/dense.js';
import { sliceRows } from '../array/rows.js';
import { axpyFloat32 } from './vector-kernels.js';

/** Columns of the result that are accumulated together, in registers. */
const LANES = 8;

/** sums = bias + matrix[row] × right. `right`, `bias` and `sums` are padded by `LANES` elements. */
function multiplyRow(
  { rowStarts, columnIndices, data }: CsrMatrix,
  row: number,
  right: Float32Array,
  width: number,
  bias: Float64Array,
  sums: Float32Array,
): void {
  const start = rowStarts[row];
  const end = rowStarts[row + 1];
  for (let column = 0; column < width; column += LANES) {
    // prettier-ignore
    let a = bias[column], b = bias[column + 1], c = bias[column + 2], d = bias[column + 3],
      e = bias[column + 4], f = bias[column + 5], g = bias[column + 6], h = bias[column + 7];
    for (let entry = start; entry < end; entry++) {
      const value = data[entry];
      const offset = (Math.imul(columnIndices[entry], width) + column) | 0;
      a += value * right[offset];
      b += value * right[(offset + 1) | 0];
      c += value * right[(offset + 2) | 0];
      d += value * right[(offset + 3) | 0];
      e += value * right[(offset + 4) | 0];
      f += value * right[(offset + 5) | 0];
      g += value * right[(offset + 6) | 0];
      h += value * right[(offset + 7) | 0];
    }
    sums[column] = a;
    sums[column + 1] = b;
    sums[column + 2] = c;
    sums[column + 3] = d;
    sums[column + 4] = e;
    sums[column + 5] = f;
    sums[column + 6] = g;
    sums[column + 7] = h;
  }
}

/** The right factor of (matrix − center) × right, prepared for `multiplyRow`. Both arrays are padded by `LANES`. */
export interface PaddedFactor {
  width: number;
  /** `right`, row-major. */
  data: Float32Array;
  /** −center × right */
  bias: Float64Array;
}

export function padFactor(right: DenseMatrix, center?: Float64Array): PaddedFactor {
  const width = right.shape[1];
  const [data, bias] = [new Float32Array(right.data.length + LANES), new Float64Array(width + LANES)];
  data.set(right.data);
  center?.forEach((mean, row) => axpyFloat32(bias, sliceRows(right, row, row + 1).data, -mean));
  return { width, data, bias };
}

/** Writes matrix × factor to `output`, [rows, width]. */
export function writeSparseProduct(matrix: CsrMatrix, { width, data, bias }: PaddedFactor, output: Float32Array): void {
  const sums = new Float32Array(width + LANES);
  const outputRow = sums.subarray(0, width);
  for (let row = 0; row < matrix.shape[0]; row++) {
    multiplyRow(matrix, row, data, width, bias, sums);
    output.set(outputRow, row * width);
  }
}

/** (matrix − center) × right, where `center` is subtracted from every row. */
export function multiplySparseDense(matrix: CsrMatrix, right: DenseMatrix, center?: Float64Array): DenseMatrix {
  const result = createZeros([matrix.shape[0], right.shape[1]]);
  writeSparseProduct(matrix, padFactor(right, center), result.data);
  return result;
}

/** left × right, as a dense matrix. */
export function multiplySparseSparse(left: CsrMatrix, right: CsrMatrix): DenseMatrix {
  const [rowCount, width] = [left.shape[0], right.shape[1]];
  const result = createZeros([rowCount, width]);
  for (let row = 0; row < rowCount; row++) {
    for (let entry = left.rowStarts[row]; entry < left.rowStarts[row + 1]; entry++) {
      const inner = left.columnIndices[entry];
      for (let other = right.rowStarts[inner]; other < right.rowStarts[inner + 1]; other++) {
        result.data[row * width + right.columnIndices[other]] += left.data[entry] * right.data[other];
      }
    }
  }
  return result;
}
