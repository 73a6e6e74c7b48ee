import { isSameShape } from '../arrays.js';
import { hasOp, type Node } from '../ir/node.js';
import { addNode } from '../ir/builder.js';
import { broadcast, reshape } from '../ir/shape-ops.js';
import { tf, type Tensor } from '../tf.js';

/**
 * ONNX Runtime's inner loops run along the last axis, and over a few channels loop overhead dominates.
 * These rewrites treat a narrow image [n, h, w, c] as [n, h, w · c], so that the loops run along whole rows.
 */

const MAX_CHANNELS = 16;
const MIN_SIDE = 8;

function isNarrowImage({ rank, shape, dtype }: Tensor): boolean {
  return dtype === 'float32' && rank === 4 && shape[3] <= MAX_CHANNELS && Math.min(shape[1], shape[2]) >= MIN_SIDE;
}

function flattenRows(images: Tensor): Tensor {
  const [batch, height, width, channels] = images.shape;
  return reshape(images, [batch, height, width * channels]);
}

/** An image with a value for each channel, such as a bias: those values are repeated to the length of a row. */
export function flattenChannelArithmetic(node: Node): Tensor | undefined {
  const { op, inputs, attributes, shape } = node;
  const operandIndex = inputs.findIndex((input) => !isSameShape(input.shape, shape));
  if (!isNarrowImage(node) || shape[3] === 1 || operandIndex < 0 || inputs.some((input) => hasOp(input, 'broadcast')))
    return undefined;
  const [images, values] = [inputs[1 - operandIndex], inputs[operandIndex]];
  const isPerChannel = values.shape.at(-1) === shape[3] && values.shape.slice(-3, -1).every((size) => size === 1);
  if (!isPerChannel || !isSameShape(images.shape, shape)) return undefined;
  const row = flattenRows(broadcast(values, [values.size / shape[3], 1, shape[2], shape[3]]));
  const rows = flattenRows(images);
  return reshape(addNode(op, [rows, rows].with(operandIndex, row), attributes, rows.shape), shape);
}

/** A sum over the pixels of each image, or of all: down the columns as a product with ones, and then along one row. */
export function flattenSpatialSum({ inputs: [x], attributes: { axes }, shape }: Node<'sum'>): Tensor | undefined {
  if (!isNarrowImage(x) || !['1,2', '0,1,2'].includes(axes.join())) return undefined;
  const [batch, height, width, channels] = x.shape;
  const columns = tf.matMul(tf.ones([1, height]), flattenRows(x));
  return reshape(tf.sum(reshape(columns, [batch, 1, width, channels]), axes), shape);
}
