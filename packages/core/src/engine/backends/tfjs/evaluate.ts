import type * as tfjs from '@tensorflow/tfjs-core';
import type { BinaryOperation, ConvolutionWindow, Node, Operation, UnaryOperation } from '../../ir/node.js';
import { tf, type Tensor } from '../../tf.js';

type DirectOperation = UnaryOperation | BinaryOperation | 'softmax' | 'where';
export type Evaluated = Exclude<Operation, 'input' | 'state' | 'draw' | 'constant' | 'customGradient' | 'maxPool'>;
type Evaluation<Op extends Operation> = (node: Node<Op>, ...inputs: Tensor[]) => Tensor;

/** The primitives that are not simply the tfjs function of the same name. */
const EVALUATIONS: { [Op in Exclude<Evaluated, DirectOperation>]: Evaluation<Op> } = {
  leakyRelu: ({ attributes }, x) => tf.leakyRelu(x, attributes.alpha),
  // Through a comparison, because the wasm backend's cast to and from bool leaves some values as they are.
  cast: ({ dtype }, x) => (dtype === 'bool' ? tf.notEqual(x, tf.scalar(0, x.dtype)) : tf.cast(x, dtype)),
  reshape: ({ shape }, x) => tf.reshape(x, shape),
  broadcast: ({ shape }, x) => tf.broadcastTo(x, shape),
  transpose: ({ attributes }, x) => tf.transpose(x, attributes.order),
  slice: ({ attributes, shape }, x) => tf.slice(x, attributes.begin, shape),
  pad: ({ attributes, shape }, x) =>
    tf.pad(
      x,
      attributes.before.map((size, axis) => [size, shape[axis] - x.shape[axis] - size]),
    ),
  concat: ({ attributes }, ...parts) => tf.concat(parts, attributes.axis),
  gather: (_, x, indices) => tf.gather(x, indices, 1),
  scatterAdd({ shape: [outer, count, inner] }, x, indices) {
    const sums = tf.scatterND(tf.expandDims(indices, 1), tf.transpose(x, [1, 0, 2]), [count, outer, inner]);
    return tf.transpose(sums, [1, 0, 2]);
  },
  replaceRows: (_, table, indices, rows) => tf.tensorScatterUpdate(table, tf.expandDims(indices, 1), rows),
  sum: ({ attributes }, x) => tf.sum(x, attributes.axes, true),
  max: ({ attributes }, x) => tf.max(x, attributes.axes, true),
  argMax: ({ attributes }, x) => tf.argMax(x, attributes.axis),
  topIndices: ({ attributes }, x) => tf.topk(x, attributes.count).indices,
  matMul: ({ attributes }, a, b) => tf.matMul(a, b, attributes.transposeA, attributes.transposeB),

  // The backends disagree on explicit padding, so it is applied before and cropped after.
  conv: ({ attributes }, x, filter) =>
    tf.conv2d(applyPadding(x, attributes), filter as tfjs.Tensor4D, attributes.strides, 'valid'),
  convTranspose({ attributes: { strides, padding }, shape }, y, filter) {
    const [batch, height, width, channels] = shape;
    const [top, bottom, left, right] = padding;
    const uncropped = tf.conv2dTranspose(
      y as tfjs.Tensor4D,
      filter as tfjs.Tensor4D,
      [batch, top + height + bottom, left + width + right, channels],
      strides,
      'valid',
    );
    return tf.slice(uncropped, [0, top, left, 0], shape);
  },
  convFilter: ({ attributes, shape }, x, dy) =>
    tf
      .engine()
      .runKernel<Tensor>(
        tf.Conv2DBackpropFilter,
        { x: applyPadding(x, attributes), dy },
        { strides: attributes.strides, pad: 'valid', dataFormat: 'NHWC', filterShape: shape },
      ),
};

function applyPadding(x: Tensor, { padding: [top, bottom, left, right] }: ConvolutionWindow): tfjs.Tensor4D {
  const none: [number, number] = [0, 0];
  return (top + bottom + left + right ? tf.pad(x, [none, [top, bottom], [left, right], none]) : x) as tfjs.Tensor4D;
}

/** Computes one primitive on tfjs's active backend. */
export function evaluate(node: Node<Evaluated>, inputs: Tensor[]): Tensor {
  const evaluation = (EVALUATIONS as Record<string, Evaluation<Operation> | undefined>)[node.op];
  return evaluation
    ? evaluation(node, ...inputs)
    : (tf[node.op as DirectOperation] as (...inputs: Tensor[]) => Tensor)(...inputs);
}
