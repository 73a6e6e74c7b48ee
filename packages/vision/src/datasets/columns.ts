import { findColumn, requireColumn, type TableHeader } from '@kalamos/core/tables';
import { createLabelCanonicalizer } from './label-matching.js';

// The default column names. They are matched without regard to case, spaces or punctuation.

export const IMAGE_COLUMNS: readonly string[] = [
  'file',
  'filename',
  'filePath',
  'path',
  'image',
  'imageFile',
  'imagePath',
  'imageName',
  'img',
];

export const LABEL_COLUMNS: readonly string[] = [
  'label',
  'letter',
  'class',
  'character',
  'sign',
  'category',
  'labelName',
];

export const GROUP_COLUMNS: readonly string[] = [
  'group',
  'papyrus',
  'manuscript',
  'fragment',
  'tablet',
  'document',
  'tm',
].flatMap((name) => [name, `${name}Id`]);

/** Returns the index of the column `name`, which must exist, or without a name that of the first of `defaultNames`. */
export function resolveColumn(
  table: TableHeader,
  name: string | undefined,
  defaultNames: readonly string[],
): number | undefined {
  return name === undefined ? findColumn(table, defaultNames) : requireColumn(table, [name]);
}

/** Removes the apostrophe that prevents a spreadsheet from evaluating a label such as -ja as a formula. */
export function unescapeFormula(cell: string): string {
  return cell.replace(/^'(?=[=+\-@])/, '');
}

/** Returns a function that reads the canonical label of a row, if it has one. */
export function createLabelReader(
  table: TableHeader,
  columnName?: string,
): (cells: readonly string[]) => string | undefined {
  const column = resolveColumn(table, columnName, LABEL_COLUMNS);
  const canonicalize = createLabelCanonicalizer();
  // "na" is a Linear B sign, so only an empty cell is a missing label.
  return (cells) =>
    column === undefined || cells[column] === '' ? undefined : canonicalize(unescapeFormula(cells[column]));
}
