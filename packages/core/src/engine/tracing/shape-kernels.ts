import type * as tfjs from '@tensorflow/tfjs-core';
import { KalamosError } from '../../error.js';
import { tf, type Tensor, type Tensors } from '../tf.js';
import type { DataType } from '../ir/node.js';
import { addNode } from '../ir/builder.js';
import {
  broadcast,
  constant,
  createIndices,
  full,
  gather,
  gatherStatic,
  pad,
  reshape,
  slice,
  split,
  transpose,
} from '../ir/shape-ops.js';

export function normalizeAxes(x: Tensor, axes: number | number[]): number[] {
  return tf.util.parseAxisParam(axes, x.shape);
}

/** tfjs's kernels that make or rearrange tensors, as primitives. */
export const shapeKernels = {
  Identity: ({ x }: Tensors): Tensor => x,
  Cast: ({ x }: Tensors, { dtype }: { dtype: DataType }): Tensor =>
    x.dtype === dtype ? x : addNode('cast', [x], {}, x.shape, dtype),

  Fill: (_: Tensors, { shape, value, dtype }: { shape: number[]; value: number; dtype: DataType }): Tensor =>
    full(shape, value, dtype),
  ZerosLike: ({ x }: Tensors): Tensor => full(x.shape, 0, x.dtype as DataType),
  OnesLike: ({ x }: Tensors): Tensor => full(x.shape, 1, x.dtype as DataType),
  Range(_: Tensors, { start, stop, step, dtype }: tfjs.RangeAttrs): Tensor {
    const values = Array.from({ length: Math.ceil((stop - start) / step) }, (_, index) => start + index * step);
    return constant(values, [values.length], dtype);
  },
  OneHot({ indices }: Tensors, { depth, onValue, offValue, dtype }: tfjs.OneHotAttrs): Tensor {
    const mask = tf.cast(tf.equal(tf.expandDims(indices, -1), tf.range(0, depth, 1, 'int32')), 'float32');
    return tf.cast(tf.add(tf.mul(mask, onValue - offValue), offValue), dtype);
  },

  Reshape: ({ x }: Tensors, { shape }: tfjs.ReshapeAttrs): Tensor =>
    reshape(x, tf.util.inferFromImplicitShape(shape, x.size)),
  ExpandDims: ({ input }: Tensors, { dim }: tfjs.ExpandDimsAttrs): Tensor =>
    reshape(input, input.shape.toSpliced(dim < 0 ? input.rank + 1 + dim : dim, 0, 1)),
  Transpose: ({ x }: Tensors, { perm }: tfjs.TransposeAttrs): Tensor => transpose(x, perm),
  Tile: ({ x }: Tensors, { reps }: tfjs.TileAttrs): Tensor =>
    reps.reduce((tiled, repeats, axis) => {
      const { shape } = tiled;
      const repeated = broadcast(reshape(tiled, shape.toSpliced(axis, 0, 1)), shape.toSpliced(axis, 0, repeats));
      return repeats === 1 ? tiled : reshape(repeated, shape.with(axis, repeats * shape[axis]));
    }, x),

  Slice({ x }: Tensors, attrs: tfjs.SliceAttrs): Tensor {
    const [begin, size] = tf.slice_util.parseSliceParams(x, attrs.begin, attrs.size);
    tf.slice_util.assertParamsValid(x, begin, size);
    return slice(x, begin, size);
  },
  SplitV({ x }: Tensors, { numOrSizeSplits, axis }: tfjs.SplitVAttrs): Tensor[] {
    const [splitAxis] = normalizeAxes(x, axis);
    return split(x, splitAxis, tf.backend_util.prepareSplitSize(x, numOrSizeSplits, splitAxis));
  },
  Unpack: ({ value }: Tensors, { axis }: tfjs.UnpackAttrs): Tensor[] =>
    tf.split(value, value.shape.at(axis)!, axis).map((part) => tf.squeeze(part, [axis])),
  Concat(parts: Tensor[], attrs: tfjs.ConcatAttrs): Tensor {
    const [axis] = normalizeAxes(parts[0], attrs.axis);
    const shapes = parts.map(({ shape }) => shape);
    tf.backend_util.assertParamsConsistent(shapes, axis);
    return addNode('concat', parts, { axis }, tf.backend_util.computeOutShape(shapes, axis));
  },
  Pack(parts: Tensor[], { axis }: tfjs.PackAttrs): Tensor {
    const expandedParts = parts.map((part) => tf.expandDims(part, axis));
    return tf.concat(expandedParts, axis);
  },
  PadV2({ x }: Tensors, { paddings, constantValue }: tfjs.PadV2Attrs): Tensor {
    const before = paddings.map(([size]) => size);
    const shape = paddings.map(([first, last], axis) => first + x.shape[axis] + last);
    const padded = pad(x, before, shape);
    if (!constantValue) return padded;
    const isInside = tf.cast(pad(tf.onesLike(x), before, shape), 'bool');
    return tf.where(isInside, padded, full([], constantValue, x.dtype as DataType));
  },

  Reverse: ({ x }: Tensors, { dims }: tfjs.ReverseAttrs): Tensor =>
    normalizeAxes(x, dims).reduce((reversed, axis) => {
      const indices = createIndices(x.shape[axis], (index) => x.shape[axis] - 1 - index);
      return gatherStatic(reversed, indices, axis);
    }, x),
  GatherV2({ x, indices }: Tensors, { axis, batchDims }: tfjs.GatherV2Attrs): Tensor {
    if (batchDims) throw new KalamosError('UNSUPPORTED_OPERATION', 'A gather with batchDims cannot be traced.');
    return gather(x, indices, normalizeAxes(x, axis)[0]);
  },
  UnsortedSegmentSum({ x, segmentIds }: Tensors, { numSegments }: tfjs.UnsortedSegmentSumAttrs): Tensor {
    const rows = tf.reshape(x, [1, segmentIds.size, -1]);
    const sums = addNode('scatterAdd', [rows, segmentIds], {}, rows.shape.with(1, numSegments));
    return reshape(sums, x.shape.with(0, numSegments));
  },
};
