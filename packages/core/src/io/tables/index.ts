export { createNameCanonicalizer, isMissing, isSummaryRowLabel, parseBoolean } from './cells.js';
export {
  describeColumns,
  findColumn,
  findTextColumn,
  requireColumn,
  TEXT_COLUMN_NAMES,
  toColumnKey,
} from './columns.js';
export { findDateColumns, listDateColumnNames, type DateColumnNames, type DateColumns } from './date-columns.js';
export { assertTableOptionsApply, TABLE_OPTIONS, type ReadTableOptions, type TableOptions } from './options.js';
export { readTable, scanTable } from './read-table.js';
export type { Table, TableHeader, TableRow } from './table.js';
export { writeCsv, type CsvValue } from './write-csv.js';
