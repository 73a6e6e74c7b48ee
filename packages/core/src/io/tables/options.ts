import { z } from 'zod';
import { KalamosError } from '../../error.js';
import type { OptionsShape } from '../../internal/index.js';

/** The options that every reader of tables takes. Each one overrides a detection. */
export interface TableOptions {
  /** The sheet of a workbook. Default: the first of those with the most known columns. */
  sheet?: string;
  /** The separator of a text table. Default: detected among comma, tab, semicolon and `|`. */
  delimiter?: string;
  /** The number of the row with the column names, from 1. Default: detected within the first 50 rows. */
  headerRow?: number;
}

export interface ReadTableOptions extends TableOptions {
  /** Column names that the caller expects. They guide the detection of the header row, the delimiter and the sheet. */
  knownColumns?: readonly string[];
}

export const TABLE_OPTIONS = {
  sheet: z.string().optional(),
  delimiter: z
    .string()
    .regex(/^[^"\r\n]+$/, 'expected at least one character, and no quotation mark or line break')
    .optional(),
  headerRow: z.int().positive().optional(),
} satisfies OptionsShape<TableOptions>;

export const isWorkbookPath = (path: string): boolean => /\.xls[xm]$/i.test(path);

/** Throws if an option is set that applies to none of the tables in `paths`. */
export function assertTableOptionsApply(paths: readonly string[], options: TableOptions): void {
  const requirements = [
    ['sheet', 'an xlsx workbook', paths.some(isWorkbookPath)],
    ['delimiter', 'a CSV or TSV file', !paths.every(isWorkbookPath)],
    ['headerRow', 'a table', paths.length > 0],
  ] as const;
  for (const [name, format, isPresent] of requirements) {
    if (options[name] === undefined || isPresent) continue;
    throw new KalamosError('INVALID_OPTION', `The option '${name}' applies to ${format}, but the input has none.`);
  }
}
