import { z } from 'zod';
import { assertSameLength, assertUnitInterval, parseOptions } from '../internal/index.js';

/** A plain or typed array of numbers. */
export type Numbers = ArrayLike<number>;

export function sum(values: Numbers): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** NaN for no values. */
export function mean(values: Numbers): number {
  return sum(values) / values.length;
}

const VARIANCE_OPTIONS = z.strictObject({ ddof: z.literal([0, 1]).default(1) });

/** Σ (x − mean)² / (n − ddof). `ddof` is 1 (a sample) by default and 0 for a population. NaN when n ≤ ddof. */
export function variance(values: Numbers, options?: { ddof?: 0 | 1 }): number {
  const { ddof } = parseOptions('variance', VARIANCE_OPTIONS, options);
  if (values.length <= ddof) return NaN;
  const center = mean(values);
  let squares = 0;
  for (let index = 0; index < values.length; index++) squares += (values[index] - center) ** 2;
  return squares / (values.length - ddof);
}

export function standardDeviation(values: Numbers, options?: { ddof?: 0 | 1 }): number {
  return Math.sqrt(variance(values, options));
}

/** Interpolates linearly between order statistics, as NumPy does by default. NaN for no values, or if any is NaN. */
export function quantile(values: Numbers, probability: number): number {
  assertUnitInterval('probability', probability);
  const sorted = Float64Array.from(values).sort();
  const last = sorted.length - 1;
  if (last < 0 || Number.isNaN(sorted[last])) return NaN;
  const position = probability * last;
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  return below === above ? below : below + (above - below) * (position % 1);
}

export function median(values: Numbers): number {
  return quantile(values, 0.5);
}

/** Ranks from 1; tied values get their average rank. */
export function computeRanks(values: Numbers): number[] {
  const order = Array.from(values, (_, index) => index).sort((a, b) => values[a] - values[b]);
  const result = new Array<number>(order.length);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let position = start; position < end; position++) result[order[position]] = (start + end + 1) / 2;
  }
  return result;
}

const isConstant = (values: Numbers): boolean => Array.prototype.every.call(values, (value) => value === values[0]);

/** Pearson's r. NaN if either side is constant. */
export function correlation(x: Numbers, y: Numbers): number {
  assertSameLength({ x, y });
  // Tested directly: the mean of equal values may round, which would leave a spurious variance.
  if (isConstant(x) || isConstant(y)) return NaN;
  const [centerX, centerY] = [mean(x), mean(y)];
  let products = 0;
  let squaresX = 0;
  let squaresY = 0;
  for (let index = 0; index < x.length; index++) {
    products += (x[index] - centerX) * (y[index] - centerY);
    squaresX += (x[index] - centerX) ** 2;
    squaresY += (y[index] - centerY) ** 2;
  }
  return Math.max(-1, Math.min(1, products / Math.sqrt(squaresX * squaresY)));
}
