import { KalamosError } from '../error.js';
import { createZeros, type DenseMatrix } from './dense.js';

/**
 * A matrix in compressed sparse row format. Row `r` has the entries `rowStarts[r]` … `rowStarts[r + 1] − 1` of
 * `columnIndices` and `data`, by ascending column. SciPy calls the three arrays `indptr`, `indices` and `data`.
 */
export interface CsrMatrix<Data extends Float32Array | Float64Array = Float32Array> {
  /** [rows, columns] */
  shape: readonly number[];
  rowStarts: Int32Array;
  columnIndices: Int32Array;
  data: Data;
}

export type Matrix = DenseMatrix | CsrMatrix;

export function isSparse(matrix: object): matrix is CsrMatrix {
  return 'rowStarts' in matrix;
}

/** Builds a CSR matrix from each row's `[column, value]` pairs, in any order. Duplicate entries are summed. */
export function sparseMatrix(rows: readonly Iterable<readonly [number, number]>[], columnCount: number): CsrMatrix {
  const reject = (message: string): never => {
    throw new KalamosError('INVALID_INPUT', message);
  };
  if (!Array.isArray(rows)) reject(`rows must be an array; got ${typeof rows}.`);
  if (!Number.isInteger(columnCount) || columnCount < 0) {
    reject(`columnCount must be a non-negative integer; got ${columnCount}.`);
  }
  const rowStarts = new Int32Array(rows.length + 1);
  const columnIndices: number[] = [];
  const values: number[] = [];
  for (let row = 0; row < rows.length; row++) {
    const entries = rows[row]?.[Symbol.iterator] ? [...rows[row]] : undefined;
    if (!entries?.every((entry) => typeof entry?.[1] === 'number')) {
      return reject(`rows[${row}] must list [column, value] pairs of numbers.`);
    }
    for (const [column, value] of entries.sort((a, b) => a[0] - b[0])) {
      if (!Number.isInteger(column) || column < 0 || column >= columnCount) {
        reject(`rows[${row}] has the column index ${column}; expected an integer from 0 to ${columnCount - 1}.`);
      }
      if (columnIndices.length > rowStarts[row] && columnIndices.at(-1) === column) {
        values[values.length - 1] += value;
      } else {
        columnIndices.push(column);
        values.push(value);
      }
    }
    rowStarts[row + 1] = columnIndices.length;
  }
  return {
    shape: [rows.length, columnCount],
    rowStarts,
    columnIndices: new Int32Array(columnIndices),
    data: new Float32Array(values),
  };
}

/** Whether an object of unknown origin satisfies the invariants of `CsrMatrix`. */
export function isValidCsr({ shape, rowStarts, columnIndices, data }: CsrMatrix): boolean {
  if (!(rowStarts instanceof Int32Array && columnIndices instanceof Int32Array && data instanceof Float32Array)) {
    return false;
  }
  if (shape?.length !== 2 || !shape.every(Number.isInteger)) return false;
  const [rowCount, columnCount] = shape;
  if (rowStarts[0] !== 0 || rowStarts[rowCount] !== data.length || columnIndices.length !== data.length) return false;
  for (let row = 0; row < rowCount; row++) {
    const end = rowStarts[row + 1];
    if (rowStarts[row] > end) return false;
    for (let entry = rowStarts[row], previous = -1; entry < end; previous = columnIndices[entry++]) {
      if (!(columnIndices[entry] > previous && columnIndices[entry] < columnCount)) return false;
    }
  }
  return true;
}

/** Calls `visit` for each stored entry, in row-major order. */
function forEachEntry(matrix: Matrix, visit: (row: number, column: number, value: number) => void): void {
  const { shape, data } = matrix;
  const [rowCount, columnCount] = shape;
  for (let row = 0, entry = 0; row < rowCount; row++) {
    if (isSparse(matrix)) {
      for (; entry < matrix.rowStarts[row + 1]; entry++) visit(row, matrix.columnIndices[entry], data[entry]);
    } else {
      for (let column = 0; column < columnCount; column++) visit(row, column, data[entry++]);
    }
  }
}

/** matrix[row, column]; a binary search in a sparse row. */
export function getCell(matrix: Matrix, row: number, column: number): number {
  if (!isSparse(matrix)) return matrix.data[row * matrix.shape[1] + column];
  let low = matrix.rowStarts[row];
  let high = matrix.rowStarts[row + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = matrix.columnIndices[middle];
    if (found === column) return matrix.data[middle];
    if (found < column) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** Returns a dense matrix as it is. */
export function toDense(matrix: Matrix): DenseMatrix {
  if (!isSparse(matrix)) return matrix;
  const dense = createZeros(matrix.shape);
  const columnCount = matrix.shape[1];
  forEachEntry(matrix, (row, column, value) => (dense.data[row * columnCount + column] = value));
  return dense;
}

/** Returns a sparse matrix as it is. */
export function toSparse(matrix: Matrix): CsrMatrix {
  return isSparse(matrix) ? matrix : transposeToSparse(transposeToSparse(matrix));
}

/** The transpose in CSR format, which is the matrix in CSC format. Zeros are dropped. */
export function transposeToSparse(matrix: Matrix): CsrMatrix {
  const [rowCount, columnCount] = matrix.shape;
  const rowStarts = new Int32Array(columnCount + 1);
  forEachEntry(matrix, (_, column, value) => (rowStarts[column + 1] += Number(value !== 0)));
  for (let column = 0; column < columnCount; column++) rowStarts[column + 1] += rowStarts[column];
  const nextEntries = rowStarts.slice();
  const columnIndices = new Int32Array(rowStarts[columnCount]);
  const data = new Float32Array(columnIndices.length);
  forEachEntry(matrix, (row, column, value) => {
    if (value === 0) return;
    columnIndices[nextEntries[column]] = row;
    data[nextEntries[column]++] = value;
  });
  return { shape: [columnCount, rowCount], rowStarts, columnIndices, data };
}
