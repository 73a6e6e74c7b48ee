import { KalamosError } from '@kalamos/core';
import {
  attachWarnings,
  describeType,
  parseOptions,
  withErrorContext,
  type OptionsShape,
  type ReadResult,
} from '@kalamos/core/internal';
import {
  listDateColumnNames,
  findColumn,
  findDateColumns,
  createNameCanonicalizer,
  isMissing,
  type DateColumnNames,
} from '@kalamos/core/tables';
import { z } from 'zod';
import type { Image } from '../images/image.js';
import { ANNOTATION_OPTIONS, type AnnotationOptions, type Annotations } from './annotations/annotations.js';
import { loadAnnotatedImages } from './annotations/load-images.js';
import { readAnnotations } from './annotations/read-annotations.js';
import { isYoloDataset } from './annotations/yolo.js';
import { readClassDirectories } from './class-directories.js';
import { createLabelReader, GROUP_COLUMNS, LABEL_COLUMNS, resolveColumn, unescapeFormula } from './columns.js';
import { isDirectory, listPaths } from './file-system.js';
import type { ImageSample } from './sample.js';

export interface ImageSetOptions extends AnnotationOptions, DateColumnNames {
  /** The column of classes. */
  label?: string;
  /** The column that names the papyrus or tablet of each image. */
  group?: string;
}

const COLUMN_NAME = z.string().optional();
const IMAGE_SET_OPTIONS = z.strictObject({
  ...ANNOTATION_OPTIONS,
  label: COLUMN_NAME,
  group: COLUMN_NAME,
  date: COLUMN_NAME,
  from: COLUMN_NAME,
  to: COLUMN_NAME,
  era: COLUMN_NAME,
} satisfies OptionsShape<ImageSetOptions>);

type ImageSet = ReadResult<ImageSample<string | Image>>;

function parseSyntheticFlag(cell: string): boolean {
  if (/^(?:yes|y|true|t|1(?:\.0)?|x|synthetic)$/i.test(cell)) return true;
  if (/^(?:no|n|false|f|0(?:\.0)?|real)$/i.test(cell) || isMissing(cell)) return false;
  throw new KalamosError('INVALID_INPUT', `synthetic is "${cell}"; expected yes or no.`);
}

/** Reads the label, date, group and synthetic flag of each record. */
function readSampleFields(annotations: Annotations, options: ImageSetOptions): Omit<ImageSample, 'image'>[] {
  const { path, records } = annotations;
  const readLabel = createLabelReader(annotations, options.label);
  const dateColumns = findDateColumns(annotations, options);
  const groupColumn = resolveColumn(annotations, options.group, GROUP_COLUMNS);
  const syntheticColumn = findColumn(annotations, ['synthetic']);
  const canonicalizeGroup = createNameCanonicalizer();
  // Crops of one photograph are correlated, so they must not be split between training and validation.
  const isGroupedByFile =
    groupColumn === undefined && records.some(({ file, region }) => region && file !== records[0].file);
  return records.map(({ location, cells, file }) =>
    withErrorContext(`${path}, ${location}`, () => {
      const fields: Omit<ImageSample, 'image'> = {};
      const [label, date] = [readLabel(cells), dateColumns?.read(cells)];
      if (label !== undefined) fields.label = label;
      if (date) fields.date = date;
      if (isGroupedByFile) fields.group = canonicalizeGroup(file);
      else if (groupColumn !== undefined && !isMissing(cells[groupColumn])) {
        fields.group = canonicalizeGroup(unescapeFormula(cells[groupColumn]));
      }
      if (syntheticColumn !== undefined && parseSyntheticFlag(cells[syntheticColumn])) fields.synthetic = true;
      return fields;
    }),
  );
}

async function readAnnotatedSet(path: string, options: ImageSetOptions): Promise<ImageSet> {
  const { label, group, date, from, to, era } = options;
  const knownColumns = [
    label,
    group,
    date,
    from,
    to,
    era,
    ...LABEL_COLUMNS,
    ...GROUP_COLUMNS,
    ...listDateColumnNames(),
  ];
  const annotations = await readAnnotations(path, {
    ...options,
    knownColumns: knownColumns.filter((name) => name !== undefined),
  });
  const fields = readSampleFields(annotations, options);
  const images = await loadAnnotatedImages(annotations, annotations.records, options);
  return attachWarnings(
    images.map(({ image }, index) => ({ image, ...fields[index] })),
    annotations.warnings,
  );
}

async function readDirectory(directory: string, options: ImageSetOptions): Promise<ImageSet> {
  const paths = await listPaths(directory);
  if (await isYoloDataset(directory, paths)) return readAnnotatedSet(directory, options);
  const optionName = Object.entries(options).find(([, value]) => value !== undefined)?.[0];
  if (optionName) {
    throw new KalamosError(
      'INVALID_OPTION',
      `readImageSet: ${optionName} applies to annotation files, but ${directory} is a directory.`,
    );
  }
  return readClassDirectories(directory, paths);
}

/**
 * Reads labeled images from an annotation file (a table, COCO, VIA or YOLO), or from a directory with one subdirectory
 * per class. A sample holds the path of its image or, if it is annotated with a box, the decoded crop.
 */
export async function readImageSet(path: string, options?: ImageSetOptions): Promise<ImageSet> {
  const parsedOptions = parseOptions('readImageSet', IMAGE_SET_OPTIONS, options);
  if (typeof path !== 'string') {
    throw new KalamosError('INVALID_INPUT', `readImageSet: path must be a string; got ${describeType(path)}.`);
  }
  const samples = await ((await isDirectory(path)) ? readDirectory : readAnnotatedSet)(path, parsedOptions);
  if (samples.length > 0) return samples;
  const skipped = samples.warnings.map(({ location, message }) => ` ${location}: ${message}`)[0] ?? '';
  throw new KalamosError('INVALID_INPUT', `${path} has no JPEG, PNG, TIFF or WebP images.${skipped}`);
}
