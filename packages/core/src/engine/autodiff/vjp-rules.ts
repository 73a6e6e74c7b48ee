import { tf, type Tensor } from '../tf.js';
import type { Node, Operation } from '../ir/node.js';
import { addNode } from '../ir/builder.js';
import { broadcast, pad, reshape, slice, split, transpose } from '../ir/shape-ops.js';
import { conv, convFilter, convTranspose, maxPoolByWindows } from '../ir/window-ops.js';

/**
 * A vector–Jacobian product: maps the cotangent dy of a node y to the cotangent of each input. Each rule is made of
 * primitives, so derivatives of any order follow. A gradient may still have y's shape where the input was broadcast.
 */
type VjpRule<Op extends Operation> = (dy: Tensor, y: Node<Op>, ...inputs: Node[]) => (Tensor | undefined)[];

/** Primitives without an entry are constant almost everywhere, or not real-valued. */
export const VJP_RULES: { [Op in Operation]?: VjpRule<Op> } = {
  customGradient: (dy, y) => [undefined, ...y.attributes.gradient(dy)],

  neg: (dy) => [tf.neg(dy)],
  abs: (dy, _, x) => [tf.mul(dy, tf.sign(x))],
  exp: (dy, y) => [tf.mul(dy, y)],
  log: (dy, _, x) => [tf.div(dy, x)],
  sqrt: (dy, y) => [tf.div(dy, tf.mul(y, 2))],
  square: (dy, _, x) => [tf.mul(tf.mul(dy, 2), x)],
  sin: (dy, _, x) => [tf.mul(dy, tf.cos(x))],
  cos: (dy, _, x) => [tf.mul(tf.neg(dy), tf.sin(x))],
  tanh: (dy, y) => [tf.mul(dy, tf.sub(1, tf.square(y)))],
  sigmoid: (dy, y) => [tf.mul(dy, tf.mul(y, tf.sub(1, y)))],
  softplus: (dy, _, x) => [tf.mul(dy, tf.sigmoid(x))],
  erf: (dy, _, x) => [tf.mul(tf.mul(dy, 2 / Math.sqrt(Math.PI)), tf.exp(tf.neg(tf.square(x))))],
  // In terms of y rather than x: the next layer keeps y anyway, so x can be freed.
  relu: (dy, y) => [tf.mul(dy, tf.step(y))],
  leakyRelu: (dy, y, x) => [tf.mul(dy, tf.step(x, y.attributes.alpha))],

  add: (dy) => [dy, dy],
  sub: (dy, _, _a, b) => [dy, tf.neg(sumToShape(dy, b.shape))],
  mul: (dy, _, a, b) => [tf.mul(dy, b), tf.mul(dy, a)],
  div: (dy, y, _, b) => [tf.div(dy, b), tf.div(sumToShape(tf.mul(dy, y), b.shape), tf.neg(b))],
  pow: (dy, y, a, b) => [tf.mul(dy, tf.mul(b, tf.pow(a, tf.sub(b, 1)))), tf.mul(dy, tf.mul(y, tf.log(a)))],
  maximum: (dy, _, a, b) => routeGradient(dy, tf.greaterEqual(a, b)),
  minimum: (dy, _, a, b) => routeGradient(dy, tf.greaterEqual(b, a)),
  where: (dy, _, condition) => [undefined, ...routeGradient(dy, condition)],

  reshape: (dy, _, x) => [reshape(dy, x.shape)],
  broadcast: (dy) => [dy],
  transpose: (dy, y) => [transpose(dy, tf.backend_util.getUndoAxesPermutation(y.attributes.order))],
  slice: (dy, y, x) => [pad(dy, y.attributes.begin, x.shape)],
  pad: (dy, y, x) => [slice(dy, y.attributes.before, x.shape)],
  concat(dy, { attributes: { axis } }, ...parts) {
    const sizes = parts.map(({ shape }) => shape[axis]);
    return split(dy, axis, sizes);
  },
  gather: (dy, _, x, indices) => [addNode('scatterAdd', [dy, indices], {}, x.shape)],
  scatterAdd: (dy, _, x, indices) => [addNode('gather', [dy, indices], {}, x.shape)],
  replaceRows: (dy, _, _table, indices, rows) => [
    addNode('replaceRows', [dy, indices, tf.zerosLike(rows)], {}, dy.shape),
    undefined,
    tf.gather(dy, indices),
  ],

  sum: (dy, _, x) => [broadcast(dy, x.shape)],
  // Equal maxima share the gradient.
  max(dy, y, x) {
    const isMaximum = tf.cast(tf.equal(x, y), 'float32');
    return [tf.mul(isMaximum, tf.div(dy, tf.sum(isMaximum, y.attributes.axes, true)))];
  },
  // Inside a traced function, tf.grad is this differentiation.
  maxPool: (dy, y, x) => [tf.grad(() => maxPoolByWindows(y))(x, dy)],
  softmax: (dy, y) => [tf.mul(y, tf.sub(dy, tf.sum(tf.mul(dy, y), -1, true)))],

  matMul: (dy, { attributes: { transposeA, transposeB } }, a, b) => [
    transposeA ? tf.matMul(b, dy, transposeB, true) : tf.matMul(dy, b, false, !transposeB),
    transposeB ? tf.matMul(dy, a, true, transposeA) : tf.matMul(a, dy, !transposeA, false),
  ],
  // The three are the partial derivatives of one trilinear form in image, filter and output.
  conv: (dy, { attributes }, x, filter) => [
    convTranspose(dy, filter, attributes, x.shape),
    convFilter(x, dy, attributes, filter.shape),
  ],
  convTranspose: (dx, { attributes }, y, filter) => [
    conv(dx, filter, attributes),
    convFilter(dx, y, attributes, filter.shape),
  ],
  convFilter: (dFilter, { attributes }, x, y) => [
    convTranspose(y, dFilter, attributes, x.shape),
    conv(x, dFilter, attributes),
  ],
};

/** Sums over the axes along which `shape` was broadcast. */
export function sumToShape(x: Tensor, shape: number[]): Tensor {
  return reshape(tf.sum(x, tf.backend_util.getReductionAxes(shape, x.shape), true), shape);
}

/** Sends dy to the first input where the condition holds, and to the second elsewhere. */
function routeGradient(dy: Tensor, condition: Tensor): Tensor[] {
  const first = tf.mul(dy, tf.cast(condition, 'float32'));
  return [first, tf.sub(dy, first)];
}
