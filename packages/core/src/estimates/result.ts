import type { DateDistribution } from './distribution.js';
import { estimateDate, type DateEstimate } from './estimate.js';

/** The result of a dater that gave a date. */
export interface DatedResult extends DateEstimate {
  status: 'dated';
  reason?: undefined;
}

/** `'unfamiliar'`: the input is unlike the training data. `'no-evidence'`: nothing in it indicates a date. */
export type UndatedStatus = 'unfamiliar' | 'no-evidence';

/** The result of a dater that abstained. Its `interval` and `distribution` are the prior over the training dates. */
export interface UndatedResult<Status extends string = UndatedStatus> extends Omit<DateEstimate, 'year'> {
  status: Status;
  /** One sentence that says why there is no date. */
  reason: string;
  year: null;
}

/** Discriminated by `status`. */
export type DateResult<Status extends string = UndatedStatus> = DatedResult | UndatedResult<Status>;

/** A bare `DateEstimate`, or a `DateResult` with any status. */
export interface OptionalDateEstimate extends Omit<DateEstimate, 'year'> {
  year: number | null;
  status?: string;
  reason?: string;
}

export function createUndatedResult<Status extends string>(
  status: Status,
  reason: string,
  prior: DateDistribution,
): UndatedResult<Status> {
  const { interval, distribution } = estimateDate(prior);
  return { status, reason, year: null, interval, distribution };
}

export function isDated({ status = 'dated', year }: Partial<OptionalDateEstimate>): boolean {
  return status === 'dated' && year !== null;
}

/** The year at which a result is scored. An abstention is scored at the median of its prior. */
export function getScoredYear({ year, distribution }: Pick<OptionalDateEstimate, 'year' | 'distribution'>): number {
  return year ?? estimateDate(distribution).year;
}
