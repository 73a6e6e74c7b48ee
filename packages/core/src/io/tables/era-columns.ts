import { findEras, parseEra, type Era } from '../../dates/eras.js';
import { KalamosError } from '../../error.js';
import { isMissing, parseBoolean } from './cells.js';
import { findColumn, requireColumn, toColumnKey } from './columns.js';
import type { TableHeader } from './table.js';

export interface EraColumn {
  index: number;
  /** The era label of a row, or `undefined` if its cell is empty. */
  read(cells: readonly string[]): string | undefined;
}

const LABEL_COLUMNS = ['era', 'bcAd', 'adBc', 'bceCe', 'ceBce'];
/** Boolean columns, by the era that `true` stands for. */
const FLAG_COLUMNS: Record<Era, string[]> = { BCE: ['isBce', 'isBc', 'bce', 'bc'], CE: ['isCe', 'isAd'] };

/** Finds the column that gives each row's era, as a label ("BC") or as a boolean under a name such as `is_bce`. */
export function findEraColumn(table: TableHeader, name?: string): EraColumn | undefined {
  const index =
    name === undefined
      ? findColumn(table, [...LABEL_COLUMNS, ...FLAG_COLUMNS.BCE, ...FLAG_COLUMNS.CE])
      : requireColumn(table, [name]);
  if (index === undefined) return undefined;
  const key = toColumnKey(table.columns[index]);
  const flagEra = (['BCE', 'CE'] as const).find((era) => FLAG_COLUMNS[era].map(toColumnKey).includes(key));
  return {
    index,
    read(cells) {
      const cell = cells[index];
      if (isMissing(cell)) return undefined;
      const flag = flagEra && parseFlag(cell);
      if (flag === undefined) return cell;
      return flag === (flagEra === 'BCE') ? 'BCE' : 'CE';
    },
  };
}

function parseFlag(cell: string): boolean | undefined {
  if (/^(?:y|yes|x)$/i.test(cell)) return true;
  return /^no?$/i.test(cell) ? false : parseBoolean(cell);
}

/**
 * Returns a check for a row whose date names no era and was read as `assumedEra`. It throws if another column names the
 * opposite era: a cell that is only an era label, or any mention of one in a column such as "period". The column is not
 * used automatically, because it may describe something other than the date.
 */
export function createEraConflictCheck(
  { columns }: TableHeader,
  dateIndices: readonly number[],
): (cells: readonly string[], assumedEra: Era) => void {
  const isPeriodColumn = columns.map((name) => /period|epoch|era$|zeit/.test(toColumnKey(name)));
  const namesOwnEra = (cell: string): boolean => /(?:^|\s)[-−]\d/.test(cell) || findEras(cell).length > 0;
  return (cells, assumedEra) => {
    const index = cells.findIndex((cell, column) => {
      if (cell.length < 2 || dateIndices.includes(column)) return false;
      if (!isPeriodColumn[column]) return (parseEra(cell) ?? assumedEra) !== assumedEra;
      const eras = findEras(cell);
      return eras.length > 0 && !eras.includes(assumedEra);
    });
    if (index < 0 || dateIndices.some((column) => namesOwnEra(cells[column]))) return;
    throw new KalamosError(
      'INVALID_DATE',
      `The date names no era and would be read as ${assumedEra}, but column ${index + 1} ("${columns[index]}") holds ` +
        `"${cells[index].slice(0, 80)}". Name that column "era", or write the era in the date.`,
    );
  };
}
