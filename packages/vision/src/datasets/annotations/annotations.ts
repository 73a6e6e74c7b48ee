// The common representation of all annotation formats: a table whose records each refer to an image, or to a box in one.
import type { OptionsShape, ReadWarning } from '@kalamos/core/internal';
import { TABLE_OPTIONS, type TableHeader, type TableOptions } from '@kalamos/core/tables';
import { z } from 'zod';
import type { Box, Size } from '../../images/image.js';
import { COLOR_OPTION, type ReadImageOptions } from '../../images/read-image.js';

export interface AnnotationOptions extends TableOptions, ReadImageOptions {
  /** The column of image paths. */
  image?: string;
  /** The directory at which relative image paths start. Default: that of the annotation file. */
  imageDirectory?: string;
  /** `false` ignores the box columns of a table, for files that are already cropped. */
  boxes?: boolean;
  /** Whether the columns x and y hold the top left corner of a box (`'xywh'`) or its center (`'cxcywh'`). */
  boxFormat?: 'xywh' | 'cxcywh';
}

export const ANNOTATION_OPTIONS = {
  ...TABLE_OPTIONS,
  ...COLOR_OPTION,
  image: z.string().optional(),
  imageDirectory: z.string().optional(),
  boxes: z.boolean().optional(),
  boxFormat: z.enum(['xywh', 'cxcywh']).optional(),
} satisfies OptionsShape<AnnotationOptions>;

export interface Region {
  box: Box;
  /** The declared size of the image, or `'normalized'` for fractions of its size. Default: the box is in its pixels. */
  frame?: Size | 'normalized';
}

export interface AnnotationRecord {
  /** The position in the file, such as `'row 3'`. */
  location: string;
  /** One value for each column. */
  cells: string[];
  /** The path of the image as the annotations spell it; empty if they name none. */
  file: string;
  region?: Region;
}

export interface Annotations extends TableHeader {
  /** The default directory of the images. */
  directory: string;
  /** Whether the format or the table's columns name image files at all. */
  hasFiles: boolean;
  records: AnnotationRecord[];
  warnings: ReadWarning[];
}

/** A record of a format with named attributes instead of columns. */
export interface AttributeRecord extends Omit<AnnotationRecord, 'cells'> {
  attributes: Record<string, unknown>;
}

/** Formats a scalar, or the keys of a set of VIA checkboxes, as a cell. Other values give `undefined`. */
function formatAttribute(value: unknown): string | undefined {
  if (typeof value === 'string') return value.trim().normalize('NFC');
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const entries = value instanceof Object ? Object.entries(value) : [];
  return entries.length > 0 && entries.every(([, isChecked]) => isChecked === true)
    ? entries.map(([key]) => key).join(';')
    : undefined;
}

/** Converts records to a table with a column for each attribute that has a value in any of them. */
export function tabulateAttributes(records: readonly AttributeRecord[]): Pick<Annotations, 'columns' | 'records'> {
  const columnSet = new Set<string>();
  for (const { attributes } of records) {
    for (const name in attributes)
      if (!columnSet.has(name) && formatAttribute(attributes[name]) !== undefined) columnSet.add(name);
  }
  const columns = [...columnSet];
  return {
    columns,
    records: records.map(({ attributes, ...record }) => ({
      ...record,
      cells: columns.map((name) => formatAttribute(attributes[name]) ?? ''),
    })),
  };
}

export function createSkipWarning(path: string, location: string, reason: string): ReadWarning {
  return { location: `${path}, ${location}`, message: `Skipped: ${reason}.` };
}

/** Describes the first issue of a failed schema check, such as `bbox[2]: expected number`. */
export function describeSchemaError({ issues: [{ path, message }] }: z.ZodError): string {
  return [z.core.toDotPath(path), message.replace(/^Invalid input: /, '')].filter(Boolean).join(': ');
}
