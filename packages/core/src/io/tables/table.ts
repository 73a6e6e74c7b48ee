import type { ReadWarning } from '../../internal/index.js';

export interface TableRow {
  /** The row number that a spreadsheet shows: from 1, counting titles, the header and empty rows. */
  number: number;
  /** One for each column, trimmed and in NFC. An empty cell is `''`. */
  cells: string[];
}

export interface TableHeader {
  path: string;
  columns: string[];
}

export interface Table extends TableHeader {
  rows: TableRow[];
  /** The rows and sheets that were skipped although they are not empty. */
  warnings: ReadWarning[];
}
