import { KalamosError } from '../error.js';
import { isSameShape } from '../engine/arrays.js';
import { stopGradient, tf, type Tensor } from '../engine/index.js';

/** Each loss is a scalar: the mean over the batch or, given `weights` [batch], the weighted mean. */

export interface LossOptions {
  weights?: Tensor;
}

export function meanSquaredLoss(predicted: Tensor, targets: Tensor, options: LossOptions = {}): Tensor {
  return reduceBatch(tf.square(tf.sub(predicted, checkTargetShape(predicted, targets))), options);
}

export function meanAbsoluteLoss(predicted: Tensor, targets: Tensor, options: LossOptions = {}): Tensor {
  return reduceBatch(tf.abs(tf.sub(predicted, checkTargetShape(predicted, targets))), options);
}

/** e²/2 within `delta` (default 1) of the target, and linear beyond. */
export function huberLoss(predicted: Tensor, targets: Tensor, options: LossOptions & { delta?: number } = {}): Tensor {
  const error = tf.abs(tf.sub(predicted, checkTargetShape(predicted, targets)));
  const quadratic = tf.minimum(error, options.delta ?? 1);
  return reduceBatch(tf.mul(quadratic, tf.sub(error, tf.mul(quadratic, 0.5))), options);
}

/**
 * −Σ target · log softmax(logits), for logits [batch, classes]. Targets are int32 classes [batch] or distributions
 * [batch, classes]; `smoothing` (default 0) is the label smoothing.
 */
export function crossEntropyLoss(
  logits: Tensor,
  targets: Tensor,
  options: LossOptions & { smoothing?: number } = {},
): Tensor {
  const { smoothing = 0 } = options;
  const classCount = logits.shape[logits.rank - 1];
  const distributions = checkTargetShape(
    logits,
    targets.dtype === 'int32' ? tf.oneHot(targets, classCount, 1, 0, 'float32') : targets,
  );
  const smoothed = smoothing ? tf.add(tf.mul(distributions, 1 - smoothing), smoothing / classCount) : distributions;
  return reduceBatch(tf.neg(tf.sum(tf.mul(smoothed, logSoftmax(logits)), -1)), options);
}

/** The cross-entropy of sigmoid(logits), as softplus(z) − t z. */
export function binaryCrossEntropyLoss(logits: Tensor, targets: Tensor, options: LossOptions = {}): Tensor {
  return reduceBatch(tf.sub(tf.softplus(logits), tf.mul(logits, checkTargetShape(logits, targets))), options);
}

/** Over the last axis. */
export function logSoftmax(logits: Tensor): Tensor {
  const shifted = tf.sub(logits, stopGradient(tf.max(logits, -1, true)));
  return tf.sub(shifted, tf.log(tf.sum(tf.exp(shifted), -1, true)));
}

/** Broadcasting [n, 1] against [n] would compare every prediction with every target, and still train. */
function checkTargetShape(predicted: Tensor, targets: Tensor): Tensor {
  if (isSameShape(predicted.shape, targets.shape)) return targets;
  throw new KalamosError(
    'INVALID_INPUT',
    `The loss got predictions of shape [${predicted.shape.join(', ')}] and targets of [${targets.shape.join(', ')}].`,
  );
}

function reduceBatch(losses: Tensor, { weights }: LossOptions): Tensor {
  if (!weights) return tf.mean(losses);
  const exampleLosses = tf.mean(tf.reshape(losses, [losses.shape[0], -1]), 1);
  // If all weights are 0, the loss is 0.
  return tf.div(
    tf.sum(tf.mul(exampleLosses, checkTargetShape(exampleLosses, weights))),
    tf.maximum(tf.sum(weights), 1e-20),
  );
}
