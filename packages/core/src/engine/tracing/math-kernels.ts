import type * as tfjs from '@tensorflow/tfjs-core';
import { countElements } from '../../array/index.js';
import { KalamosError } from '../../error.js';
import { tf, type Tensor, type Tensors } from '../tf.js';
import type { BinaryOperation, DataType, UnaryOperation } from '../ir/node.js';
import { addNode } from '../ir/builder.js';
import { traceEinsum } from './einsum.js';
import { normalizeAxes } from './shape-kernels.js';
import { broadcast, constant, reshape } from '../ir/shape-ops.js';

const LOG1P_SERIES_RADIUS = 0.05;

type Kernel = (inputs: Tensors) => Tensor;

function createUnaryKernel(op: UnaryOperation): Kernel {
  return ({ x }) => addNode(op, [op === 'logicalNot' || op === 'neg' || op === 'abs' ? x : toFloat(x)], {}, x.shape);
}

function createBinaryKernel(op: BinaryOperation, dtype?: DataType): Kernel {
  return ({ a, b }) => addNode(op, [a, b], {}, tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape), dtype);
}

function toFloat(x: Tensor): Tensor {
  return tf.cast(x, 'float32');
}

function createReductionKernel(op: 'sum' | 'max') {
  return ({ x }: Tensors, { axis, keepDims }: tfjs.SumAttrs): Tensor => {
    const axes = normalizeAxes(x, axis).toSorted((a, b) => a - b);
    const keptShape = x.shape.map((size, index) => (axes.includes(index) ? 1 : size));
    const reduced = countElements(keptShape) === x.size ? x : addNode(op, [x], { axes }, keptShape);
    return reshape(reduced, keepDims ? keptShape : x.shape.filter((_, index) => !axes.includes(index)));
  };
}

/** tfjs's kernels for arithmetic, as primitives. */
export const mathKernels = {
  Neg: createUnaryKernel('neg'),
  Abs: createUnaryKernel('abs'),
  Sign: createUnaryKernel('sign'),
  Floor: createUnaryKernel('floor'),
  Exp: createUnaryKernel('exp'),
  Log: createUnaryKernel('log'),
  Sqrt: createUnaryKernel('sqrt'),
  Square: createUnaryKernel('square'),
  Sin: createUnaryKernel('sin'),
  Cos: createUnaryKernel('cos'),
  Tanh: createUnaryKernel('tanh'),
  Sigmoid: createUnaryKernel('sigmoid'),
  Softplus: createUnaryKernel('softplus'),
  Erf: createUnaryKernel('erf'),
  Relu: createUnaryKernel('relu'),
  Relu6: ({ x }: Tensors): Tensor => tf.minimum(tf.relu(x), 6),
  /** Near 0, rounding 1 + x would lose x, so five terms of the Taylor series are used. */
  Log1p({ x }: Tensors): Tensor {
    const clipped = tf.clipByValue(toFloat(x), -LOG1P_SERIES_RADIUS, LOG1P_SERIES_RADIUS);
    const series = [5, 4, 3, 2, 1].reduce<Tensor>(
      (tail, power) => tf.mul(clipped, tf.sub(1 / power, tail)),
      tf.scalar(0),
    );
    return tf.where(tf.equal(clipped, x), series, tf.log(tf.add(toFloat(x), 1)));
  },
  FusedBatchNorm({ x, mean, variance, scale, offset }: Tensors, { varianceEpsilon }: tfjs.FusedBatchNormAttrs): Tensor {
    const normalized = tf.div(tf.sub(x, mean), tf.sqrt(tf.add(variance, varianceEpsilon)));
    const scaled = scale ? tf.mul(normalized, scale) : normalized;
    return offset ? tf.add(scaled, offset) : scaled;
  },
  Rsqrt: ({ x }: Tensors): Tensor => tf.div(1, tf.sqrt(x)),
  Reciprocal: ({ x }: Tensors): Tensor => tf.div(1, toFloat(x)),
  LeakyRelu: ({ x }: Tensors, { alpha }: tfjs.LeakyReluAttrs): Tensor =>
    addNode('leakyRelu', [toFloat(x)], { alpha }, x.shape),
  Elu: ({ x }: Tensors): Tensor => tf.add(tf.relu(x), tf.sub(tf.exp(tf.minimum(x, 0)), 1)),
  Step({ x }: Tensors, { alpha }: tfjs.StepAttrs): Tensor {
    const step = createUnaryKernel('step')({ x });
    return alpha === 0 ? step : tf.add(tf.mul(step, 1 - alpha), alpha);
  },
  ClipByValue: ({ x }: Tensors, { clipValueMin, clipValueMax }: tfjs.ClipByValueAttrs): Tensor =>
    tf.cast(tf.minimum(tf.maximum(x, clipValueMin), clipValueMax), x.dtype),

  Add: createBinaryKernel('add'),
  Sub: createBinaryKernel('sub'),
  Multiply: createBinaryKernel('mul'),
  RealDiv: createBinaryKernel('div'),
  Pow: createBinaryKernel('pow'),
  Maximum: createBinaryKernel('maximum'),
  Minimum: createBinaryKernel('minimum'),
  AddN: (terms: Tensor[]): Tensor => terms.reduce((sum, term) => tf.add(sum, term)),
  SquaredDifference: ({ a, b }: Tensors): Tensor => tf.square(tf.sub(a, b)),

  Greater: createBinaryKernel('greater', 'bool'),
  GreaterEqual: createBinaryKernel('greaterEqual', 'bool'),
  Equal: createBinaryKernel('equal', 'bool'),
  Less: ({ a, b }: Tensors): Tensor => tf.greater(b, a),
  LessEqual: ({ a, b }: Tensors): Tensor => tf.greaterEqual(b, a),
  NotEqual: ({ a, b }: Tensors): Tensor => tf.logicalNot(tf.equal(a, b)),
  LogicalNot: createUnaryKernel('logicalNot'),
  LogicalAnd: createBinaryKernel('logicalAnd'),
  LogicalOr: createBinaryKernel('logicalOr'),
  Select({ condition, t, e }: Tensors): Tensor {
    const [whenTrue, whenFalse] = tf.tensor_util.makeTypesMatch(t, e);
    return addNode('where', [condition, whenTrue, whenFalse], {}, t.shape, whenTrue.dtype as DataType);
  },

  Sum: createReductionKernel('sum'),
  Max: (inputs: Tensors, { reductionIndices, keepDims }: tfjs.MaxAttrs): Tensor =>
    createReductionKernel('max')(inputs, { axis: reductionIndices, keepDims }),
  Min: ({ x }: Tensors, { axis, keepDims }: tfjs.MinAttrs): Tensor => tf.neg(tf.max(tf.neg(x), axis, keepDims)),
  Mean({ x }: Tensors, { axis, keepDims }: tfjs.MeanAttrs): Tensor {
    const sum = tf.sum(toFloat(x), axis, keepDims);
    return tf.div(sum, x.size / sum.size);
  },
  ArgMax({ x }: Tensors, attrs: tfjs.ArgMaxAttrs): Tensor {
    const [axis] = normalizeAxes(x, attrs.axis);
    return addNode('argMax', [x], { axis }, x.shape.toSpliced(axis, 1), 'int32');
  },
  TopK({ x }: Tensors, { k: count }: tfjs.TopKAttrs): Tensor[] {
    const indices = addNode('topIndices', [toFloat(x)], { count }, x.shape.with(-1, count), 'int32');
    const rowStarts = tf.reshape(tf.range(0, x.size, x.shape.at(-1), 'int32'), x.shape.with(-1, 1));
    return [tf.gather(reshape(x, [x.size]), tf.add(indices, rowStarts)), indices];
  },
  Softmax: ({ logits }: Tensors): Tensor => addNode('softmax', [logits], {}, logits.shape),

  /** A product with a triangular matrix of ones, which is efficient for the short axes of date distributions. */
  Cumsum({ x }: Tensors, { axis, exclusive, reverse }: tfjs.CumsumAttrs): Tensor {
    const [scanAxis] = normalizeAxes(x, axis);
    const length = x.shape[scanAxis];
    const triangle = new Float32Array(length ** 2).map((_, index) => {
      const distance = ((index % length) - Math.floor(index / length)) * (reverse ? -1 : 1);
      return distance >= (exclusive ? 1 : 0) ? 1 : 0;
    });
    const permutation = x.shape.map((_, index) =>
      index === scanAxis ? x.rank - 1 : index === x.rank - 1 ? scanAxis : index,
    );
    const swapped = tf.transpose(toFloat(x), permutation);
    const sums = tf.matMul(tf.reshape(swapped, [-1, length]), constant(triangle, [length, length]));
    return tf.cast(tf.transpose(reshape(sums, swapped.shape), permutation), x.dtype);
  },

  Einsum: (operands: Tensor[], { equation }: tfjs.EinsumAttrs): Tensor => traceEinsum(equation, operands),

  BatchMatMul({ a, b }: Tensors, { transposeA, transposeB }: tfjs.BatchMatMulAttrs): Tensor {
    const [rows, innerA] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
    const [innerB, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
    if (a.rank < 2 || b.rank < 2 || innerA !== innerB) {
      throw new KalamosError('INVALID_INPUT', `matMul cannot multiply [${a.shape.join()}] by [${b.shape.join()}].`);
    }
    const batchShape = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
    const multiply = (left: Tensor, right: Tensor, shape: number[]): Tensor =>
      reshape(addNode('matMul', [left, right], { transposeA, transposeB }, shape), [...batchShape, rows, columns]);
    if (batchShape.length === 0) return multiply(a, b, [rows, columns]);
    if (b.rank === 2 && !transposeA)
      return multiply(tf.reshape(a, [-1, innerA]), b, [countElements(batchShape) * rows, columns]);
    const flattenBatch = (x: Tensor): Tensor =>
      reshape(broadcast(x, [...batchShape, ...x.shape.slice(-2)]), [countElements(batchShape), ...x.shape.slice(-2)]);
    return multiply(flattenBatch(a), flattenBatch(b), [countElements(batchShape), rows, columns]);
  },
};
