export { parseDate, type ParseDateOptions } from './parse-date.js';
export { isUnrecognizedDate } from './errors.js';
export { hasBound, spanDateRanges, validateDateRange } from './ranges.js';
export {
  getAxisMidpoint,
  axisToYear,
  formatRange,
  formatYear,
  yearToAxis,
  type DateRange,
  type OpenDateRange,
} from './years.js';
