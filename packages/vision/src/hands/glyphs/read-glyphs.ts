import { KalamosError } from '@kalamos/core';
import { attachWarnings, parseOptions, type OptionsShape, type ReadResult } from '@kalamos/core/internal';
import { createNameCanonicalizer, isMissing, requireColumn } from '@kalamos/core/tables';
import { z } from 'zod';
import {
  ANNOTATION_OPTIONS,
  createSkipWarning,
  type AnnotationOptions,
} from '../../datasets/annotations/annotations.js';
import { loadAnnotatedImages } from '../../datasets/annotations/load-images.js';
import { readAnnotations } from '../../datasets/annotations/read-annotations.js';
import { createLabelReader, LABEL_COLUMNS, resolveColumn } from '../../datasets/columns.js';
import { createAggregateError } from '../../datasets/sample.js';
import type { Image } from '../../images/image.js';
import type { HandGlyph } from './glyph.js';

/** The default column names of each field. */
export const GLYPH_COLUMNS = {
  sign: ['sign', ...LABEL_COLUMNS],
  hand: ['hand', 'scribe', 'scribalHand', 'writer', 'handId'],
  tablet: ['tablet', 'tabletId', 'document', 'inscription'],
  series: ['series'],
  site: ['site'],
  findplace: ['findplace', 'findspot'],
} satisfies Record<string, readonly string[]>;

type Field = keyof typeof GLYPH_COLUMNS;

const OPTIONAL_FIELDS = ['tablet', 'series', 'site', 'findplace'] as const;

/** An option with the name of a field names its column. */
export type GlyphTableOptions = Omit<AnnotationOptions, 'color'> & Partial<Record<Field, string>>;

const COLUMN_NAME = z.string().optional();
const GLYPH_TABLE_OPTIONS = z
  .strictObject({
    ...ANNOTATION_OPTIONS,
    sign: COLUMN_NAME,
    hand: COLUMN_NAME,
    tablet: COLUMN_NAME,
    series: COLUMN_NAME,
    site: COLUMN_NAME,
    findplace: COLUMN_NAME,
  } satisfies OptionsShape<GlyphTableOptions>)
  .omit({ color: true });

/** Whether a cell is empty or marks its value as unknown. */
export function isUnknownValue(cell: string): boolean {
  return isMissing(cell) || /^(?:\?+|unknown)$/i.test(cell);
}

/**
 * Reads glyphs from a table, or from COCO or VIA annotations with attributes. A record needs a file, a sign and a hand.
 * If it has a box, its `image` is the crop, and its tablet defaults to the file; otherwise `image` is the checked path.
 * Records without a hand are skipped, and listed in `warnings`.
 */
export async function readGlyphs(
  path: string,
  options?: GlyphTableOptions,
): Promise<ReadResult<HandGlyph<string | Image>>> {
  const settings = parseOptions('readGlyphs', GLYPH_TABLE_OPTIONS, options);
  const getColumnNames = (field: Field): readonly string[] =>
    settings[field] === undefined ? GLYPH_COLUMNS[field] : [settings[field]];
  const knownColumns = (Object.keys(GLYPH_COLUMNS) as Field[]).flatMap(getColumnNames);
  const annotations = await readAnnotations(path, { ...settings, knownColumns });
  const readSign = createLabelReader(
    annotations,
    annotations.columns[requireColumn(annotations, getColumnNames('sign'))],
  );
  const handColumn = requireColumn(annotations, getColumnNames('hand'));
  const optionalColumns = OPTIONAL_FIELDS.flatMap((field) => {
    const column = resolveColumn(annotations, settings[field], GLYPH_COLUMNS[field]);
    return column === undefined ? [] : [{ field, column, canonicalize: createNameCanonicalizer() }];
  });

  const { attributed = [], anonymous = [] } = Object.groupBy(annotations.records, ({ cells }) =>
    isUnknownValue(cells[handColumn]) ? 'anonymous' : 'attributed',
  );
  if (attributed.length === 0) throw new KalamosError('INVALID_INPUT', `${path} has no record with a hand.`);
  const unlabeled = attributed.filter(({ cells }) => !readSign(cells));
  if (unlabeled.length > 0) {
    const problems = unlabeled.map(({ location, file }) => `${location}: ${file}`);
    throw createAggregateError('INVALID_INPUT', `${path} has glyphs without a sign`, problems);
  }

  const images = await loadAnnotatedImages(annotations, attributed, settings);
  const canonicalizeHand = createNameCanonicalizer();
  const glyphs = attributed.map(({ cells, file }, index) => {
    const { image, box } = images[index];
    const glyph: HandGlyph<string | Image> = {
      image,
      sign: readSign(cells)!,
      hand: canonicalizeHand(cells[handColumn]),
      ...(box && { tablet: file }),
    };
    for (const { field, column, canonicalize } of optionalColumns) {
      // Na is a series of tablets from Pylos, not a missing value.
      const hasValue = !isUnknownValue(cells[column]) || (field === 'series' && cells[column] === 'Na');
      if (hasValue) glyph[field] = canonicalize(cells[column]);
    }
    return glyph;
  });
  const skipWarnings = anonymous.map(({ location }) => createSkipWarning(path, location, 'the glyph has no hand'));
  return attachWarnings(glyphs, [...annotations.warnings, ...skipWarnings]);
}
