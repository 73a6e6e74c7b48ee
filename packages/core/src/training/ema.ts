import { tf, type Tensor, type Tensors } from '../engine/index.js';
import { mapValues } from '../internal/index.js';

// An exponential moving average (EMA) of each trained weight is stored in the state beside it.

export function getEmaName(weightName: string): string {
  return `average:${weightName}`;
}

/** 1 − decay, with a warm-up that starts at 1 and so forgets the initial weights. `update` counts from 1. */
export function getEmaRate(decay: number, update: number): number {
  return Math.max(1 - decay, 10 / (update + 9));
}

export function updateEma(average: Tensor, weight: Tensor, rate: Tensor): Tensor {
  return tf.add(average, tf.mul(tf.sub(weight, average), rate));
}

/** Replaces each weight that has an average by that average. */
export function selectEmaWeights(state: Tensors): Tensors {
  return mapValues(state, (tensor, name) => state[getEmaName(name)] ?? tensor);
}
