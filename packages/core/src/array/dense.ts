import { KalamosError } from '../error.js';

export type TypedArray =
  | Float32Array
  | Float64Array
  | Int8Array
  | Int16Array
  | Int32Array
  | Uint8Array
  | Uint8ClampedArray
  | Uint16Array
  | Uint32Array;

/** A dense array of any rank, in row-major order. The default element types are those that the engine computes with. */
export interface NumericArray<Data extends TypedArray = Float32Array | Int32Array> {
  shape: readonly number[];
  data: Data;
}

/** Has the shape [rows, columns]. */
export type DenseMatrix = NumericArray<Float32Array>;
/** Has the shape [rows, columns]. Factorizations take and return this precision. */
export type Float64Matrix = NumericArray<Float64Array>;

export interface TypedArrayOf {
  float32: Float32Array;
  float64: Float64Array;
  int32: Int32Array;
}

export type DType = keyof TypedArrayOf;

const CONSTRUCTORS = { float32: Float32Array, float64: Float64Array, int32: Int32Array };

/** 4 GiB of float32. Flat indices below this fit the int32 arithmetic of the kernels. */
const MAX_ELEMENTS = 2 ** 30;

export function countElements(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

export function hasDType<Type extends DType>(data: unknown, dtype: Type): data is TypedArrayOf[Type] {
  return data instanceof CONSTRUCTORS[dtype];
}

export function createZeros<Type extends DType = 'float32'>(
  shape: readonly number[],
  dtype?: Type,
): NumericArray<TypedArrayOf[Type]> {
  const size = countElements(shape);
  if (size > MAX_ELEMENTS) {
    throw new KalamosError(
      'LIMIT_EXCEEDED',
      `A dense array of shape [${shape.join(', ')}] has ${size} elements; the limit is ${MAX_ELEMENTS}.`,
    );
  }
  return { shape, data: new CONSTRUCTORS[dtype ?? 'float32'](size) as TypedArrayOf[Type] };
}

/** Formats a row-major offset as subscripts, such as `[3][0]`. */
export function formatSubscripts(shape: readonly number[], offset: number): string {
  return shape.map((size, axis) => `[${Math.floor(offset / countElements(shape.slice(axis + 1))) % size}]`).join('');
}

/** Allocates `length` zeros with the element type of `data`. */
export function allocateLike<Data extends TypedArray>(data: Data, length: number): Data {
  return new (data.constructor as new (length: number) => Data)(length);
}

/** [rows, columns] → [columns, rows], as a copy. */
export function transpose<Data extends TypedArray>({ shape, data }: NumericArray<Data>): NumericArray<Data> {
  const [rowCount, columnCount] = shape;
  const transposed = allocateLike(data, data.length);
  for (let row = 0, offset = 0; row < rowCount; row++) {
    for (let column = 0; column < columnCount; column++) transposed[column * rowCount + row] = data[offset++];
  }
  return { shape: [columnCount, rowCount], data: transposed };
}
