import { isSummaryRowLabel, type TableRow } from '@kalamos/core/tables';
import { getImageFormat } from '../../images/formats.js';
import { parseCoordinate } from './box-columns.js';

/** Summary labels that are also cuneiform signs or Latin words, and so may be the label of a box. */
const AMBIGUOUS_SUMMARY_LABEL = /^(?:sum|min|media)$/i;

/** In a table of images, a summary row starts with a label such as "Total" and names no image file. */
export function isImageSummaryRow({ cells }: TableRow, fileColumn: number): boolean {
  return !getImageFormat(cells[fileColumn]) && isSummaryRowLabel(cells.find(Boolean)!);
}

/**
 * Returns a predicate, to be called on the rows of a box table in order. A summary row has a label such as "Total", or
 * holds the column sums of the boxes above it.
 */
export function createBoxSummaryDetector(
  coordinateColumns: readonly number[],
  labelColumn?: number,
): (row: TableRow) => boolean {
  const sums = coordinateColumns.map(() => 0);
  const minima = coordinateColumns.map(() => Infinity);
  let boxCount = 0;
  return ({ cells }) => {
    const values = coordinateColumns.map((column) => parseCoordinate(cells[column]));
    // Spreadsheets round pixel sums for display; fractions of the image size need a finer tolerance.
    const tolerance = values.every((value) => value < 4) ? 1e-6 : 0.5;
    const matches = (statistics: readonly number[]): boolean =>
      boxCount > 1 && statistics.every((statistic, index) => Math.abs(statistic - values[index]) <= tolerance);
    if (matches(sums)) return true;
    const summaryLabel = [cells.find(Boolean)!, labelColumn === undefined ? '' : cells[labelColumn]].find(
      isSummaryRowLabel,
    );
    const isIncomplete = values.some(Number.isNaN);
    if (summaryLabel) {
      if (!AMBIGUOUS_SUMMARY_LABEL.test(summaryLabel) || isIncomplete) return true;
      if (matches(minima) || matches(sums.map((sum) => sum / boxCount))) return true;
    }
    if (isIncomplete) return false;
    values.forEach((value, index) => {
      sums[index] += value;
      minima[index] = Math.min(minima[index], value);
    });
    boxCount++;
    return false;
  };
}
