import { writeSoftmax } from '../../array/index.js';

/** A class index, or a probability for each class. */
export type ClassTarget = number | Float64Array;

/**
 * Returns weight × (−Σ target · log softmax(logits)) for one sample, and overwrites `logits` with the gradient of that
 * loss, which is weight × (softmax(logits) − target).
 */
export function backpropagateCrossEntropy(logits: Float64Array, target: ClassTarget, weight: number = 1): number {
  const isIndex = typeof target === 'number';
  let targetLogit = isIndex ? logits[target] : 0;
  if (!isIndex) for (let index = 0; index < logits.length; index++) targetLogit += target[index] * logits[index];
  const logSumExp = writeSoftmax(logits, 0, logits.length, logits);
  for (let index = 0; index < logits.length; index++) {
    logits[index] = weight * (logits[index] - (isIndex ? Number(index === target) : target[index]));
  }
  return weight * (logSumExp - targetLogit);
}
