import type { Tensor4D } from '@tensorflow/tfjs-core';
import { KalamosError } from '../error.js';
import { drawUniform, tf, type Tensor } from '../engine/index.js';
import { createUniformInitializer, type Initializer } from './initializers.js';
import type { Scope } from './scope.js';

/** Images are [batch, height, width, channels]. */

interface LinearOptions {
  /** Default true. */
  bias?: boolean;
  /** Default: uniform in ±1/√fanIn, as in PyTorch. */
  initializer?: Initializer;
  /** Default: the same range. */
  biasInitializer?: Initializer;
}

export interface DenseOptions extends LinearOptions {
  units: number;
}

export interface ConvolutionOptions extends LinearOptions {
  channels: number;
  /** One side, or [height, width]. Default 3. */
  size?: number | [number, number];
  /** Default 1. */
  stride?: number | [number, number];
  /** Zeros on every side. The default, `'same'`, is half the filter on each, as in PyTorch; `'valid'` is none. */
  padding?: 'same' | 'valid' | number;
}

/** x [..., inputs] → [..., units]. The weight is [units, inputs], the layout that the onnx backend reads fastest. */
export function dense(scope: Scope, x: Tensor, options: DenseOptions): Tensor {
  const inputCount = x.shape[x.rank - 1];
  const weight = scope.weight(
    'weight',
    [options.units, inputCount],
    options.initializer ?? createFanInInitializer(inputCount),
  );
  return addBias(scope, tf.matMul(x, weight, false, true), inputCount, options);
}

export function conv2d(scope: Scope, x: Tensor, options: ConvolutionOptions): Tensor {
  const { channels, size = 3, stride = 1, padding = 'same' } = options;
  const [rows, columns] = toPair(size);
  const fanIn = rows * columns * x.shape[3];
  const filter = scope.weight(
    'filter',
    [rows, columns, x.shape[3], channels],
    options.initializer ?? createFanInInitializer(fanIn),
  );
  const y = tf.conv2d(x as Tensor4D, filter as Tensor4D, stride, getExplicitPadding(padding, rows, columns));
  return addBias(scope, y, fanIn, options);
}

/** The adjoint of `conv2d`. With `'same'` padding, it multiplies the height and width by the stride. */
export function conv2dTranspose(scope: Scope, x: Tensor, options: ConvolutionOptions): Tensor {
  const { channels, size = 3, stride = 1, padding = 'same' } = options;
  const [sides, strides] = [toPair(size), toPair(stride)];
  const fanIn = sides[0] * sides[1] * channels;
  const filter = scope.weight(
    'filter',
    [...sides, channels, x.shape[3]],
    options.initializer ?? createFanInInitializer(fanIn),
  );
  const [height, width] = [0, 1].map((axis) =>
    padding === 'same'
      ? x.shape[axis + 1] * strides[axis]
      : (x.shape[axis + 1] - 1) * strides[axis] + sides[axis] - (padding === 'valid' ? 0 : 2 * padding),
  );
  const pad = getExplicitPadding(padding, ...sides);
  const y = tf.conv2dTranspose(x as Tensor4D, filter as Tensor4D, [x.shape[0], height, width, channels], stride, pad);
  return addBias(scope, y, fanIn, options);
}

/** Pooling before a ReLU gives the same as after it, with a quarter of the work for the ReLU. */
export function maxPool(x: Tensor, size: number | [number, number] = 2): Tensor {
  return tf.maxPool(x as Tensor4D, size, size, 'valid');
}

export function averagePool(x: Tensor, size: number | [number, number] = 2): Tensor {
  return tf.avgPool(x as Tensor4D, size, size, 'valid');
}

/** [batch, ...] → [batch, features] */
export function flatten(x: Tensor): Tensor {
  return tf.reshape(x, [x.shape[0], -1]);
}

/** In training, zeroes each value with probability `rate` and scales the rest by 1 / (1 − rate). */
export function dropout(scope: Scope, x: Tensor, { rate }: { rate: number }): Tensor {
  if (!(rate >= 0 && rate < 1)) {
    throw new KalamosError('INVALID_OPTION', `The dropout rate is ${rate}; expected at least 0 and less than 1.`);
  }
  if (!scope.training || rate === 0) return x;
  return tf.mul(x, tf.div(tf.step(tf.sub(drawUniform(x.shape), rate)), 1 - rate));
}

/** x Φ(x), exactly. */
export function gelu(x: Tensor): Tensor {
  return tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1));
}

function addBias(scope: Scope, x: Tensor, fanIn: number, { bias = true, biasInitializer }: LinearOptions): Tensor {
  return bias
    ? tf.add(x, scope.weight('bias', x.shape.slice(-1), biasInitializer ?? createFanInInitializer(fanIn)))
    : x;
}

function createFanInInitializer(fanIn: number): Initializer {
  return createUniformInitializer(1 / Math.sqrt(fanIn));
}

function toPair(value: number | [number, number]): [number, number] {
  return typeof value === 'number' ? [value, value] : value;
}

type Sides = [number, number];

function getExplicitPadding(
  padding: 'same' | 'valid' | number,
  rows: number,
  columns: number,
): [Sides, Sides, Sides, Sides] {
  const sides = (size: number): Sides =>
    padding === 'same' ? [Math.floor((size - 1) / 2), Math.floor(size / 2)] : toPair(padding === 'valid' ? 0 : padding);
  return [[0, 0], sides(rows), sides(columns), [0, 0]];
}
