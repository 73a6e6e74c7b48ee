/** An inclusive range of historical years: BCE is negative and there is no year 0. */
export interface DateRange {
  from: number;
  to: number;
}

/** A range that may lack a bound, as in "after 105". */
export type OpenDateRange = Partial<DateRange>;

/** Converts a historical year to the continuous axis (astronomical numbering: 1 BCE is 0). Do all arithmetic there. */
export function yearToAxis(year: number): number {
  return year < 0 ? year + 1 : year;
}

/** The historical year nearest to a position on the continuous axis. */
export function axisToYear(position: number): number {
  const rounded = Math.round(position);
  return rounded <= 0 ? rounded - 1 : rounded;
}

/** The midpoint of a range, on the continuous axis. */
export function getAxisMidpoint({ from, to }: DateRange): number {
  return (yearToAxis(from) + yearToAxis(to)) / 2;
}

/** `-109` is "109 BCE" and `209` is "209 CE". */
export function formatYear(year: number): string {
  return year < 0 ? `${-year} BCE` : `${year} CE`;
}

/** "250–200 BCE", "30 BCE–14 CE", or a single year. */
export function formatRange({ from, to }: DateRange): string {
  if (from === to) return formatYear(from);
  return `${from < 0 === to < 0 ? Math.abs(from) : formatYear(from)}–${formatYear(to)}`;
}
