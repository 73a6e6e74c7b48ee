import type { NdArray } from 'ndarray';
import { z } from 'zod';
import { getErrorMessage, KalamosError } from '../error.js';
import { parseOptions } from '../internal/options.js';
import { describeType } from '../internal/validation.js';
import { isSparse, isValidCsr, type CsrMatrix, type Matrix } from './csr.js';
import {
  allocateLike,
  countElements,
  createZeros,
  formatSubscripts,
  hasDType,
  type DType,
  type NumericArray,
  type TypedArray,
  type TypedArrayOf,
} from './dense.js';

/** The part of a tfjs tensor that `toArray` reads. It is structural, so that this module does not import tfjs. */
interface TensorLike {
  shape: readonly number[];
  dataSync(): ArrayLike<number>;
}

type NestedArray = ArrayLike<number> | readonly NestedArray[];

/** An `ndarray` with any strides, row-major `{ shape, data }`, a tfjs tensor, or nested plain or typed arrays. */
export type ArrayInput = NdArray | { shape: readonly number[]; data: ArrayLike<number> } | TensorLike | NestedArray;

/** A two-dimensional array with one row per sample, or a CSR matrix. */
export type MatrixInput = ArrayInput | CsrMatrix;

const createInputError = (message: string): KalamosError => new KalamosError('INVALID_INPUT', message);

const isTypedArray = (value: unknown): value is TypedArray => ArrayBuffer.isView(value) && 'length' in value;

/** Whether a value is a plain or typed array. */
export const isArrayLike = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || isTypedArray(value);

export function assertArrayLike(name: string, value: unknown): void {
  if (!isArrayLike(value)) throw createInputError(`${name} must be an array; got ${describeType(value)}.`);
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (isArrayLike(value)) return `an array of length ${value.length}`;
  return typeof value === 'number' ? String(value) : describeType(value);
}

/** The index of the first element that is not a number, or −1. A typed array would read `null` or `''` as 0. */
function findNonNumber(values: ArrayLike<unknown>): number {
  if (isTypedArray(values)) return values.length > 0 && typeof values[0] !== 'number' ? 0 : -1;
  for (let index = 0; index < values.length; index++) if (typeof values[index] !== 'number') return index;
  return -1;
}

/** Copies nested arrays. The first element at each depth defines the shape. */
function flattenNested(input: ArrayLike<unknown>, name: string, dtype: DType): NumericArray<TypedArray> {
  const shape: number[] = [];
  for (let list: unknown = input; isArrayLike(list); list = list[0]) shape.push(list.length);
  const { data } = createZeros(shape, dtype);
  const strides = shape.map((_, axis) => countElements(shape.slice(axis + 1)));
  const copyList = (list: unknown, axis: number, offset: number): void => {
    if (!isArrayLike(list) || list.length !== shape[axis]) {
      const subscripts = formatSubscripts(shape.slice(0, axis), offset / strides[axis - 1] || 0);
      throw createInputError(
        `${name}${subscripts} must be an array of length ${shape[axis]}; got ${describeValue(list)}.`,
      );
    }
    if (axis < shape.length - 1) {
      for (let index = 0; index < list.length; index++) copyList(list[index], axis + 1, offset + index * strides[axis]);
      return;
    }
    const invalid = findNonNumber(list);
    if (invalid >= 0) {
      throw createInputError(
        `${name}${formatSubscripts(shape, offset + invalid)} must be a number; got ${describeValue(list[invalid])}.`,
      );
    }
    data.set(list as ArrayLike<number>, offset);
  };
  copyList(input, 0, 0);
  return { shape, data };
}

/** The elements of an ndarray in row-major order: a view if they are contiguous, and otherwise a copy. */
function readStrided({ shape, stride, offset, data }: NdArray<TypedArray>): TypedArray {
  const size = countElements(shape);
  const isContiguous = shape.every(
    (length, axis) => length === 1 || stride[axis] === countElements(shape.slice(axis + 1)),
  );
  if (isContiguous) return data.subarray(offset, offset + size);
  const copy = allocateLike(data, size);
  let next = 0;
  const copyAxis = (axis: number, start: number): void => {
    for (let index = 0, source = start; index < shape[axis]; index++, source += stride[axis]) {
      if (axis === shape.length - 1) copy[next++] = data[source];
      else copyAxis(axis + 1, source);
    }
  };
  copyAxis(0, offset);
  return copy;
}

function readTensor(tensor: TensorLike, name: string): ArrayLike<number> {
  try {
    return tensor.dataSync();
  } catch (cause) {
    throw new KalamosError('INVALID_INPUT', `Cannot read the tensor ${name}: ${getErrorMessage(cause)}`, { cause });
  }
}

/** Reads any input without converting typed arrays. The numbers of plain arrays are stored as `plainDType`. */
function readSource(input: unknown, name: string, plainDType: DType): NumericArray<TypedArray> {
  if (isTypedArray(input) && findNonNumber(input) < 0) return { shape: [input.length], data: input };
  if (isArrayLike(input)) return flattenNested(input, name, plainDType);
  const array = (input ?? {}) as Partial<NdArray & TensorLike>;
  const { shape } = array;
  const values = typeof array.dataSync === 'function' ? readTensor(array as TensorLike, name) : array.data;
  if (!Array.isArray(shape) || !isArrayLike(values) || isSparse(array)) {
    throw createInputError(
      `${name} must be an ndarray, { shape, data }, a tensor or nested arrays; got ${describeValue(input)}.`,
    );
  }
  if (!shape.every((size) => Number.isInteger(size) && size >= 0)) {
    throw createInputError(`${name}.shape must list non-negative integers; got [${shape.join(', ')}].`);
  }
  const { data: stored } = readSource(values, `${name}.data`, plainDType);
  const { stride, offset = 0 } = array;
  const data = Array.isArray(stride)
    ? readStrided({ shape, stride, offset, data: stored } as NdArray<TypedArray>)
    : stored;
  if (data.length !== countElements(shape)) {
    throw createInputError(
      `${name}.data has ${data.length} values, but the shape [${shape.join(', ')}] requires ${countElements(shape)}.`,
    );
  }
  return { shape: [...shape], data };
}

interface ConversionOptions<Type> {
  /** The parameter's name in error messages. Default `'input'`. */
  name?: string;
  /** Default `'float32'`. `'source'` keeps the element type of typed data, and reads plain numbers as float64. */
  dtype?: Type;
}

export const DTYPE_SCHEMA = z.enum(['float32', 'float64', 'int32']);
const NAME_OPTION = { name: z.string().default('input') };
const ARRAY_OPTIONS = z.strictObject({
  ...NAME_OPTION,
  dtype: DTYPE_SCHEMA.or(z.literal('source')).default('float32'),
});
const MATRIX_OPTIONS = z.strictObject({ ...NAME_OPTION, columnCount: z.int().nonnegative().optional() });

/**
 * Converts any supported input to a `NumericArray`. Contiguous data of the requested type is shared, not copied, so
 * the result must not be written to. Values may be non-finite: see `assertFinite`.
 */
export function toArray<Type extends DType = 'float32'>(
  input: ArrayInput,
  options?: ConversionOptions<Type>,
): NumericArray<TypedArrayOf[Type]>;
export function toArray(input: ArrayInput, options: ConversionOptions<DType | 'source'>): NumericArray<TypedArray>;
export function toArray(input: ArrayInput, options?: ConversionOptions<DType | 'source'>): NumericArray<TypedArray> {
  const { name, dtype } = parseOptions('toArray', ARRAY_OPTIONS, options);
  const source = readSource(input, name, dtype === 'source' ? 'float64' : dtype);
  if (dtype === 'source' || hasDType(source.data, dtype)) return source;
  const converted = createZeros(source.shape, dtype);
  converted.data.set(source.data);
  return converted;
}

/**
 * As `toArray`, for a float32 matrix that may also be sparse. If `columnCount` is given, the matrix must have that many
 * columns, and `[]` is read as zero rows of them.
 */
export function toMatrix(input: MatrixInput, options?: { name?: string; columnCount?: number }): Matrix {
  const { name, columnCount } = parseOptions('toMatrix', MATRIX_OPTIONS, options);
  if (Array.isArray(input) && input.length === 0) return createZeros([0, columnCount ?? 0]);
  const isCsr = input instanceof Object && isSparse(input);
  if (isCsr && !isValidCsr(input)) {
    throw createInputError(`${name} is not a valid CSR matrix; build one with sparseMatrix().`);
  }
  const matrix = isCsr ? input : toArray(input, { name });
  const { shape } = matrix;
  if (shape.length !== 2) throw createInputError(`${name} must have 2 axes; got the shape [${shape.join(', ')}].`);
  if (columnCount !== undefined && shape[1] !== columnCount) {
    throw createInputError(`${name} must have ${columnCount} columns; got ${shape[1]}.`);
  }
  return matrix;
}
