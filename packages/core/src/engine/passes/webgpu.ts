import { range } from '../../internal/index.js';
import type { Rewrites } from '../ir/builder.js';
import type { Node } from '../ir/node.js';
import { broadcast, constant, pad, reshape } from '../ir/shape-ops.js';
import { conv } from '../ir/window-ops.js';
import { tf, type Tensor } from '../tf.js';

/** Replaces each primitive that ONNX Runtime's WebGPU provider lacks, and so would run on the CPU, or gets wrong. */
export const webgpuWorkarounds: Rewrites = {
  sign: ({ inputs: [x] }) => tf.sub(tf.step(x), tf.step(tf.neg(x))),
  neg: ({ inputs: [x], dtype }) => (dtype === 'int32' ? tf.sub(constant([0], [], 'int32'), x) : undefined),
  abs: ({ inputs: [x], dtype }) => (dtype === 'int32' ? tf.maximum(x, tf.neg(x)) : undefined),
  logicalOr: ({ inputs: [a, b] }) => tf.logicalNot(tf.logicalAnd(tf.logicalNot(a), tf.logicalNot(b))),
  broadcast: ({ inputs: [x], dtype, shape }) =>
    dtype === 'int32' ? tf.add(x, tf.cast(broadcast(constant([0], []), shape), 'int32')) : undefined,
  argMax: ({ inputs: [x], attributes: { axis }, shape }) => reshape(selectLargest(x, axis, 1), shape),
  topIndices: ({ inputs: [x], attributes: { count } }) => selectLargest(x, x.rank - 1, count),
  conv: padInputChannels,
};

/**
 * The provider's channels-last convolution gives wrong values for some multiples of 3 input channels, such as 6 and 9.
 * Zero channels up to a multiple of 4 avoid that kernel, and select the vectorized one.
 */
function padInputChannels({ inputs: [x, filter], attributes }: Node<'conv'>): Tensor | undefined {
  const channels = x.shape[3];
  if (channels === 1 || channels % 4 === 0) return undefined;
  const paddedChannels = 4 * Math.ceil(channels / 4);
  const origin = [0, 0, 0, 0];
  return conv(
    pad(x, origin, x.shape.with(3, paddedChannels)),
    pad(filter, origin, filter.shape.with(2, paddedChannels)),
    attributes,
  );
}

/**
 * The indices of the `count` largest values along an axis, by repeated maxima: the provider cannot cast the int64 result
 * of ArgMax or TopK. Index i has the priority n − i, so that ties go to the lowest index, and 0 once it is selected.
 */
function selectLargest(values: Tensor, axis: number, count: number): Tensor {
  const x = tf.cast(values, 'float32');
  const length = x.shape[axis];
  const axisShape = x.shape.map(() => 1).with(axis, length);
  let priorities: Tensor = reshape(tf.range(length, 0, -1), axisShape);
  const selections = range(count).map((rank) => {
    const remaining = rank === 0 ? x : tf.where(tf.greater(priorities, 0), x, -Infinity);
    const isLargest = tf.cast(tf.equal(remaining, tf.max(remaining, axis, true)), 'float32');
    // With NaN no value equals the maximum; the floor of 1 keeps the index in range.
    const selected = tf.maximum(tf.max(tf.mul(isLargest, priorities), axis, true), 1);
    priorities = tf.mul(priorities, tf.cast(tf.notEqual(priorities, selected), 'float32'));
    return tf.sub(length, selected);
  });
  return tf.cast(tf.concat(selections, axis), 'int32');
}
