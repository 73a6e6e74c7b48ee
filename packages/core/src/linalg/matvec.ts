import { isSparse, type CsrMatrix, type DenseMatrix, type Matrix } from '../array/index.js';

function multiplySparseVector(matrix: CsrMatrix, vector: Float64Array, bias: number, result: Float64Array): void {
  const { rowStarts, columnIndices, data } = matrix;
  for (let row = 0; row < result.length; row++) {
    let sum = bias;
    for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
      sum += vector[columnIndices[entry]] * data[entry];
    }
    result[row] = sum;
  }
}

/** Takes four rows per pass, which share each load of the vector. The last pass repeats the last row as padding. */
function multiplyDenseVector(
  { shape, data }: DenseMatrix,
  vector: Float64Array,
  bias: number,
  result: Float64Array,
): void {
  const rowCount = shape[0];
  const columnCount = shape[1];
  for (let row0 = 0; row0 < rowCount; row0 += 4) {
    const row1 = Math.min(row0 + 1, rowCount - 1);
    const row2 = Math.min(row0 + 2, rowCount - 1);
    const row3 = Math.min(row0 + 3, rowCount - 1);
    const start0 = row0 * columnCount;
    const start1 = row1 * columnCount;
    const start2 = row2 * columnCount;
    const start3 = row3 * columnCount;
    let sum0 = bias;
    let sum1 = bias;
    let sum2 = bias;
    let sum3 = bias;
    for (let column = 0; column < columnCount; column++) {
      const factor = vector[column];
      // `| 0` removes V8's overflow checks.
      sum0 += factor * data[(start0 + column) | 0];
      sum1 += factor * data[(start1 + column) | 0];
      sum2 += factor * data[(start2 + column) | 0];
      sum3 += factor * data[(start3 + column) | 0];
    }
    result[row0] = sum0;
    result[row1] = sum1;
    result[row2] = sum2;
    result[row3] = sum3;
  }
}

/** matrix × vector + bias, accumulated in float64 on the CPU. */
export function multiplyVector(matrix: Matrix, vector: Float64Array, bias: number = 0): Float64Array {
  const result = new Float64Array(matrix.shape[0]);
  if (isSparse(matrix)) multiplySparseVector(matrix, vector, bias, result);
  else multiplyDenseVector(matrix, vector, bias, result);
  return result;
}
