// The Results table of ImageJ and Fiji, measured with "Bounding rectangle" and perhaps "Display label".
import { KalamosError } from '@kalamos/core';
import { findColumn, type Table } from '@kalamos/core/tables';
import { LABEL_COLUMNS } from '../columns.js';

/** `Label` is the image's title, then the ROI's name. An unnamed ROI is named by its coordinates, such as 0132-0201. */
const IMAGEJ_LABEL = /^(?<title>.+?\.(?:png|jpe?g|tiff?|webp))(?::(?:\d{4,}(?:-\d+)+|(?<roiName>[^:]*)))?(?::.*)?$/i;
/** The rows that Results › Summarize appends. */
const SUMMARY_LABELS = ['Mean', 'SD', 'Min', 'Max'];

export function isImageJTable(table: Table): boolean {
  return ['BX', 'BY'].every((name) => table.columns.includes(name));
}

/** Converts to a plain box table: splits `Label` into the columns `file` and `label`, and marks the summary rows. */
export function normalizeImageJTable(table: Table): Table {
  const [labelColumn, cornerColumn] = [table.columns.indexOf('Label'), table.columns.indexOf('BX')];
  const summaryStart = table.rows.length - SUMMARY_LABELS.length;
  const hasSummary = SUMMARY_LABELS.every((label, index) => table.rows[summaryStart + index]?.cells.includes(label));
  const measurements = hasSummary ? table.rows.slice(0, summaryStart) : table.rows;
  const calibrated = measurements.find(({ cells }) => /[.,]\d*[1-9]/.test(cells[cornerColumn]));
  if (calibrated) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${table.path}, row ${calibrated.number}: BX is ${calibrated.cells[cornerColumn]}, so the table is in calibrated ` +
        'units, not pixels. In ImageJ, remove the scale (Analyze › Set Scale) and measure again.',
    );
  }
  const labels = measurements.map(({ cells }) => IMAGEJ_LABEL.exec(cells[labelColumn] ?? '')?.groups);
  const rows = table.rows.map((row, index) =>
    index < measurements.length ? row : { ...row, cells: row.cells.with(0, 'Total') },
  );
  if (labelColumn < 0 || labels.includes(undefined)) return { ...table, rows };
  // A column of classes that the user has added takes precedence over the names of the ROIs.
  const columns = [...table.columns.with(labelColumn, 'file'), 'roiName'];
  if (findColumn({ ...table, columns }, LABEL_COLUMNS) === undefined) columns[columns.length - 1] = 'label';
  return {
    ...table,
    columns,
    rows: rows.map(({ number, cells }, index) => ({
      number,
      cells: [...cells.with(labelColumn, labels[index]?.title ?? ''), labels[index]?.roiName ?? ''],
    })),
  };
}
