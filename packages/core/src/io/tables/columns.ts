import { KalamosError } from '../../error.js';
import type { TableHeader } from './table.js';

/** The key by which column names are compared: `Year from`, `year_from` and `yearFrom` all give `yearfrom`. */
export function toColumnKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A one-hot matrix has tens of thousands of columns, and a reader looks up about a hundred names. */
const keysByColumns = new WeakMap<readonly string[], string[]>();

/** The index of the column that matches the first of `names` present, ignoring case, spaces and punctuation. */
export function findColumn({ path, columns }: TableHeader, names: readonly string[]): number | undefined {
  const keys = keysByColumns.getOrInsertComputed(columns, () => columns.map(toColumnKey));
  const key = names.map(toColumnKey).find((name) => keys.includes(name));
  if (key === undefined) return undefined;
  const [firstIndex, lastIndex] = [keys.indexOf(key), keys.lastIndexOf(key)];
  if (firstIndex !== lastIndex) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${path}: columns ${firstIndex + 1} and ${lastIndex + 1} are both named "${columns[firstIndex]}". Rename or remove one.`,
    );
  }
  return firstIndex;
}

/** As `findColumn`, but throws an error that lists the table's columns if none matches. */
export function requireColumn(table: TableHeader, names: readonly string[]): number {
  const index = findColumn(table, names);
  if (index !== undefined) return index;
  throw new KalamosError(
    'INVALID_INPUT',
    `${table.path} has no column named ${names.map((name) => `"${name}"`).join(' or ')}. ${describeColumns(table)}`,
  );
}

/** Names for the column that holds the text itself. None of them is more likely than another to be the right one. */
const TEXT_COLUMNS = ['text', 'greek', 'greekText', 'transcription'];
/** Beside another text column, "content" is a summary. */
const FALLBACK_TEXT_COLUMN = 'content';
export const TEXT_COLUMN_NAMES = [...TEXT_COLUMNS, FALLBACK_TEXT_COLUMN];

/** The index of the column that holds the text. Throws, with `advice`, if two columns qualify. */
export function findTextColumn(table: TableHeader, advice: string): number | undefined {
  const indices = TEXT_COLUMNS.flatMap((name) => findColumn(table, [name]) ?? []);
  if (indices.length <= 1) return indices.at(0) ?? findColumn(table, [FALLBACK_TEXT_COLUMN]);
  const names = indices.map((index) => `"${table.columns[index]}"`).join(' and ');
  throw new KalamosError('INVALID_INPUT', `${table.path}: each of the columns ${names} could hold the text. ${advice}`);
}

/** A sentence that lists a table's first columns, for error messages. */
export function describeColumns({ columns }: TableHeader): string {
  const names = columns.slice(0, 20).map((name) => `"${name.slice(0, 40)}"`);
  return `Its columns are ${names.join(', ')}${columns.length > names.length ? ', …' : ''}.`;
}
