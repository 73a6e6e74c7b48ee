import { KalamosError } from '@kalamos/core';
import {
  attachWarnings,
  parseOptions,
  withErrorContext,
  type OptionsShape,
  type WithWarnings,
} from '@kalamos/core/internal';
import {
  findColumn,
  isSummaryRowLabel,
  readTable,
  requireColumn,
  TABLE_OPTIONS,
  toColumnKey,
  type TableOptions,
  type TableRow,
} from '@kalamos/core/tables';
import { readNexusMatrix, type CharacterMatrix } from '@kalamos/core/trees';
import { z } from 'zod';
import { createSkipWarning } from '../../datasets/annotations/annotations.js';
import { GLYPH_COLUMNS } from '../glyphs/read-glyphs.js';
import { createCellParser } from './feature-cells.js';
import { toHandKey } from './hand-names.js';

/** These options apply to tables only. */
export interface FeatureTableOptions extends TableOptions {
  /** The column of hand names. Default: one named hand, scribe or similar, or else the first. */
  hand?: string;
  /** Columns of counts or measurements. In other columns, one-digit integers are read as state codes. */
  numeric?: readonly string[];
}

const FEATURE_TABLE_OPTIONS = z.strictObject({
  ...TABLE_OPTIONS,
  hand: z.string().optional(),
  numeric: z.array(z.string()).default([]),
} satisfies OptionsShape<FeatureTableOptions>);

/** Columns that do not describe handwriting. As features, findplaces and sites would leak the probe's labels. */
const METADATA_COLUMNS = [
  ...GLYPH_COLUMNS.findplace,
  'site',
  'note',
  'notes',
  'comment',
  'comments',
  'remark',
  'remarks',
];

/**
 * Reads manual features from NEXUS (`.nex`, `.nexus`, `.nxs`), or from a table with one row per hand and one column per
 * character. In a table, an empty cell, `?`, `-` and `NA` are missing; `0/1`, `0&1`, `(01)` and `{01}` are two states.
 */
export async function readFeatures(
  path: string,
  options?: FeatureTableOptions,
): Promise<WithWarnings<CharacterMatrix>> {
  if (/\.(?:nex|nexus|nxs)(?:\.gz|\.txt)?$/i.test(path)) {
    const tableOption = Object.entries(options ?? {}).find(([, value]) => value !== undefined)?.[0];
    if (!tableOption) return readNexusMatrix(path);
    throw new KalamosError('INVALID_OPTION', `The option ${tableOption} applies to tables, but ${path} is NEXUS.`);
  }
  const { hand, numeric, ...tableOptions } = parseOptions('readFeatures', FEATURE_TABLE_OPTIONS, options);
  const knownColumns = hand === undefined ? [...GLYPH_COLUMNS.hand, 'taxon', 'name'] : [hand];
  const table = await readTable(path, { ...tableOptions, knownColumns });
  const handColumn = hand === undefined ? (findColumn(table, knownColumns) ?? 0) : requireColumn(table, knownColumns);
  const numericColumns = numeric.map((name) => requireColumn(table, [name]));
  const { rows = [], summaries = [] } = Object.groupBy(table.rows, ({ cells }) =>
    isSummaryRowLabel(cells[handColumn]) ? 'summaries' : 'rows',
  );
  assertUniqueHands(path, rows, handColumn);

  const warnings = [
    ...table.warnings,
    ...summaries.map(({ number }) => createSkipWarning(path, `row ${number}`, 'a summary row')),
  ];
  const characters = table.columns.flatMap((name, column) => {
    if (column === handColumn) return [];
    const cells = rows.map((row) => row.cells[column]);
    const key = toColumnKey(name);
    if (key === '' || METADATA_COLUMNS.includes(key)) {
      const reason = key === '' ? 'the column has no name' : `"${name}" does not describe handwriting`;
      if (cells.some(Boolean)) warnings.push(createSkipWarning(path, `column ${column + 1}`, reason));
      return [];
    }
    const parseCell = createCellParser(cells, numericColumns.includes(column));
    const values = rows.map(({ number }, row) =>
      withErrorContext(`${path}, row ${number}, ${name}`, () => parseCell(cells[row])),
    );
    return [{ name, values }];
  });
  if (rows.length === 0 || characters.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${path} has no features; expected a column of hands and one per character.`,
    );
  }
  return attachWarnings({ taxa: rows.map(({ cells }) => cells[handColumn]), characters }, warnings);
}

function assertUniqueHands(path: string, rows: readonly TableRow[], handColumn: number): void {
  const firstRows = new Map<string, number>();
  for (const { number, cells } of rows) {
    const key = toHandKey(cells[handColumn]);
    const firstRow = firstRows.getOrInsert(key, number);
    if (key !== '' && firstRow === number) continue;
    const problem = key === '' ? 'the hand has no name' : `"${cells[handColumn]}" already has row ${firstRow}`;
    throw new KalamosError('INVALID_INPUT', `${path}, row ${number}: ${problem}; expected one row per hand.`);
  }
}
