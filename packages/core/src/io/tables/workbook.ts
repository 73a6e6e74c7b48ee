import { getErrorMessage, KalamosError } from '../../error.js';
import type { ReadWarning } from '../../internal/index.js';
import { readBytes } from '../files/index.js';
import { findHeader } from './header.js';
import type { ReadTableOptions } from './options.js';
import type { TableRow } from './table.js';
import { parseXlsx } from './xlsx.js';

/** A workbook is unpacked in memory, to many times its size. */
const MAX_BYTES = 2 ** 26;

/** Reads the sheet that `options` names, or else the first sheet with the most known column names. */
export async function readWorkbookRows(
  path: string,
  options: ReadTableOptions,
  warnings: ReadWarning[],
): Promise<TableRow[]> {
  const bytes = await readBytes(path, { maxBytes: MAX_BYTES });
  const candidates = readSheets(bytes, path, options.sheet)
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, rows }) => ({ name, rows, knownCount: findHeader(rows, options)?.knownCount ?? -1 }))
    .sort((a, b) => b.knownCount - a.knownCount);
  for (const { name } of candidates.slice(1)) {
    warnings.push({
      location: `${path}, sheet "${name}"`,
      message: `Skipped: only the sheet "${candidates[0].name}" was read. Select another with the option 'sheet'.`,
    });
  }
  return candidates.at(0)?.rows ?? [];
}

function readSheets(bytes: Uint8Array, path: string, sheetName?: string): { name: string; rows: TableRow[] }[] {
  try {
    const sheets = parseXlsx(bytes);
    const selected = sheets.filter(({ name }) => name.toLowerCase() === (sheetName ?? name).toLowerCase());
    if (sheetName !== undefined && selected.length === 0) {
      const names = sheets.map(({ name }) => `"${name}"`).join(', ');
      throw new KalamosError('INVALID_OPTION', `It has no sheet "${sheetName}". Its sheets are ${names}.`);
    }
    return selected.map((sheet) => ({ name: sheet.name, rows: sheet.readRows() }));
  } catch (cause) {
    const code = cause instanceof KalamosError ? cause.code : 'FILE_UNREADABLE';
    throw new KalamosError(code, `Cannot read ${path} as an xlsx workbook: ${getErrorMessage(cause)}`, { cause });
  }
}
