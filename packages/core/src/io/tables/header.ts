import { toColumnKey } from './columns.js';
import type { ReadTableOptions } from './options.js';
import type { TableRow } from './table.js';

/** The number of rows at the top of a table that are searched for the header. */
export const HEADER_SEARCH_ROWS = 50;

export interface HeaderCandidate {
  /** The index in the searched rows. */
  index: number;
  /** The number of cells that match a known column name. */
  knownCount: number;
  nonEmptyCount: number;
}

/**
 * Finds the header below any titles. Unless `headerRow` is given, it is the row with the most known column names, and
 * the widest such row on a tie; without known names, the first row that fills over half of the table's width.
 */
export function findHeader(
  rows: readonly TableRow[],
  { knownColumns = [], headerRow }: ReadTableOptions,
): HeaderCandidate | undefined {
  const knownKeys = new Set(knownColumns.map(toColumnKey));
  const candidates = rows.flatMap(({ number, cells }, index) => {
    if (headerRow === undefined ? index >= HEADER_SEARCH_ROWS : number !== headerRow) return [];
    const nonEmpty = cells.filter((cell) => cell.trim() !== '');
    // Single digits are skipped for speed: a one-hot matrix has thousands in each row.
    const keys = new Set(nonEmpty.filter((cell) => cell.length > 1 || !/\d/.test(cell)).map(toColumnKey));
    const knownCount = keys.intersection(knownKeys).size;
    return nonEmpty.length > 0 ? { index, knownCount, nonEmptyCount: nonEmpty.length } : [];
  });
  const best = candidates.toSorted((a, b) => b.knownCount - a.knownCount || b.nonEmptyCount - a.nonEmptyCount).at(0);
  if (!best || best.knownCount > 0) return best;
  return candidates.find(({ nonEmptyCount }) => nonEmptyCount > best.nonEmptyCount / 2);
}
