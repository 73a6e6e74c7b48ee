import { z } from 'zod';
import { axisToYear, yearToAxis, type DateRange, type OpenDateRange } from '../dates/years.js';
import { KalamosError } from '../error.js';

/** `count` bins of `step` years each. The first begins with the historical year `from`. */
export interface YearGrid {
  from: number;
  step: number;
  count: number;
}

export const yearGridSchema: z.ZodType<YearGrid> = z.object({
  from: z.int(),
  step: z.int().positive(),
  count: z.int().positive(),
});

/** A histogram over bins of `step` years, starting at the historical year `from`. The probabilities sum to 1. */
export interface DateDistribution {
  from: number;
  step: number;
  probabilities: number[];
}

/** The lower edge of bin `index` on the continuous year axis, on which the year y covers `yearToAxis(y) ± 0.5`. */
export function getBinEdge({ from, step }: Pick<YearGrid, 'from' | 'step'>, index: number): number {
  return yearToAxis(from) - 0.5 + index * step;
}

/**
 * The smallest grid that contains every bound of `ranges` and `margin` years (default 0) on both sides. Its bins are
 * `step` years wide (default 10), and aligned with the years 1, 1 + step, and so on.
 */
export function createYearGrid(
  ranges: readonly OpenDateRange[],
  { step = 10, margin = 0 }: { step?: number; margin?: number } = {},
): YearGrid {
  let [earliest, latest] = [Infinity, -Infinity];
  for (const year of ranges.flatMap(({ from, to }) => [from, to])) {
    if (year === undefined) continue;
    earliest = Math.min(earliest, yearToAxis(year));
    latest = Math.max(latest, yearToAxis(year));
  }
  if (!Number.isFinite(latest - earliest)) {
    throw new KalamosError('INVALID_INPUT', 'ranges must contain at least one date, and only finite years.');
  }
  const firstBin = Math.floor((earliest - margin - 1) / step);
  const lastBin = Math.floor((latest + margin - 1) / step);
  return { from: axisToYear(firstBin * step + 1), step, count: lastBin - firstBin + 1 };
}

/** The inverse CDF, as a position on the continuous year axis. The density is constant within a bin. */
export function computeDateQuantile(distribution: DateDistribution, quantile: number): number {
  const { probabilities } = distribution;
  let remaining = quantile;
  let lastNonzeroBin = 0;
  for (let bin = 0; bin < probabilities.length; bin++) {
    const probability = probabilities[bin];
    if (!(probability > 0)) continue;
    if (remaining <= probability) return getBinEdge(distribution, bin + remaining / probability);
    remaining -= probability;
    lastNonzeroBin = bin;
  }
  return getBinEdge(distribution, lastNonzeroBin + 1);
}

/** The CDF at a position on the continuous year axis. */
export function computeCdf(distribution: DateDistribution, position: number): number {
  const fractionalBin = (position - getBinEdge(distribution, 0)) / distribution.step;
  return distribution.probabilities.reduce(
    (sum, probability, bin) => sum + probability * Math.min(1, Math.max(0, fractionalBin - bin)),
    0,
  );
}

/** The probability that the date lies in a range of years, such as `{ to: 212 }`. */
export function probabilityOf(
  distribution: DateDistribution,
  { from = -Infinity, to = Infinity }: OpenDateRange,
): number {
  if (!Array.isArray(distribution?.probabilities)) {
    throw new KalamosError('INVALID_INPUT', 'distribution must be the { from, step, probabilities } of an estimate.');
  }
  return computeCdf(distribution, yearToAxis(to) + 0.5) - computeCdf(distribution, yearToAxis(from) - 0.5);
}

/** Temperature scaling: p ∝ p^(1 / temperature), normalized. A temperature above 1 flattens the distribution. */
export function applyTemperature(distribution: DateDistribution, temperature: number): DateDistribution {
  const { from, step, probabilities } = distribution;
  const powers = temperature === 1 ? probabilities : probabilities.map((value) => value ** (1 / temperature));
  const total = powers.reduce((sum, power) => sum + power, 0);
  if (!(total > 0 && total < Infinity)) {
    throw new KalamosError('INVALID_INPUT', `The probabilities of a date sum to ${total}; expected a positive number.`);
  }
  return { from, step, probabilities: powers.map((power) => power / total) };
}

/** The years that the bins of a distribution cover. */
export function getSupport(distribution: DateDistribution): DateRange {
  return { from: distribution.from, to: axisToYear(getBinEdge(distribution, distribution.probabilities.length) - 0.5) };
}

/** The grid that covers all the distributions at the finest of their resolutions. */
export function createCommonGrid(distributions: readonly DateDistribution[]): YearGrid {
  const step = distributions.reduce((min, distribution) => Math.min(min, distribution.step), Infinity);
  return createYearGrid(distributions.map(getSupport), { step });
}

/** The probability of each bin of `grid`, which must cover the distribution. */
export function rebinDistribution(distribution: DateDistribution, grid: YearGrid): number[] {
  const rebinned = Array<number>(grid.count).fill(0);
  const offset = (getBinEdge(distribution, 0) - getBinEdge(grid, 0)) / grid.step;
  const width = distribution.step / grid.step;
  distribution.probabilities.forEach((probability, sourceBin) => {
    const start = offset + sourceBin * width;
    const end = Math.min(grid.count, start + width);
    for (let bin = Math.floor(start); bin < end; bin++) {
      rebinned[bin] += (probability * (Math.min(end, bin + 1) - Math.max(start, bin))) / width;
    }
  });
  return rebinned;
}

/** The equally weighted mixture of the distributions. */
export function averageDistributions(distributions: readonly DateDistribution[]): DateDistribution {
  const grid = createCommonGrid(distributions);
  const probabilities = Array<number>(grid.count).fill(0);
  for (const distribution of distributions) {
    const rebinned = rebinDistribution(distribution, grid);
    for (let bin = 0; bin < grid.count; bin++) probabilities[bin] += rebinned[bin] / distributions.length;
  }
  return { from: grid.from, step: grid.step, probabilities };
}
