import { assertPaired } from './validation.js';

function computeMeanLoss(
  actual: ArrayLike<number>,
  predicted: ArrayLike<number>,
  loss: (error: number) => number,
): number {
  assertPaired(actual, predicted);
  let sum = 0;
  for (let index = 0; index < actual.length; index++) sum += loss(predicted[index] - actual[index]);
  return sum / actual.length;
}

export function meanAbsoluteError(actual: ArrayLike<number>, predicted: ArrayLike<number>): number {
  return computeMeanLoss(actual, predicted, Math.abs);
}

export function meanSquaredError(actual: ArrayLike<number>, predicted: ArrayLike<number>): number {
  return computeMeanLoss(actual, predicted, (error) => error * error);
}

/** 1 − MSE / variance of the true values. If those are constant: 1 for exact predictions, and otherwise 0. */
export function rSquared(actual: ArrayLike<number>, predicted: ArrayLike<number>): number {
  const error = meanSquaredError(actual, predicted);
  const mean = Float64Array.from(actual).reduce((sum, value) => sum + value, 0) / actual.length;
  const variance = meanSquaredError(actual, new Float64Array(actual.length).fill(mean));
  return variance > 0 ? 1 - error / variance : Number(error === 0);
}
