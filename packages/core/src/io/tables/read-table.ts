import { z } from 'zod';
import { KalamosError } from '../../error.js';
import { parseOptions, type OptionsShape, type ReadWarning } from '../../internal/index.js';
import { findHeader, HEADER_SEARCH_ROWS } from './header.js';
import { assertTableOptionsApply, isWorkbookPath, TABLE_OPTIONS, type ReadTableOptions } from './options.js';
import type { Table, TableHeader, TableRow } from './table.js';

type RowHandler = (row: TableRow) => void;

const READ_TABLE_OPTIONS = z.strictObject({
  ...TABLE_OPTIONS,
  knownColumns: z.array(z.string()).optional(),
} satisfies OptionsShape<ReadTableOptions>);

/** Reads CSV or TSV, gzipped or not, or xlsx. Skips empty rows, rows above the header and repetitions of the header. */
export async function readTable(path: string, options?: ReadTableOptions): Promise<Table> {
  const tableOptions = parseOptions('readTable', READ_TABLE_OPTIONS, options);
  assertTableOptionsApply([path], tableOptions);
  const rows: TableRow[] = [];
  return { ...(await scanTable(path, () => (row) => rows.push(row), tableOptions)), rows };
}

/**
 * The streaming form of `readTable`: `createRowHandler` receives the header and returns the callback for each row. It
 * ignores an option that is for the other format, so that one set of options can serve several files.
 */
export async function scanTable(
  path: string,
  createRowHandler: (header: TableHeader) => RowHandler,
  options: ReadTableOptions = {},
): Promise<Omit<Table, 'rows'>> {
  const warnings: ReadWarning[] = [];
  const addWarning = ({ number }: TableRow, message: string): void => {
    warnings.push({ location: `${path}, row ${number}`, message });
  };
  const leadingRows: TableRow[] = [];
  let body: { header: TableHeader; handleRow: RowHandler } | undefined;

  function startBody(): NonNullable<typeof body> {
    const headerIndex = findHeader(leadingRows, options)?.index;
    if (headerIndex === undefined) {
      const location = options.headerRow === undefined ? path : `${path}, row ${options.headerRow}`;
      throw new KalamosError('INVALID_INPUT', `${location} is empty; expected a row of column names.`);
    }
    const { number: headerRow, cells: headerCells } = leadingRows[headerIndex];
    for (const row of leadingRows.slice(0, headerIndex)) {
      if (row.cells.some((cell) => cell.trim()))
        addWarning(row, `Skipped: it is above the header in row ${headerRow}.`);
    }
    const header = { path, columns: headerCells.map(normalizeCell) };
    const handleDataRow = createRowHandler(header);
    const handleRow = (row: TableRow): void => {
      if (!normalizeRow(row, header)) return;
      if (row.cells.some((cell, index) => cell !== header.columns[index])) handleDataRow(row);
      else addWarning(row, 'Skipped: it repeats the header.');
    };
    leadingRows.slice(headerIndex + 1).forEach(handleRow);
    return { header, handleRow };
  }

  for await (const batch of streamRows(path, options, warnings)) {
    for (const row of batch) {
      if (body) body.handleRow(row);
      else if (leadingRows.push(row) >= (options.headerRow ?? HEADER_SEARCH_ROWS)) body = startBody();
    }
  }
  return { ...(body ?? startBody()).header, warnings };
}

async function* streamRows(
  path: string,
  options: ReadTableOptions,
  warnings: ReadWarning[],
): AsyncGenerator<TableRow[]> {
  if (/\.(?:xls|xlsb|ods|numbers)$/i.test(path)) {
    throw new KalamosError('FILE_UNREADABLE', `Cannot read ${path}: save it as xlsx or CSV.`);
  }
  if (isWorkbookPath(path)) yield (await import('./workbook.js')).readWorkbookRows(path, options, warnings);
  else yield* (await import('./delimited.js')).streamDelimitedRows(path, options);
}

/** Normalizes the cells in place and resizes the row to the header. Returns false for an empty row or a code fence. */
function normalizeRow({ number, cells }: TableRow, { path, columns }: TableHeader): boolean {
  let width = 0;
  for (let index = 0; index < cells.length; index++) {
    // Fast path: a one-hot matrix has hundreds of millions of zeros.
    if (cells[index] !== '0') cells[index] = normalizeCell(cells[index]);
    if (cells[index] !== '') width = index + 1;
  }
  if (width > columns.length) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${path}, row ${number} has ${width} cells but the header has ${columns.length}. ` +
        "Quote any cell that contains the delimiter, or set the option 'delimiter' or 'headerRow'.",
    );
  }
  while (cells.length < columns.length) cells.push('');
  cells.length = columns.length;
  return width > 1 || (width === 1 && !cells[0].startsWith('```'));
}

function normalizeCell(cell: string): string {
  return cell.trim().normalize('NFC');
}
