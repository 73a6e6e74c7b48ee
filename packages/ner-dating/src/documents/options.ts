import { z } from 'zod';
import type { KalamosError } from '@kalamos/core';
import { createFunctionSchema, type OptionsShape } from '@kalamos/core/internal';
import { TABLE_OPTIONS, type DateColumnNames, type TableOptions } from '@kalamos/core/tables';

/** The names of a file's columns or JSON fields, where they differ from the recognized ones. */
export interface DocumentColumns extends DateColumnNames {
  id?: string;
  text?: string;
  persons?: string;
  places?: string;
  group?: string;
  /** In a table with one row for each attestation: the name, and whether it is a person or a place. */
  name?: string;
  type?: string;
}

/** `sheet`, `delimiter` and `headerRow` apply to the tables of documents or, if there are none, to `dates`. */
export interface ReadDocumentsOptions extends TableOptions {
  /** A table of ids and dates, such as the y1/y2 table of a one-hot matrix. Its dates replace the documents' own. */
  dates?: string;
  /** With `dates`, the date columns named here are those of that table. */
  columns?: DocumentColumns;
  /** Whether the texts are in Beta Code. Default: detected by its accents, so only unaccented Beta Code needs this. */
  betaCode?: boolean;
  /** Receives the error of each invalid row, line or file, which is then skipped. By default that error is thrown. */
  onInvalid?: (error: KalamosError) => void;
}

const columnName = z.string().optional();
const COLUMNS = z.strictObject({
  id: columnName,
  text: columnName,
  persons: columnName,
  places: columnName,
  group: columnName,
  name: columnName,
  type: columnName,
  date: columnName,
  from: columnName,
  to: columnName,
  era: columnName,
} satisfies OptionsShape<DocumentColumns>);

export const READ_DOCUMENTS_OPTIONS = z.strictObject({
  ...TABLE_OPTIONS,
  dates: z.string().optional(),
  columns: COLUMNS.optional(),
  betaCode: z.boolean().optional(),
  onInvalid: createFunctionSchema<(error: KalamosError) => void>().optional(),
} satisfies OptionsShape<ReadDocumentsOptions>);
