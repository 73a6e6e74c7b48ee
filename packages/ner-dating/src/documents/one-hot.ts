import { KalamosError } from '@kalamos/core';
import { isMissing, parseBoolean, type TableHeader } from '@kalamos/core/tables';
import type { TextDocument } from './document.js';
import { normalizeName, parseEntityType, splitNames, type NameField } from './names.js';

interface NameColumn {
  index: number;
  /** Absent if the column name has no prefix such as `person_`. */
  field?: NameField;
  name: string;
  /** Whether the column name is like "person 2". Such a column can hold names instead of 0 and 1. */
  isNumbered: boolean;
  /** The first non-empty cell, which decides whether the column is boolean. */
  firstCell?: { text: string; isBoolean: boolean };
}

/** Adds the names in a row to `document`, and returns the indices of the cells that are metadata. */
type NameColumnParser = (cells: readonly string[], document: TextDocument) => number[];

/**
 * Creates the parser for the columns without a role. In a one-hot matrix, a 1 under `person_Ὧρος` or `geo_332` attests
 * that name, and unprefixed columns are persons unless others are marked as such. In any table, the columns "Person 1",
 * "Person 2" and so on can list names.
 */
export function createNameColumnParser(
  { columns }: TableHeader,
  indices: readonly number[],
  isMatrix: boolean,
): NameColumnParser {
  const nameColumns = indices.map((index) => parseColumnName(columns[index], index));
  const defaultField = isMatrix && !nameColumns.some(({ field }) => field === 'persons') ? 'persons' : undefined;

  return (cells, document) => {
    const metadataIndices: number[] = [];
    for (const column of nameColumns) {
      const cell = cells[column.index];
      if (cell === '0' && isMatrix && column.firstCell?.isBoolean) continue;
      const field = isMatrix || column.isNumbered ? (column.field ?? defaultField) : undefined;
      if (field && isMissing(cell)) continue;
      const isAttested = field && parseIndicator(column, cell, columns[column.index]);
      if (field && isAttested) document[field].push(column.name);
      else if (isAttested === false) continue;
      else if (field && column.isNumbered) document[field] = document[field].concat(splitNames(cell));
      else metadataIndices.push(column.index);
    }
    return metadataIndices;
  };
}

/** Parses a 0 or 1, or returns `undefined` for text. Throws on another number, and on a mix of booleans and text. */
function parseIndicator(column: NameColumn, cell: string, columnName: string): boolean | undefined {
  const value = parseBoolean(cell);
  const isBoolean = value !== undefined;
  const firstCell = (column.firstCell ??= { text: cell, isBoolean });
  const isMixed = isBoolean !== firstCell.isBoolean && !column.isNumbered;
  if (!isMixed && (isBoolean || !/^[\d.,]+$/.test(cell))) return value;
  throw new KalamosError(
    'INVALID_INPUT',
    `The column "${columnName}" holds ${isBoolean ? firstCell.text : cell}; expected 0 or 1 in a one-hot matrix. ` +
      'If the table is not a matrix, name its columns "text", "persons" or "places".',
  );
}

function parseColumnName(columnName: string, index: number): NameColumn {
  const [, prefix = '', suffix = ''] = /^([a-z]+)(?:[_:=. -]+|(?=\d))(.+)$/i.exec(columnName) ?? [];
  const field = parseEntityType(prefix);
  if (field === undefined || field === 'other') return { index, name: normalizeName(columnName), isNumbered: false };
  const isNumbered = /^\d+$/.test(suffix);
  return { index, field, name: normalizeName(isNumbered ? columnName : suffix), isNumbered };
}
