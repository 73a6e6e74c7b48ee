import { getAxisMidpoint, axisToYear, yearToAxis, type DateRange } from '../dates/years.js';
import { assertPaired } from '../evaluation/validation.js';
import {
  bootstrapInterval,
  mean,
  median,
  type BootstrapOptions,
  type ConfidenceInterval,
} from '../statistics/index.js';
import { getScoredYear, type OptionalDateEstimate } from './result.js';

/** Scores of the documents whose true midpoint falls in one century. */
export interface CenturyScores {
  /** 2 is 101–200 CE and −1 is 100–1 BCE. */
  century: number;
  count: number;
  mae: number;
  coverage: number;
  /** The mean number of years in an interval. */
  width: number;
}

/** Errors are in years, with 95% bootstrap intervals. */
export interface DateScores {
  count: number;
  /** The mean distance from the estimate to the midpoint of the true range. */
  mae: ConfidenceInterval;
  medianError: number;
  /** The mean distance from the estimate to the true range, which is 0 inside it. */
  distance: ConfidenceInterval;
  /** The fraction of intervals that contain the true midpoint. */
  coverage: number;
  /** The mean number of years in an interval. */
  width: number;
  /** The documents dated to one year, if there are any. */
  exact?: Omit<CenturyScores, 'century'>;
  /** The scores of a constant prediction. */
  baseline: { year: number; mae: number; distance: number };
  byCentury: CenturyScores[];
}

export interface ScoreOptions extends Pick<BootstrapOptions, 'groups' | 'resamples' | 'seed'> {
  /** The constant prediction: the median year of the training dates. Default that of the true dates. */
  baselineYear?: number;
}

/** Years from an estimate to the midpoint of the true range. */
export function computeMidpointError(year: number, truth: DateRange): number {
  return Math.abs(yearToAxis(year) - getAxisMidpoint(truth));
}

/** Years from an estimate to the nearer end of the true range, or 0 inside it. */
function computeDistanceToRange(year: number, { from, to }: DateRange): number {
  return Math.max(0, yearToAxis(from) - yearToAxis(year), yearToAxis(year) - yearToAxis(to));
}

/** The median of the ranges' midpoints. */
export function computeMedianYear(ranges: readonly DateRange[]): number {
  return axisToYear(median(ranges.map(getAxisMidpoint)));
}

function getCentury(range: DateRange): number {
  const year = axisToYear(getAxisMidpoint(range));
  return Math.sign(year) * Math.ceil(Math.abs(year) / 100);
}

/** Scores estimates against the true ranges, beside a constant baseline. An abstention is scored with its prior. */
export function scoreDates(
  estimates: readonly OptionalDateEstimate[],
  truths: readonly DateRange[],
  { baselineYear, ...bootstrap }: ScoreOptions = {},
): DateScores {
  assertPaired(truths, estimates);
  const cases = estimates.map((estimate, index) => {
    const { interval } = estimate;
    const year = getScoredYear(estimate);
    const truth = truths[index];
    const [first, midpoint, last] = [yearToAxis(interval.from), getAxisMidpoint(truth), yearToAxis(interval.to)];
    return {
      error: computeMidpointError(year, truth),
      distance: computeDistanceToRange(year, truth),
      covered: Number(first <= midpoint && midpoint <= last),
      width: last - first + 1,
      exact: truth.from === truth.to,
      century: getCentury(truth),
    };
  });
  const summarize = (subset: typeof cases): Omit<CenturyScores, 'century'> => ({
    count: subset.length,
    mae: mean(subset.map(({ error }) => error)),
    coverage: mean(subset.map(({ covered }) => covered)),
    width: mean(subset.map(({ width }) => width)),
  });
  const errors = cases.map(({ error }) => error);
  const distances = cases.map(({ distance }) => distance);
  const exact = cases.filter((item) => item.exact);
  const centuries = [...Map.groupBy(cases, ({ century }) => century)].sort(([a], [b]) => a - b);
  const year = baselineYear ?? computeMedianYear(truths);
  return {
    ...summarize(cases),
    mae: bootstrapInterval(errors, mean, bootstrap),
    medianError: median(errors),
    distance: bootstrapInterval(distances, mean, bootstrap),
    ...(exact.length > 0 && { exact: summarize(exact) }),
    baseline: {
      year,
      mae: mean(truths.map((truth) => computeMidpointError(year, truth))),
      distance: mean(truths.map((truth) => computeDistanceToRange(year, truth))),
    },
    byCentury: centuries.map(([century, members]) => ({ century, ...summarize(members) })),
  };
}
