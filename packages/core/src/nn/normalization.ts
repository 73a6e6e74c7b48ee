import { tf, type Tensor } from '../engine/index.js';
import { createConstantInitializer } from './initializers.js';
import type { Scope } from './scope.js';

/** Each layer returns (x − mean) / √(variance + ε) · scale + bias, per channel. The bias is stored as the weight `shift`. */

interface NormalizationOptions {
  /** Default 1e-5. */
  epsilon?: number;
  /** Default 1. With 0, a residual block starts as the identity. */
  initialScale?: number;
}

interface Moments {
  centered: Tensor;
  variance: Tensor;
}

/**
 * Over all axes but the last. Prediction uses running statistics, to which each training step contributes the fraction
 * `momentum` (default 0.1).
 */
export function batchNorm(scope: Scope, x: Tensor, options: NormalizationOptions & { momentum?: number } = {}): Tensor {
  const { momentum = 0.1 } = options;
  const channels = x.shape.slice(-1);
  const runningMean = scope.statistic('mean', channels, createConstantInitializer(0));
  const runningVariance = scope.statistic('variance', channels, createConstantInitializer(1));
  if (!scope.training) {
    // Two passes over x instead of three.
    const { gain, bias } = getAffineParameters(scope, channels, runningVariance, options);
    return tf.add(tf.mul(x, gain), tf.sub(bias, tf.mul(runningMean, gain)));
  }
  const axes = [...x.shape.keys()].slice(0, -1);
  const { mean, ...moments } = computeMoments(x, axes);
  const count = x.size / channels[0];
  const updateRunning = (running: Tensor, batch: Tensor): Tensor =>
    tf.add(tf.mul(running, 1 - momentum), tf.mul(tf.reshape(batch, channels), momentum));
  scope.update('mean', updateRunning(runningMean, mean));
  scope.update('variance', updateRunning(runningVariance, tf.mul(moments.variance, count / Math.max(count - 1, 1))));
  return normalize(scope, moments, options);
}

/** Over the last axis. */
export function layerNorm(scope: Scope, x: Tensor, options: NormalizationOptions = {}): Tensor {
  return normalize(scope, computeMoments(x, [x.rank - 1]), options);
}

/** Over the height and width of each image. */
export function instanceNorm(scope: Scope, x: Tensor, options: NormalizationOptions = {}): Tensor {
  return normalize(scope, computeMoments(x, [1, 2]), options);
}

function computeMoments(x: Tensor, axes: number[]): Moments & { mean: Tensor } {
  const mean = tf.mean(x, axes, true);
  const centered = tf.sub(x, mean);
  return { mean, centered, variance: tf.mean(tf.square(centered), axes, true) };
}

function normalize(scope: Scope, { centered, variance }: Moments, options: NormalizationOptions): Tensor {
  const { gain, bias } = getAffineParameters(scope, centered.shape.slice(-1), variance, options);
  return tf.add(tf.mul(centered, gain), bias);
}

function getAffineParameters(
  scope: Scope,
  channels: number[],
  variance: Tensor,
  { epsilon = 1e-5, initialScale = 1 }: NormalizationOptions,
): { gain: Tensor; bias: Tensor } {
  const scale = scope.weight('scale', channels, createConstantInitializer(initialScale));
  return {
    gain: tf.div(scale, tf.sqrt(tf.add(variance, epsilon))),
    bias: scope.weight('shift', channels, createConstantInitializer(0)),
  };
}
