import { countElements, toArray, type ArrayInput, type NumericArray } from '../array/index.js';
import { KalamosError } from '../error.js';
import { mapValues } from '../internal/index.js';

/** Named arrays: inputs, outputs or weights. */
export type Arrays = Record<string, NumericArray>;

/** Named arrays in any form that `toArray` accepts. */
export type ArrayInputs = Record<string, ArrayInput>;

export type NumericType = 'float32' | 'int32';

export function isSameShape(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((size, axis) => size === b[axis]);
}

export function getDType({ data }: NumericArray): NumericType {
  return data instanceof Int32Array ? 'int32' : 'float32';
}

export function createScalar(value: number): NumericArray {
  return { shape: [], data: Float32Array.of(value) };
}

export function copyArray({ shape, data }: NumericArray): NumericArray {
  return { shape, data: data.slice() };
}

function isEngineData(data: unknown): data is NumericArray['data'] {
  return data instanceof Float32Array || data instanceof Int32Array;
}

/** Converts a caller's arrays. Those of int32 stay int32, and all others become float32. */
export function toArrays(inputs: ArrayInputs): Arrays {
  return mapValues(inputs, (input, name) => {
    const { shape, data, stride, dtype } = (input ?? {}) as Partial<NumericArray & { stride: unknown; dtype: string }>;
    if (isEngineData(data) && !stride && shape && data.length === countElements(shape)) return input as NumericArray;
    return toArray(input, { name, dtype: dtype === 'int32' || data instanceof Int32Array ? 'int32' : 'float32' });
  });
}

/** Validates arrays that must already have the engine's types, such as the tensors of a model file. */
export function checkArrays(arrays: Record<string, { shape: readonly number[]; data: ArrayLike<unknown> }>): Arrays {
  for (const [name, { data }] of Object.entries(arrays)) {
    if (isEngineData(data)) continue;
    throw new KalamosError('INVALID_INPUT', `${name}.data must be a Float32Array or an Int32Array.`);
  }
  return toArrays(arrays as Arrays);
}
