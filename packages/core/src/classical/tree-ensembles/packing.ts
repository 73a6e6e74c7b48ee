/**
 * A row's gradient statistics are packed into one float64, so that adding a row to a bin is one addition. The integer
 * part is the weight (or hessian) in `weightUnit`s. The fractional part, whose sum over any rows stays within ±½, is the
 * gradient in `gradientUnit`s. Both are quantized so that every sum is exact, and so independent of its order.
 */
export interface PackedRows {
  statistics: Float64Array;
  weightUnit: number;
  gradientUnit: number;
}

/** Adding and subtracting this rounds to the nearest integer, faster than Math.round. */
const ROUNDING_CONSTANT = 1.5 * 2 ** 52;

const roundToInteger = (value: number): number => value + ROUNDING_CONSTANT - ROUNDING_CONSTANT;

/** The weight of packed statistics. Subtracting it leaves the gradient. */
export const unpackWeight: (packed: number) => number = roundToInteger;

export function packRows(gradients: Float64Array, weights: Float64Array): PackedRows {
  const rowCount = gradients.length;
  let gradientNorm = 0;
  let totalWeight = 0;
  let hasIntegerWeights = true;
  for (let row = 0; row < rowCount; row++) {
    gradientNorm += Math.abs(gradients[row]);
    totalWeight += weights[row];
    hasIntegerWeights &&= Number.isInteger(weights[row]);
  }
  // Integer weights use only the bits that they need; other weights use about half of the 52 mantissa bits.
  const weightUnit = hasIntegerWeights ? 1 : 2 ** Math.ceil(Math.log2(totalWeight) - 25);
  const gradientUnit = 4 * gradientNorm || 1;
  const levelCount = 2 ** (52 - Math.ceil(Math.log2(totalWeight / weightUnit + rowCount + 1)));
  const [weightScale, gradientScale, resolution] = [1 / weightUnit, levelCount / gradientUnit, 1 / levelCount];
  const statistics = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    statistics[row] =
      Math.max(1, roundToInteger(weights[row] * weightScale)) +
      roundToInteger(gradients[row] * gradientScale) * resolution;
  }
  return { statistics, weightUnit, gradientUnit };
}
