import { KalamosError } from '@kalamos/core';
import { listDirectory, streamText } from '@kalamos/core/internal/files';
import { toColumnKey } from '@kalamos/core/tables';
import { listKnownColumnNames } from './columns.js';
import { handleInvalid, type ReadContext } from './read-context.js';

type FileFormat = 'table' | 'json' | 'epidoc' | 'text';

export interface SourceFile {
  path: string;
  /** The path relative to the listed directory, or else the file name. */
  name: string;
  format: FileFormat;
  /** Whether the file was found in a directory. Such a table or JSON file is skipped if it holds no documents. */
  isListed: boolean;
}

export const TEXT_EXTENSION = /\.(?:txt|text)(?:\.gz)?$/i;
const EXTENSIONS: readonly (readonly [FileFormat, RegExp])[] = [
  ['table', /\.(?:csv|tsv|tab|xls[xm])(?:\.gz)?$/i],
  ['json', /\.(?:jsonl?|ndjson)(?:\.gz)?$/i],
  ['epidoc', /\.xml(?:\.gz)?$/i],
  ['text', TEXT_EXTENSION],
];
/** The table reader rejects these with advice on how to convert them. */
const OTHER_SPREADSHEET = /\.(?:xlsb?|ods|numbers)$/i;

const findFormat = (path: string): FileFormat | undefined => EXTENSIONS.find(([, pattern]) => pattern.test(path))?.[0];

/** Expands `path` to the files to read: the file itself, or those below a directory that have a known extension. */
export async function listSourceFiles(path: string, context: ReadContext): Promise<SourceFile[]> {
  const entries = await listDirectory(path, { recursive: true });
  if (!entries) {
    const { delimiter, headerRow } = context.options;
    let format = OTHER_SPREADSHEET.test(path) ? 'table' : (findFormat(path) ?? 'text');
    const isDeclaredTable = (delimiter ?? headerRow) !== undefined && context.options.dates === undefined;
    if (format === 'text' && (isDeclaredTable || (await hasTableHeader(path)))) format = 'table';
    return [{ path, name: path.split(/[\\/]/).at(-1)!, format, isListed: false }];
  }

  const files: SourceFile[] = [];
  for (const { path, name } of entries) {
    // Excel keeps a lock file named `~$…` beside an open workbook.
    let format = /(?:^|\/)~\$/.test(name) ? undefined : findFormat(name);
    try {
      if (format === 'text' && (await hasTableHeader(path))) format = 'table';
      if (format) files.push({ path, name, format, isListed: true });
      else context.warnings.push({ location: path, message: 'Skipped: it is not a table, JSON, XML or .txt file.' });
    } catch (error) {
      handleInvalid(error, path, context);
    }
  }
  if (entries.length === 0) throw new KalamosError('INVALID_INPUT', `The directory ${path} is empty.`);
  return files;
}

/** Excel saves tab-separated tables as .txt. Such a file has two known column names in one of its first lines. */
async function hasTableHeader(path: string): Promise<boolean> {
  for await (const chunk of streamText(path)) {
    const rows = chunk
      .split('\n', 10)
      .map((line) => line.split(/[\t,;]/, 100).filter((cell) => /^[ -~]{1,30}$/.test(cell)));
    if (rows.every((cells) => cells.length < 2)) return false;
    const knownKeys = new Set(listKnownColumnNames().map(toColumnKey));
    return rows.some((cells) => cells.filter((cell) => knownKeys.has(toColumnKey(cell))).length >= 2);
  }
  return false;
}
