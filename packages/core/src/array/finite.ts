import { KalamosError } from '../error.js';
import { isSparse, type CsrMatrix } from './csr.js';
import { formatSubscripts, type NumericArray, type TypedArray } from './dense.js';

function sumFloat32(values: Float32Array): number {
  const remainder = values.length % 4;
  let sum = 0;
  for (let index = 0; index < remainder; index++) sum += values[index];
  for (let index = remainder; index < values.length; index = (index + 4) | 0) {
    sum += values[index] + values[(index + 1) | 0] + (values[(index + 2) | 0] + values[(index + 3) | 0]);
  }
  return sum;
}

export function isAllFinite(values: TypedArray): boolean {
  // Finite float32 values cannot overflow a float64 sum, and one unrolled pass is faster than a test of each value.
  if (values instanceof Float32Array) return Number.isFinite(sumFloat32(values));
  for (let index = 0; index < values.length; index++) if (!Number.isFinite(values[index])) return false;
  return true;
}

/** Throws an error that names the first NaN or infinite element. */
export function assertFinite(array: NumericArray<TypedArray> | CsrMatrix, name: string): void {
  const { shape, data } = array;
  if (isAllFinite(data)) return;
  const offset = data.findIndex((value) => !Number.isFinite(value));
  const subscripts = isSparse(array)
    ? `[${array.rowStarts.findLastIndex((start) => start <= offset)}][${array.columnIndices[offset]}]`
    : formatSubscripts(shape, offset);
  throw new KalamosError('INVALID_INPUT', `${name}${subscripts} must be finite; got ${data[offset]}.`);
}
