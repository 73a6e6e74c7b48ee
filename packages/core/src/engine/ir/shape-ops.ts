import { countElements } from '../../array/index.js';
import { isSameShape } from '../arrays.js';
import { tf, type Tensor } from '../tf.js';
import type { DataType } from './node.js';
import { addNode } from './builder.js';

/** Constants, and the primitives that move values without arithmetic. */

export function constant(values: ArrayLike<number>, shape: readonly number[], dtype: DataType = 'float32'): Tensor {
  if (dtype === 'bool') return tf.cast(constant(values, shape, 'int32'), 'bool');
  const data = dtype === 'float32' ? new Float32Array(values) : new Int32Array(values);
  // Zeros and ones are stored as a broadcast scalar, which takes no memory and supports a symbolic batch size.
  if (data.length > 1 && (data[0] === 0 || data[0] === 1) && data.every((value) => value === data[0])) {
    return full(shape, data[0], dtype);
  }
  return addNode('constant', [], { data }, shape, dtype);
}

export function full(shape: readonly number[], value: number, dtype: DataType = 'float32'): Tensor {
  return broadcast(constant([value], [], dtype), shape);
}

export function reshape(x: Tensor, shape: readonly number[]): Tensor {
  return isSameShape(x.shape, shape) ? x : addNode('reshape', [x], {}, shape);
}

export function broadcast(x: Tensor, shape: readonly number[]): Tensor {
  const aligned = reshape(x, [...Array<number>(shape.length - x.rank).fill(1), ...x.shape]);
  return isSameShape(aligned.shape, shape) ? aligned : addNode('broadcast', [aligned], {}, shape);
}

export function transpose(x: Tensor, order: number[]): Tensor {
  if (order.every((axis, index) => axis === index)) return x;
  const shape = order.map((axis) => x.shape[axis]);
  return addNode('transpose', [x], { order }, shape);
}

export function slice(x: Tensor, begin: number[], shape: readonly number[]): Tensor {
  return isSameShape(x.shape, shape) ? x : addNode('slice', [x], { begin }, shape);
}

/** Pads x with zeros to `shape`, with `before` of them at the start of each axis. */
export function pad(x: Tensor, before: number[], shape: readonly number[]): Tensor {
  return isSameShape(x.shape, shape) ? x : addNode('pad', [x], { before }, shape);
}

/** Splits x along an axis into parts of the given sizes. */
export function split(x: Tensor, axis: number, sizes: readonly number[]): Tensor[] {
  let end = 0;
  return sizes.map((size) => {
    end += size;
    const begin = x.shape.map(() => 0).with(axis, end - size);
    return slice(x, begin, x.shape.with(axis, size));
  });
}

export function gather(x: Tensor, indices: Tensor, axis: number): Tensor {
  const [outer, inner] = [x.shape.slice(0, axis), x.shape.slice(axis + 1)];
  const table = reshape(x, [countElements(outer), x.shape[axis], countElements(inner)]);
  const gathered = addNode('gather', [table, reshape(indices, [indices.size])], {}, table.shape.with(1, indices.size));
  return reshape(gathered, [...outer, ...indices.shape, ...inner]);
}

/** Gathers at indices that are known when tracing. The index −1 gives `fill`. */
export function gatherStatic(x: Tensor, indices: Int32Array, axis: number, fill: number = 0): Tensor {
  if (!indices.includes(-1)) return gather(x, constant(indices, [indices.length], 'int32'), axis);
  const extended = tf.concat([x, full(x.shape.with(axis, 1), fill, x.dtype as DataType)], axis);
  const redirected = indices.map((index) => (index < 0 ? x.shape[axis] : index));
  return gatherStatic(extended, redirected, axis);
}

export function createIndices(length: number, getIndex: (position: number) => number): Int32Array {
  return new Int32Array(length).map((_, position) => getIndex(position));
}
