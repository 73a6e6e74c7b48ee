import { dateFromSerial, format, getFormatDateInfo, getFormatInfo } from 'numfmt';
import { findEras } from '../../dates/eras.js';

/** Converts the stored value of a spreadsheet cell to text. */
export type CellFormatter = (value: number | string) => string;

/** The days from the epoch of the 1900 date system to that of the 1904 system. */
const DATE_1904_OFFSET = 1462;
const SECONDS_PER_DAY = 86_400;

/**
 * Creates the formatter for an ECMA-376 number format. It ignores what is only presentation, such as rounding and digit
 * grouping, and applies what changes the meaning: a day becomes ISO 8601, a time stays a time, and an era is kept.
 */
export function createCellFormatter(formatCode: string, isDate1904: boolean): CellFormatter {
  const { type } = getFormatInfo(formatCode);
  if (type === 'error' || type === 'general') return String;
  const applyFormat = (value: number | string, code = formatCode): string => format(code, value, { nbsp: false });

  if (type === 'time') {
    // A spreadsheet stores the reference 3:16 as a time. Elapsed hours recover references such as 28:19 too.
    const { hours: hasHours } = getFormatDateInfo(formatCode);
    return (value) => {
      if (typeof value === 'string' || !hasHours) return applyFormat(value);
      return applyFormat(value, Math.round(value * SECONDS_PER_DAY) % 60 === 0 ? '[h]:mm' : '[h]:mm:ss');
    };
  }
  if (type === 'date' || type === 'datetime') {
    return (value) => {
      if (typeof value === 'string') return value;
      const [year, month, day] = dateFromSerial(value + (isDate1904 ? DATE_1904_OFFSET : 0));
      return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
    };
  }
  // A format has separate sections for positive numbers, negative numbers and text.
  const showsEra = [1, -1, '1'].some((value) => findEras(applyFormat(value)).length > 0);
  return (value) => (showsEra && findEras(applyFormat(value)).length > 0 ? applyFormat(value) : String(value));
}
