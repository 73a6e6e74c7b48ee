import { gatherRows, isSparse, toDense, type CsrMatrix, type Matrix } from '../array/index.js';

/** Rows per pass of `accumulateDense`: few enough to stay in the L1 cache. */
const BLOCK_ROWS = 32;

/** For each column, Σ (x − shift) and Σ (x − shift)². The shift keeps a large mean from cancelling the variance. */
interface ShiftedSums {
  shifts: Float32Array;
  sums: Float64Array;
  squares: Float64Array;
}

/** Iterates down each column of a block of rows, so that its sums stay in registers. */
function accumulateDense(block: Float32Array, { shifts, sums, squares }: ShiftedSums): void {
  const columnCount = shifts.length;
  for (let column = 0; column < columnCount; column++) {
    const shift = shifts[column];
    let sum = 0;
    let square = 0;
    for (let offset = column; offset < block.length; offset += columnCount) {
      const deviation = block[offset] - shift;
      sum += deviation;
      square += deviation * deviation;
    }
    sums[column] += sum;
    squares[column] += square;
  }
}

function accumulateSparse({ shape, columnIndices, data }: CsrMatrix, { shifts, sums, squares }: ShiftedSums): void {
  const accumulate = (column: number, value: number, count: number): void => {
    const deviation = value - shifts[column];
    sums[column] += count * deviation;
    squares[column] += count * deviation * deviation;
  };
  const zeroCounts = new Int32Array(shape[1]).fill(shape[0]);
  for (let entry = 0; entry < data.length; entry++) {
    accumulate(columnIndices[entry], data[entry], 1);
    zeroCounts[columnIndices[entry]]--;
  }
  zeroCounts.forEach((count, column) => accumulate(column, 0, count));
}

/** The mean and the population variance of each column. A constant column has a variance of exactly 0. */
export function computeColumnMoments(matrix: Matrix): { means: Float64Array; variances: Float64Array } {
  const [rowCount, columnCount] = matrix.shape;
  const shifts = toDense(gatherRows(matrix, [0])).data;
  const [sums, squares] = [new Float64Array(columnCount), new Float64Array(columnCount)];
  if (isSparse(matrix)) {
    accumulateSparse(matrix, { shifts, sums, squares });
  } else {
    for (let start = 0; start < matrix.data.length; start += BLOCK_ROWS * columnCount) {
      accumulateDense(matrix.data.subarray(start, start + BLOCK_ROWS * columnCount), { shifts, sums, squares });
    }
  }
  return {
    means: sums.map((sum, column) => shifts[column] + sum / rowCount),
    variances: squares.map((square, column) => Math.max(0, square / rowCount - (sums[column] / rowCount) ** 2)),
  };
}

/** ‖row‖² for each row. */
export function computeSquaredRowNorms(matrix: Matrix): Float64Array {
  const { shape, data } = matrix;
  const norms = new Float64Array(shape[0]);
  for (let row = 0, entry = 0; row < norms.length; row++) {
    const end = isSparse(matrix) ? matrix.rowStarts[row + 1] : entry + shape[1];
    let sum = 0;
    for (; entry < end; entry++) sum += data[entry] * data[entry];
    norms[row] = sum;
  }
  return norms;
}
