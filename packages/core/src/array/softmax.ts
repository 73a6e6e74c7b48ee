import { createZeros, type Float64Matrix, type NumericArray, type TypedArray } from './dense.js';

/**
 * Writes the softmax of `logits[start … end − 1]` to the same range of `output`, which may be `logits` itself, and
 * returns their log-sum-exp. The maximum is subtracted first, so that no exponential overflows.
 */
export function writeSoftmax(logits: ArrayLike<number>, start: number, end: number, output: Float64Array): number {
  let max = -Infinity;
  let total = 0;
  for (let index = start; index < end; index++) max = Math.max(max, logits[index]);
  for (let index = start; index < end; index++) total += output[index] = Math.exp(logits[index] - max);
  for (let index = start; index < end; index++) output[index] /= total;
  return max === -Infinity ? max : max + Math.log(total);
}

/** exp(xᵢ) / Σ exp(x) */
export function softmax(logits: ArrayLike<number>): Float64Array {
  const probabilities = new Float64Array(logits.length);
  writeSoftmax(logits, 0, logits.length, probabilities);
  return probabilities;
}

/** The softmax along the last axis. */
export function softmaxRows({ shape, data }: NumericArray<TypedArray>): Float64Matrix {
  const probabilities = createZeros(shape, 'float64');
  const classCount = shape.at(-1)!;
  for (let start = 0; start < data.length; start += classCount) {
    writeSoftmax(data, start, start + classCount, probabilities.data);
  }
  return probabilities;
}

/** log Σ exp(x), without overflow. */
export function logSumExp(values: ArrayLike<number>): number {
  return writeSoftmax(values, 0, values.length, new Float64Array(values.length));
}
