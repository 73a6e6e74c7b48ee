import { KalamosError } from '@kalamos/core';
import { assertArray, attachWarnings, parseOptions, type OptionsShape, type ReadResult } from '@kalamos/core/internal';
import { describeColumns } from '@kalamos/core/tables';
import { z } from 'zod';
import {
  ANNOTATION_OPTIONS,
  type AnnotationOptions,
  type AnnotationRecord,
  type Annotations,
} from '../datasets/annotations/annotations.js';
import { cropRegions } from '../datasets/annotations/load-images.js';
import { readAnnotations } from '../datasets/annotations/read-annotations.js';
import { createLabelReader, LABEL_COLUMNS } from '../datasets/columns.js';
import { foldFileName } from '../datasets/file-system.js';
import { getImageFormat } from '../images/formats.js';
import type { ImageSample } from '../datasets/sample.js';
import type { Box, Image, ImageInput } from '../images/image.js';
import { COLOR_OPTION } from '../images/read-image.js';

export interface LabeledBox {
  box: Box;
  label?: string;
}

export type LetterCrop = LabeledBox & ImageSample<Image>;

export interface CutLettersOptions extends Omit<AnnotationOptions, 'imageDirectory' | 'boxes'> {
  /** The column of classes. */
  label?: string;
  /** The photograph's name in annotations that cover several. Default: its path. */
  imageName?: string;
}

const BOX_LIST_OPTIONS = z.strictObject(COLOR_OPTION);
const BOX_FILE_OPTIONS = z
  .strictObject(ANNOTATION_OPTIONS)
  .omit({ imageDirectory: true, boxes: true })
  .extend({ label: z.string().optional(), imageName: z.string().optional() } satisfies OptionsShape<
    Omit<CutLettersOptions, keyof AnnotationOptions>
  >);

/** Counts the trailing path segments that agree. The same name with another extension counts as half a segment. */
function scorePathMatch(first: string, second: string): number {
  const [firstSegments, secondSegments] = [first, second].map((path) => foldFileName(path).split(/[\\/]/).reverse());
  const [firstStem, secondStem] = [firstSegments[0], secondSegments[0]].map((name) =>
    getImageFormat(name) ? name.replace(/\.\w+$/, '') : name,
  );
  if (firstStem !== secondStem) return 0;
  let count = 1;
  while (count < firstSegments.length && firstSegments[count] === secondSegments[count]) count++;
  return firstSegments[0] === secondSegments[0] ? count : count - 0.5;
}

/** Returns the records of the photograph `imageName`, which may be omitted if all records have the same photograph. */
function selectRecords({ path, records, hasFiles }: Annotations, imageName: string | undefined): AnnotationRecord[] {
  if (!hasFiles || records.length === 0) return records;
  const unnamed = records.find(({ file }) => file === '');
  if (unnamed && records.some(({ file }) => file !== '')) {
    throw new KalamosError('INVALID_INPUT', `${path}, ${unnamed.location} names no photograph, though other rows do.`);
  }
  const candidates = [...Map.groupBy(records, ({ file }) => foldFileName(file)).values()];
  if (candidates.length === 1 && (unnamed || imageName === undefined)) return records;
  const scores = candidates.map(([{ file }]) => scorePathMatch(file, imageName ?? ''));
  const bestScore = scores.reduce((max, score) => Math.max(max, score));
  const matches = candidates.filter((_, index) => scores[index] === bestScore);
  if (bestScore > 0 && matches.length === 1) return matches[0];
  const names =
    matches
      .slice(0, 5)
      .map(([{ file }]) => file)
      .join(', ') + (matches.length > 5 ? ', …' : '');
  const problem =
    imageName === undefined || bestScore > 0 ? 'has boxes for several photographs' : `has no boxes for ${imageName}`;
  throw new KalamosError('INVALID_INPUT', `${path} ${problem}. Pass one of its names as { imageName }: ${names}.`);
}

async function cutFromFile(
  photograph: ImageInput,
  path: string,
  options: CutLettersOptions,
): Promise<ReadResult<LetterCrop>> {
  const { label, color, imageName = typeof photograph === 'string' ? photograph : undefined } = options;
  const annotations = await readAnnotations(path, {
    ...options,
    knownColumns: label === undefined ? LABEL_COLUMNS : [label],
  });
  if (annotations.records.some(({ region }) => !region)) {
    const expected = 'expected x, y, width and height, or left, top, right and bottom';
    throw new KalamosError('INVALID_INPUT', `${path} has no box columns; ${expected}. ${describeColumns(annotations)}`);
  }
  const records = selectRecords(annotations, imageName) as Required<AnnotationRecord>[];
  const labels = records.map(({ cells }) => cells).map(createLabelReader(annotations, label));
  const crops = await cropRegions(photograph, records, { source: path, color });
  return attachWarnings(
    crops.map((crop, index) => (labels[index] ? { ...crop, label: labels[index] } : crop)),
    annotations.warnings,
  );
}

/**
 * Crops letters from a photograph. `boxes` is a list, or the path of an annotation file (a table, COCO, VIA or YOLO),
 * which may cover other photographs as well.
 */
export async function cutLetters(
  photograph: ImageInput,
  boxes: string | readonly LabeledBox[],
  options?: CutLettersOptions,
): Promise<ReadResult<LetterCrop>> {
  if (typeof boxes === 'string')
    return cutFromFile(photograph, boxes, parseOptions('cutLetters', BOX_FILE_OPTIONS, options));
  const { color } = parseOptions('cutLetters', BOX_LIST_OPTIONS, options);
  assertArray('boxes', boxes);
  const records = boxes.map((item: Partial<LabeledBox> | undefined, index) => {
    const box = item?.box;
    if (box && [box.x, box.y, box.width, box.height].every(Number.isFinite))
      return { location: `index ${index}`, region: { box } };
    throw new KalamosError(
      'INVALID_INPUT',
      `boxes[${index}] must be { box: { x, y, width, height }, label? }, in pixels.`,
    );
  });
  const crops = await cropRegions(photograph, records, { source: 'boxes', color });
  return attachWarnings(
    crops.map((crop, index) => ({ ...boxes[index], ...crop })),
    [],
  );
}
