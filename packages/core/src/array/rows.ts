import { KalamosError } from '../error.js';
import { isSparse, type CsrMatrix } from './csr.js';
import { allocateLike, countElements, type NumericArray, type TypedArray } from './dense.js';

// A row is one index of the first axis, with the other axes flattened.

/** Returns a view of each row. */
export function splitRows<Data extends TypedArray>({ shape, data }: NumericArray<Data>): Data[] {
  const rowLength = countElements(shape.slice(1));
  return Array.from({ length: shape[0] }, (_, row) => data.subarray(row * rowLength, (row + 1) * rowLength) as Data);
}

/** Returns a view of the rows `start` … `end − 1`. */
export function sliceRows<Source extends NumericArray<TypedArray> | CsrMatrix>(
  source: Source,
  start: number,
  end: number,
): Source;
export function sliceRows(
  source: NumericArray<TypedArray> | CsrMatrix,
  start: number,
  end: number,
): NumericArray<TypedArray> | CsrMatrix {
  const shape = source.shape.with(0, end - start);
  if (!isSparse(source)) {
    const rowLength = countElements(shape.slice(1));
    return { shape, data: source.data.subarray(start * rowLength, end * rowLength) };
  }
  const [firstEntry, endEntry] = [source.rowStarts[start], source.rowStarts[end]];
  return {
    shape,
    rowStarts: source.rowStarts.subarray(start, end + 1).map((entry) => entry - firstEntry),
    columnIndices: source.columnIndices.subarray(firstEntry, endEntry),
    data: source.data.subarray(firstEntry, endEntry),
  };
}

/** Copies the rows at `indices`, in that order, into an array of the same kind and element type. */
export function gatherRows<Source extends NumericArray<TypedArray> | CsrMatrix>(
  source: Source,
  indices: ArrayLike<number>,
): Source;
export function gatherRows(
  source: NumericArray<TypedArray> | CsrMatrix,
  indices: ArrayLike<number>,
): NumericArray<TypedArray> | CsrMatrix {
  const { shape } = source;
  const rowLength = countElements(shape.slice(1));
  const getRowStart = (row: number): number => (isSparse(source) ? source.rowStarts[row] : row * rowLength);
  const rowStarts = new Int32Array(indices.length + 1);
  for (let index = 0; index < indices.length; index++) {
    const row = indices[index];
    if (!Number.isInteger(row) || row < 0 || row >= shape[0]) {
      throw new KalamosError('INVALID_INPUT', `indices[${index}] must be an integer below ${shape[0]}; got ${row}.`);
    }
    rowStarts[index + 1] = rowStarts[index] + getRowStart(row + 1) - getRowStart(row);
  }
  const gather = <Data extends TypedArray>(values: Data): Data => {
    const gathered = allocateLike(values, rowStarts[indices.length]);
    for (let index = 0; index < indices.length; index++) {
      gathered.set(values.subarray(getRowStart(indices[index]), getRowStart(indices[index] + 1)), rowStarts[index]);
    }
    return gathered;
  };
  const result = { shape: shape.with(0, indices.length), data: gather(source.data) };
  return isSparse(source) ? { ...result, rowStarts, columnIndices: gather(source.columnIndices) } : result;
}
