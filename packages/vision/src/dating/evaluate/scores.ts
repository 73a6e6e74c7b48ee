import { KalamosError } from '@kalamos/core';
import { getAxisMidpoint, yearToAxis } from '@kalamos/core/dates';
import { computeMidpointError } from '@kalamos/core/estimates';
import { scoreClasses, type ClassificationScores } from '@kalamos/core/evaluation';
import {
  bootstrapInterval,
  mean,
  pairedBootstrapInterval,
  standardDeviation,
  type ConfidenceInterval,
} from '@kalamos/core/statistics';
import { getCentury } from '../samples.js';
import type { DatingCase, HeldOutDates } from './cases.js';

/** A mean error, with a 95% interval from a bootstrap over papyri. */
export interface MeanError extends ConfidenceInterval {
  /** As in the paper. It treats the lines of a papyrus as independent, and so is too small. */
  standardError: number;
}

/** Errors are in years from the midpoint of the true range, over all cases, whether or not the dater abstained. */
export interface DatingScores {
  count: number;
  /** The fraction of the cases for which the dater returns a date. */
  datedFraction: number;
  mae: MeanError;
  mse: MeanError;
  medianGuessMae: number;
  /** `medianGuessMae − mae`. It is established only if its interval is above zero. */
  gain: ConfidenceInterval;
  /** The fraction of intervals that contain the true midpoint, and their mean width. The baselines have none. */
  intervals?: { coverage: number; width: number };
  /** F1 by century, and the confusion matrix. */
  centuries: ClassificationScores<number>;
}

function scoreIntervals(cases: readonly DatingCase[]): DatingScores['intervals'] {
  const intervals = cases.flatMap(({ interval, date }) =>
    interval ? { from: yearToAxis(interval.from), to: yearToAxis(interval.to), midpoint: getAxisMidpoint(date) } : [],
  );
  if (intervals.length === 0) return undefined;
  return {
    coverage: mean(intervals.map(({ from, to, midpoint }) => Number(from <= midpoint && midpoint <= to))),
    width: mean(intervals.map(({ from, to }) => to - from + 1)),
  };
}

export function scoreCases(cases: readonly DatingCase[]): DatingScores {
  const groups = cases.map(({ group }) => group);
  const summarizeErrors = (values: number[]): MeanError => ({
    ...bootstrapInterval(values, mean, { groups }),
    standardError: standardDeviation(values) / Math.sqrt(values.length),
  });
  const errors = cases.map(({ year, date }) => computeMidpointError(year, date));
  const baselineErrors = cases.map(({ guess, date }) => computeMidpointError(guess, date));
  const actualCenturies = cases.map(({ date }) => getCentury(date));
  const predictedCenturies = cases.map(({ century }) => century);
  return {
    count: cases.length,
    datedFraction: mean(cases.map(({ status = 'dated' }) => Number(status === 'dated'))),
    mae: summarizeErrors(errors),
    mse: summarizeErrors(errors.map((error) => error ** 2)),
    medianGuessMae: mean(baselineErrors),
    gain: pairedBootstrapInterval(baselineErrors, errors, { groups }),
    intervals: scoreIntervals(cases),
    centuries: scoreClasses(actualCenturies, predictedCenturies, { groups }),
  };
}

/** Scores the predictions on one or more splits together, by image and by papyrus. */
export function scoreHeldOutDates(splits: readonly HeldOutDates[]): Record<keyof HeldOutDates, DatingScores> {
  if (!(splits instanceof Array && splits.length > 0 && splits.every((split) => split?.images && split.papyri))) {
    throw new KalamosError('INVALID_INPUT', 'splits must be a non-empty array of awaited results of dateHeldOut.');
  }
  return {
    images: scoreCases(splits.flatMap(({ images }) => images)),
    papyri: scoreCases(splits.flatMap(({ papyri }) => papyri)),
  };
}
