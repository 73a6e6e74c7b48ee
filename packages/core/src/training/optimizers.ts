import { z } from 'zod';
import { parseOptions, type OptionsShape } from '../internal/index.js';
import { tf, type Tensor, type Tensors } from '../engine/index.js';

/** A rule for updating one weight. */
export interface Optimizer {
  /** Its hyperparameters. Optimizers with equal settings are interchangeable, and a checkpoint resumes only with equal ones. */
  settings: Record<string, number | string>;
  /** The names of its state arrays for each weight, which start as zeros. */
  slots: readonly string[];
  /** The numbers that change between steps. `step` counts from 1; `rateFactor` comes from the schedule. */
  scalars(step: number, rateFactor: number): Record<string, number>;
  /** The new `weight` and the new value of each slot. */
  update(current: Tensors, gradient: Tensor, scalars: Tensors): Tensors;
}

export interface AdamOptions {
  /** The peak learning rate. Default 1e-3. */
  learningRate?: number;
  /** Default 0.9. */
  beta1?: number;
  /** Default 0.999. */
  beta2?: number;
  /** Default 1e-8. */
  epsilon?: number;
  /** Default 0 for `adam` and 0.01 for `adamW`. */
  weightDecay?: number;
}

const ADAM_OPTIONS = z.strictObject({
  learningRate: z.number().nonnegative().default(1e-3),
  beta1: z.number().min(0).lt(1).default(0.9),
  beta2: z.number().min(0).lt(1).default(0.999),
  epsilon: z.number().nonnegative().default(1e-8),
  weightDecay: z.number().nonnegative().optional(),
} satisfies OptionsShape<AdamOptions>);

function parseAdamOptions(
  caller: string,
  options: AdamOptions | undefined,
  defaultDecay: number,
): Required<AdamOptions> {
  const { weightDecay = defaultDecay, ...others } = parseOptions(caller, ADAM_OPTIONS, options);
  return { ...others, weightDecay };
}

/** Kingma and Ba 2015. Weight decay is added to the gradient, as in PyTorch's `Adam`. */
export function adam(options?: AdamOptions): Optimizer {
  return createAdam('gradient', parseAdamOptions('adam', options, 0));
}

/** Loshchilov and Hutter 2019. Each step first shrinks the weight by learningRate · weightDecay. */
export function adamW(options?: AdamOptions): Optimizer {
  return createAdam('weight', parseAdamOptions('adamW', options, 0.01));
}

/**
 * The moments are kept as plain decayed sums, m = β₁ m + g and v = β₂ v + g². The factors that make them unbiased means,
 * a = (1 − β₁) / (1 − β₁ᵗ) and b = √((1 − β₂) / (1 − β₂ᵗ)), go into two scalars, which saves four passes over each weight:
 *
 *   rate · a m / (b √v + ε) = (rate · a / b) · m / (√v + ε / b)
 */
function createAdam(decays: 'gradient' | 'weight', options: Required<AdamOptions>): Optimizer {
  const { learningRate, beta1, beta2, epsilon, weightDecay } = options;
  return {
    settings: { name: 'adam', learningRate, beta1, beta2, epsilon, weightDecay, decays },
    slots: ['m', 'v'],
    scalars(step, rateFactor) {
      const rate = learningRate * rateFactor;
      const a = (1 - beta1) / (1 - beta1 ** step);
      const b = Math.sqrt((1 - beta2) / (1 - beta2 ** step));
      return { stepSize: (rate * a) / b, floor: epsilon / b, shrink: 1 - rate * weightDecay };
    },
    update({ weight, m, v }, lossGradient, { stepSize, floor, shrink }) {
      const decayTarget = weightDecay ? decays : undefined;
      const gradient = decayTarget === 'gradient' ? tf.add(lossGradient, tf.mul(weight, weightDecay)) : lossGradient;
      const newM = tf.add(tf.mul(m, beta1), gradient);
      const newV = tf.add(tf.mul(v, beta2), tf.square(gradient));
      const delta = tf.mul(tf.div(newM, tf.add(tf.sqrt(newV), floor)), stepSize);
      return { weight: tf.sub(decayTarget === 'weight' ? tf.mul(weight, shrink) : weight, delta), m: newM, v: newV };
    },
  };
}

/** Scales the gradients, if necessary, so that their global L2 norm is at most `limit`. */
export function clipByNorm(gradients: readonly Tensor[], limit: number): Tensor[] {
  const norm = tf.sqrt(tf.addN(gradients.map((gradient) => tf.sum(tf.square(gradient)))));
  const scale = tf.div(limit, tf.maximum(norm, limit));
  return gradients.map((gradient) => tf.mul(gradient, scale));
}
