import { dirname } from 'node:path';
import { findColumn, readTable, type Table, type TableRow } from '@kalamos/core/tables';
import { IMAGE_COLUMNS, LABEL_COLUMNS, resolveColumn } from '../columns.js';
import { createSkipWarning, type AnnotationOptions, type Annotations } from './annotations.js';
import { BOX_COLUMNS, findBoxColumns, listColumnIndices, readRegions } from './box-columns.js';
import { isImageJTable, normalizeImageJTable } from './imagej.js';
import { createBoxSummaryDetector, isImageSummaryRow } from './summary-rows.js';
import { isViaTable, parseViaTable, VIA_COLUMNS } from './via.js';

function parsePlainTable(table: Table, options: AnnotationOptions): Annotations {
  const { path, columns } = table;
  const fileColumn = resolveColumn(table, options.image, IMAGE_COLUMNS);
  const foundBoxColumns = findBoxColumns(table);
  const coordinateColumns = foundBoxColumns ? listColumnIndices(foundBoxColumns) : [];
  const boxColumns = options.boxes === false ? undefined : foundBoxColumns;
  const isSummaryRow = boxColumns
    ? createBoxSummaryDetector(coordinateColumns, findColumn(table, LABEL_COLUMNS))
    : (row: TableRow): boolean => fileColumn !== undefined && isImageSummaryRow(row, fileColumn);
  const { data: rows = [], summary = [] } = Object.groupBy(table.rows, (row) =>
    isSummaryRow(row) ? 'summary' : 'data',
  );
  const regions = boxColumns && readRegions(table, rows, boxColumns, options);
  const annotations: Annotations = {
    path,
    // Without the prefix, the coordinates y1 and y2 would be read as years.
    columns: columns.map((name, index) =>
      coordinateColumns.includes(index) && /^y\W?[12]$/i.test(name) ? `box ${name}` : name,
    ),
    directory: dirname(path),
    hasFiles: fileColumn !== undefined,
    records: [],
    warnings: [
      ...table.warnings,
      ...summary.map(({ number }) => createSkipWarning(path, `row ${number}`, 'the row summarizes other rows')),
    ],
  };
  for (const [index, { number, cells }] of rows.entries()) {
    const [location, region] = [`row ${number}`, regions?.[index]];
    if (regions && !region) annotations.warnings.push(createSkipWarning(path, location, 'the row has no box'));
    else annotations.records.push({ location, cells, file: fileColumn === undefined ? '' : cells[fileColumn], region });
  }
  return annotations;
}

/** Reads a CSV, TSV or xlsx table with one row per image or per box, including the exports of VIA and ImageJ. */
export async function readAnnotationTable(
  path: string,
  knownColumns: readonly string[],
  options: AnnotationOptions,
): Promise<Annotations> {
  const { image, sheet, delimiter, headerRow } = options;
  const imageColumns = image === undefined ? IMAGE_COLUMNS : [image];
  const table = await readTable(path, {
    knownColumns: [...knownColumns, ...imageColumns, ...BOX_COLUMNS, ...VIA_COLUMNS],
    sheet,
    delimiter,
    headerRow,
  });
  return isViaTable(table)
    ? parseViaTable(table)
    : parsePlainTable(isImageJTable(table) ? normalizeImageJTable(table) : table, options);
}
