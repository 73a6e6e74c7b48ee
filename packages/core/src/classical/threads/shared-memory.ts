import type { TypedArray } from '../../array/index.js';

interface TypedArrayConstructor<Data> {
  new (buffer: SharedArrayBuffer): Data;
  BYTES_PER_ELEMENT: number;
}

/** Allocates zeros that `postMessage` shares with a worker instead of copying. */
export function allocateShared<Data extends TypedArray>(type: TypedArrayConstructor<Data>, length: number): Data {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

/** As `allocateShared`, with the element type of `data`. */
export function allocateSharedLike<Data extends TypedArray>(data: Data, length: number): Data {
  return allocateShared(data.constructor as unknown as TypedArrayConstructor<Data>, length);
}

export function copyToShared<Data extends TypedArray>(data: Data): Data {
  const copy = allocateSharedLike(data, data.length);
  copy.set(data);
  return copy;
}
