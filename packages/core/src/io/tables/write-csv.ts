import { z } from 'zod';
import { assertArray, parseOptions } from '../../internal/index.js';
import { writeAtomically } from '../files/index.js';

export type CsvValue = string | number | boolean | null | undefined;

const WRITE_CSV_OPTIONS = z.strictObject({ columns: z.array(z.string()).optional() });
const FORMULA_PREFIX = /^(?:[\t\r]|\s*[=+\-@])/;

/**
 * Writes one row for each record, under `columns` (default: every key, in order of appearance). A string that a
 * spreadsheet would evaluate as a formula gets a leading apostrophe. A byte-order mark makes Excel decode UTF-8.
 */
export async function writeCsv(
  path: string,
  records: readonly Record<string, CsvValue>[],
  options?: { columns?: readonly string[] },
): Promise<void> {
  assertArray('records', records);
  const { columns = [...new Set(records.flatMap(Object.keys))] } = parseOptions('writeCsv', WRITE_CSV_OPTIONS, options);
  const { default: Papa } = await import('papaparse');
  const rows = [columns, ...records.map((record) => columns.map((column) => record[column]))];
  // Quoting keeps a cell intact in a spreadsheet that also splits on semicolons or tabs.
  const needsQuotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  const csv = Papa.unparse(rows, { quotes: needsQuotes, escapeFormulae: FORMULA_PREFIX });
  await writeAtomically(path, `\uFEFF${csv}\r\n`);
}
