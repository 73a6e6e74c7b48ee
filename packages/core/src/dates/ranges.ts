import { KalamosError } from '../error.js';
import { formatYear, type OpenDateRange } from './years.js';

export function hasBound({ from, to }: OpenDateRange): boolean {
  return from !== undefined || to !== undefined;
}

/** Throws if `from > to`. Returns a copy without the keys of missing bounds. */
export function validateDateRange({ from, to }: OpenDateRange): OpenDateRange {
  if (from === undefined) return to === undefined ? {} : { to };
  if (to === undefined) return { from };
  if (from > to) {
    throw new KalamosError(
      'INVALID_DATE',
      `The date ends (${formatYear(to)}) before it begins (${formatYear(from)}). Years BCE need a minus or "BCE".`,
    );
  }
  return { from, to };
}

/** The smallest range that contains every range with a bound, or `undefined` if it has no bound itself. */
export function spanDateRanges(ranges: readonly OpenDateRange[]): OpenDateRange | undefined {
  const bounded = ranges.filter(hasBound);
  const toBound = (year: number): number | undefined => (Number.isFinite(year) ? year : undefined);
  const span = validateDateRange({
    from: toBound(bounded.reduce((earliest, { from = -Infinity }) => Math.min(earliest, from), Infinity)),
    to: toBound(bounded.reduce((latest, { to = Infinity }) => Math.max(latest, to), -Infinity)),
  });
  return hasBound(span) ? span : undefined;
}
