import { findEras } from '../../dates/eras.js';
import { hasBound, parseDate, validateDateRange, type OpenDateRange } from '../../dates/index.js';
import { KalamosError } from '../../error.js';
import { isMissing } from './cells.js';
import { findColumn, requireColumn, toColumnKey } from './columns.js';
import { createEraConflictCheck, findEraColumn } from './era-columns.js';
import type { TableHeader } from './table.js';

/** The names of a table's date columns, where they differ from the recognized ones. */
export interface DateColumnNames {
  /** A complete date, in any spelling that `parseDate` reads. */
  date?: string;
  /** The earliest year. */
  from?: string;
  /** The latest year. */
  to?: string;
  /** The era of dates that name none. */
  era?: string;
}

export interface DateColumns {
  /** The indices of the columns that dates are read from. */
  indices: number[];
  /** Returns the date of a row, given all of its cells, or `undefined` for an undated row. */
  read(cells: readonly string[]): OpenDateRange | undefined;
}

const BOUND_COLUMNS = [
  ['yearFrom', 'yearTo'],
  ['dateFrom', 'dateTo'],
  ['fromYear', 'toYear'],
  ['y1', 'y2'],
  ['notBefore', 'notAfter'],
  ['dateNotBefore', 'dateNotAfter'],
  ['earliest', 'latest'],
  ['earliestYear', 'latestYear'],
  ['earliestDate', 'latestDate'],
  ['startYear', 'endYear'],
  ['yearStart', 'yearEnd'],
  ['startDate', 'endDate'],
  ['dateStart', 'dateEnd'],
  ['dateMin', 'dateMax'],
  ['minYear', 'maxYear'],
  ['postQuem', 'anteQuem'],
  ['terminusPostQuem', 'terminusAnteQuem'],
  ['tpq', 'taq'],
];
/** These can also name the sender and addressee of a letter, so any other date column takes precedence. */
const GENERIC_BOUND_COLUMNS = [
  ['from', 'to'],
  ['start', 'end'],
];
const DATE_COLUMNS = ['date', 'dating', 'origDate', 'datum', 'datierung', 'year', 'century'];
const ERA_SUFFIXES = ['', 'BC', 'BCE', 'vChr', 'AD', 'CE', 'nChr', 'BC/AD', 'BCE/CE'];

/** 2024-05-12, 2024/05/12, 12.05.2024, 5/12/2024 or 12-May-2024, with or without a time. */
const MODERN_DAY =
  /^(?:(?:19|20)\d\d([-/.])\d\d\1\d\d(?!\d)|\d\d?(?:[-/.] ?\d\d?[-/.] ?|[-. ]+\p{L}{3,9}[-. ]+)20\d\d(?: \d\d?:.*)?$)/u;
/** `#REF!`, `#####`, LibreOffice's `Err:502`, or a formula without a result. */
const SPREADSHEET_ERROR = /^(?:[#=]|Err:\d)/;

const addEraSuffixes = (names: readonly string[]): string[] =>
  names.flatMap((name) => ERA_SUFFIXES.map((suffix) => name + suffix));

/** Every date column name that `findDateColumns` recognizes, for `knownColumns`. */
export function listDateColumnNames(): string[] {
  return addEraSuffixes([...BOUND_COLUMNS.flat(), ...GENERIC_BOUND_COLUMNS.flat(), ...DATE_COLUMNS]);
}

/** The indices of the date, earliest-year and latest-year columns. */
function findDateIndices(table: TableHeader, names: DateColumnNames): (number | undefined)[] {
  const explicitNames = [names.date, names.from, names.to];
  if (explicitNames.some((name) => name !== undefined)) {
    return explicitNames.map((name) => (name === undefined ? undefined : requireColumn(table, [name])));
  }
  const findIndex = (candidates: readonly string[]): number | undefined =>
    findColumn(table, addEraSuffixes(candidates));
  const dateIndex = findIndex(DATE_COLUMNS);
  const boundIndices = (dateIndex === undefined ? [...BOUND_COLUMNS, ...GENERIC_BOUND_COLUMNS] : BOUND_COLUMNS)
    .map((pair) => pair.map((name) => findIndex([name])))
    .find((pair) => !pair.includes(undefined));
  return [dateIndex, ...(boundIndices ?? [0, 1].map((side) => findIndex(BOUND_COLUMNS.map((pair) => pair[side]))))];
}

/**
 * Finds a table's dates: two columns of bounds, one of complete dates, or both, in which case the bounds take precedence.
 * The era can be in the cell, in an era column or in the column name, as in "Year (BC)".
 */
export function findDateColumns(table: TableHeader, names: DateColumnNames = {}): DateColumns | undefined {
  const indices = findDateIndices(table, names);
  const dateIndices = indices.filter((index) => index !== undefined);
  if (dateIndices.length === 0) return undefined;
  const eraColumn = findEraColumn(table, names.era);
  const assertNoEraConflict = createEraConflictCheck(table, dateIndices);
  const [parseWhole, parseFrom, parseTo] = indices.map((index) =>
    createCellParser(index === undefined ? '' : table.columns[index]),
  );

  return {
    indices: eraColumn ? [...dateIndices, eraColumn.index] : dateIndices,
    read(cells) {
      const [dateCell, fromCell, toCell] = indices.map((index) => (index === undefined ? '' : cells[index]));
      const era = eraColumn?.read(cells);
      const bounds = validateDateRange({ from: parseFrom(fromCell, era).from, to: parseTo(toCell, era).to });
      const isEndAmbiguous = era === undefined && bounds.to! > 0 && /^\d+$/.test(toCell) && mentionsBce(fromCell);
      if (isEndAmbiguous || (bounds.from! > 0 && mentionsBce(dateCell))) {
        const values = [dateCell, fromCell, toCell].filter(Boolean).join('", "');
        throw new KalamosError('INVALID_DATE', `Some of "${values}" are BCE and some name no era. Give each its era.`);
      }
      const isClosed = bounds.from !== undefined && bounds.to !== undefined;
      const date = isClosed ? bounds : validateDateRange({ ...parseWhole(dateCell, era), ...bounds });
      if (!hasBound(date)) return undefined;
      if (era === undefined) assertNoEraConflict(cells, (date.from ?? date.to)! < 0 ? 'BCE' : 'CE');
      return date;
    },
  };
}

const mentionsBce = (cell: string): boolean => findEras(cell).includes('BCE');

/** Returns a memoized parser for the cells of one column. Most dates recur many times in a corpus. */
function createCellParser(columnName: string): (cell: string, era?: string) => OpenDateRange {
  const key = toColumnKey(columnName);
  const columnEra = /(?<!ad|ce)bce?$|vchr$/.test(key) ? 'BCE' : undefined;
  const cache = new Map<string, OpenDateRange>();
  return (cell, era = columnEra) => {
    if (isMissing(cell)) return {};
    return cache.getOrInsertComputed(`${era}\n${cell}`, () => parseDateCell(cell, key.startsWith('century'), era));
  };
}

function parseDateCell(cell: string, isCenturyColumn: boolean, era: string | undefined): OpenDateRange {
  if (SPREADSHEET_ERROR.test(cell)) {
    throw new KalamosError('INVALID_DATE', `The date is "${cell}", a spreadsheet error or a formula without a result.`);
  }
  if (MODERN_DAY.test(cell)) {
    throw new KalamosError(
      'INVALID_DATE',
      `"${cell}" is a modern day. Spreadsheets convert entries such as 5-12 to these: format the column as text.`,
    );
  }
  if (/^\(\d+\)$/.test(cell)) {
    throw new KalamosError('INVALID_DATE', `"${cell}" could be a negative number. Write a minus or an era instead.`);
  }
  // NumPy writes -124 as -1.24e+02.
  const text = /^-?\d(?:\.\d+)?e[+-]?\d+$/i.test(cell) ? String(Number(cell)) : cell;
  const needsUnit = isCenturyColumn && !/\bc\b|cent|jh|jahrh/i.test(text);
  return parseDate(needsUnit ? text.replace(/\d+(?:\.0+|\.|st|nd|rd|th)?/g, '$& century ') : text, { open: true, era });
}
