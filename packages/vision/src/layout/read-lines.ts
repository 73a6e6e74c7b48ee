import { dirname } from 'node:path';
import { KalamosError } from '@kalamos/core';
import {
  attachWarnings,
  createScheduler,
  describeType,
  parseOptions,
  type OptionsShape,
  type ReadResult,
  type ReadWarning,
} from '@kalamos/core/internal';
import { findDescendants, readXml } from '@kalamos/core/internal/xml';
import { z } from 'zod';
import { createFileFinder } from '../datasets/file-system.js';
import { createAggregateError } from '../datasets/sample.js';
import { loadImageInFrame } from '../images/coordinate-frame.js';
import { computeBoundingBox, clipBox, sizeOf, type ImageInput, type Point, type Size } from '../images/image.js';
import { recordSourcePath } from '../images/source-paths.js';
import { parseAlto } from './alto.js';
import type { LayoutPage, ParsedLine } from './layout-file.js';
import { parsePageXml } from './page-xml.js';
import { cropLine, type LineOutline, type TextLine } from './text-line.js';

export interface ReadLinesOptions {
  /** Default: the photograph that the file names, beside it or in the parent directory. */
  image?: ImageInput;
}

const READ_LINES_OPTIONS = z.strictObject({
  image: z.custom<ImageInput>().optional(),
} satisfies OptionsShape<ReadLinesOptions>);

async function readLayout(path: string): Promise<LayoutPage> {
  const document = await readXml(path);
  const rootName = document.documentElement?.localName;
  if (rootName !== 'PcGts' && rootName !== 'alto') {
    throw new KalamosError(
      'INVALID_INPUT',
      `${path} has the root element <${rootName}>; expected <PcGts> (PAGE) or <alto>.`,
    );
  }
  const pages = findDescendants(document, 'Page');
  if (pages.length !== 1) throw new KalamosError('INVALID_INPUT', `${path} has ${pages.length} pages; expected one.`);
  const layout = rootName === 'alto' ? parseAlto(document, pages[0]) : parsePageXml(pages[0]);
  if (layout.isInPixels || layout.size) return layout;
  throw new KalamosError(
    'INVALID_INPUT',
    `${path} uses physical units, but has no page size with which to convert them to pixels.`,
  );
}

/** Transkribus exports keep their images in the parent directory, and OCR-D names them from the workspace's root. */
async function findPhotograph(path: string, imageName: string = ''): Promise<string> {
  const findFile = createFileFinder();
  const fileName = imageName.split(/[\\/]/).at(-1);
  for (const candidate of fileName ? [fileName, `../${fileName}`, imageName, `../${imageName}`] : []) {
    const imagePath = await findFile(dirname(path), candidate);
    if (imagePath) return imagePath;
  }
  const reason = fileName ? `its photograph ${fileName} is not beside it` : 'it names no photograph';
  throw new KalamosError('FILE_UNREADABLE', `Cannot read the lines of ${path}: ${reason}. Pass one as { image }.`);
}

/** Whether the points are not all collinear. */
function hasArea(polygon: readonly Point[]): boolean {
  const vectors = polygon.map(({ x, y }) => ({ x: x - polygon[0].x, y: y - polygon[0].y }));
  const direction = vectors.find(({ x, y }) => x !== 0 || y !== 0);
  return direction !== undefined && vectors.some(({ x, y }) => x * direction.y !== y * direction.x);
}

/** Scales a line to the pixels of a photograph. Throws if it covers none of them. */
function toOutline({ polygon, baseline, text }: ParsedLine, scale: Point, imageSize: Size): LineOutline {
  if (!hasArea(polygon)) throw new KalamosError('INVALID_INPUT', 'the TextLine has no outline with an area.');
  const toPixels = (points: Point[]): Point[] => points.map(({ x, y }) => ({ x: x * scale.x, y: y * scale.y }));
  const box = computeBoundingBox(toPixels(polygon));
  if (!clipBox(box, imageSize)) throw new KalamosError('INVALID_INPUT', 'the TextLine lies outside the photograph.');
  return {
    box,
    polygon: toPixels(polygon),
    ...(baseline.length > 1 && { baseline: toPixels(baseline) }),
    ...(text && { text: text.normalize('NFC') }),
  };
}

/** Crops the lines of a PAGE or ALTO file, in reading order. A line without a usable outline is skipped with a warning. */
export async function readLines(path: string, options?: ReadLinesOptions): Promise<ReadResult<TextLine>> {
  const { image: input } = parseOptions('readLines', READ_LINES_OPTIONS, options);
  if (typeof path !== 'string') {
    throw new KalamosError('INVALID_INPUT', `readLines: path must be a string; got ${describeType(path)}.`);
  }
  const layout = await readLayout(path);
  const { image, scale } = await loadImageInFrame(
    input ?? (await findPhotograph(path, layout.imageName)),
    layout.size,
    { source: path },
  );
  const lines: TextLine[] = [];
  const warnings: ReadWarning[] = [];
  const scheduler = createScheduler({});
  for (const element of layout.lineElements) {
    if (scheduler.shouldYield()) await scheduler.yield();
    try {
      lines.push(cropLine(image, toOutline(layout.parseLine(element), scale, sizeOf(image))));
    } catch (error) {
      if (!(error instanceof KalamosError)) throw error;
      const id = element.getAttribute('id') ?? element.getAttribute('ID');
      warnings.push({
        location: `${path}, line ${element.lineNumber}${id ? ` (${id})` : ''}`,
        message: `Skipped: ${error.message}`,
      });
    }
  }
  if (lines.length === 0 && warnings.length > 0) {
    throw createAggregateError(
      'INVALID_INPUT',
      `No line of ${path} can be cropped`,
      warnings.map(({ location, message }) => `${location}: ${message}`),
    );
  }
  // The polygon survives a copy such as `{ ...line, text }`.
  for (const { polygon } of lines) recordSourcePath(polygon, path);
  return attachWarnings(lines, warnings);
}
