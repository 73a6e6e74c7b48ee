import { z } from 'zod';
import { formatRange, yearToAxis } from '../dates/years.js';
import { KalamosError } from '../error.js';
import { assertArray, describeType, parseOptions, type OptionsShape } from '../internal/index.js';
import { createCommonGrid, averageDistributions, rebinDistribution, type DateDistribution } from './distribution.js';
import { estimateDate } from './estimate.js';
import { createUndatedResult, isDated, type DateResult, type OptionalDateEstimate } from './result.js';

/**
 * With `'conflict'`, the sources disagree and the distribution is their average. With `'no-evidence'`, no source gave a
 * date and the distribution is uniform over the years that they cover.
 */
export type CombinedEstimate = DateResult<'conflict' | 'no-evidence'> & {
  /** The indices of the estimates that were combined. */
  used: number[];
};

export interface CombineOptions {
  /** The probability that a source is uninformative, as on a period that it was not trained on. Default 0.05. */
  doubt?: number;
}

const COMBINE_OPTIONS = z.strictObject({
  doubt: z.number().gt(0).lt(1).default(0.05),
} satisfies OptionsShape<CombineOptions>);

/**
 * The fraction of the shortest interval that all intervals must share. With less, the product would be a narrow peak
 * in the tails of its factors. Two calibrated normal sources of equal width fall below it with probability 0.08.
 */
const MIN_OVERLAP = 0.25;

/**
 * Combines independent estimates of one document, such as those of its hand and of its text. Estimates without a date
 * are ignored, and a single remaining one is returned unchanged.
 */
export function combineEstimates(
  estimates: readonly OptionalDateEstimate[],
  options?: CombineOptions,
): CombinedEstimate {
  const { doubt } = parseOptions('combineEstimates', COMBINE_OPTIONS, options);
  assertEstimates(estimates);
  const used = estimates.flatMap((estimate, index) => (isDated(estimate) ? [index] : []));
  const sources = used.map((index) => estimates[index]);
  if (sources.length === 0) {
    const { from, step, count } = createCommonGrid(estimates.map(({ distribution }) => distribution));
    const uniform = { from, step, probabilities: Array<number>(count).fill(1) };
    return { ...createUndatedResult('no-evidence', 'None of the estimates has a date.', uniform), used };
  }
  if (sources.length === 1) {
    const [{ year, interval, distribution }] = sources;
    return { status: 'dated', year: year!, interval, distribution, used };
  }
  const distributions = sources.map(({ distribution }) => distribution);
  const conflict = describeConflict(sources);
  if (conflict) return { ...createUndatedResult('conflict', conflict, averageDistributions(distributions)), used };
  return { status: 'dated', ...estimateDate(multiplyDistributions(distributions, doubt)), used };
}

function assertEstimates(estimates: readonly OptionalDateEstimate[]): void {
  assertArray('estimates', estimates);
  if (estimates.length === 0) throw new KalamosError('INVALID_INPUT', 'estimates is empty; expected at least one.');
  const index = estimates.findIndex((estimate) => !estimate?.interval || !estimate.distribution?.probabilities);
  if (index < 0) return;
  throw new KalamosError(
    'INVALID_INPUT',
    `estimates[${index}] must have an interval and a distribution; got ${describeType(estimates[index])}.`,
  );
}

/** The reason for a conflict, or undefined if the intervals overlap by at least `MIN_OVERLAP`. */
function describeConflict(sources: readonly OptionalDateEstimate[]): string | undefined {
  const intervals = sources.map(({ interval }) => interval);
  const earliest = intervals.reduce((best, interval) => (interval.to < best.to ? interval : best));
  const latest = intervals.reduce((best, interval) => (interval.from > best.from ? interval : best));
  const countYears = (from: number, to: number): number => Math.max(0, yearToAxis(to) - yearToAxis(from) + 1);
  const sharedYears = countYears(latest.from, earliest.to);
  const minWidth = intervals.reduce((min, { from, to }) => Math.min(min, countYears(from, to)), Infinity);
  const requiredYears = Math.ceil(MIN_OVERLAP * minWidth);
  if (sharedYears >= requiredYears) return undefined;
  return (
    `The intervals ${formatRange(earliest)} and ${formatRange(latest)} share ${sharedYears} years; ` +
    `agreement requires at least ${requiredYears}.`
  );
}

/**
 * A robust product of experts over n bins: p(t) ∝ Π ((1 − doubt) pᵢ(t) + doubt / n) − (doubt / n)^sources. The uniform
 * component keeps one source from vetoing another, and the last term removes the case in which all are uninformative.
 */
function multiplyDistributions(distributions: readonly DateDistribution[], doubt: number): DateDistribution {
  const grid = createCommonGrid(distributions);
  // Each factor is divided by doubt / n and accumulated in log space, so that many sources cannot overflow.
  const odds = (grid.count * (1 - doubt)) / doubt;
  const logProducts = Array<number>(grid.count).fill(0);
  for (const distribution of distributions) {
    for (const [bin, probability] of rebinDistribution(distribution, grid).entries()) {
      logProducts[bin] += Math.log1p(odds * probability);
    }
  }
  const max = Math.max(...logProducts);
  const probabilities = logProducts.map((logProduct) => Math.exp(logProduct - max) - Math.exp(-max));
  return { from: grid.from, step: grid.step, probabilities };
}
