export { escapeMarkup } from './escape.js';
export { formatFixed, formatPercent, formatPValue, formatSigned, formatWithInterval } from './number-format.js';
export { renderReport, type Block, type Cell, type Report, type Section } from './report.js';
