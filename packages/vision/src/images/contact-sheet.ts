import { KalamosError } from '@kalamos/core';
import { assertArray, assertWithinLimit, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { MAX_PIXELS, sizeOf, wrapImage, type Image, type PixelInput } from './image.js';
import { convertPixels, toPixelArray } from './pixels.js';
import { scaleImage } from './scale.js';

export interface ContactSheetOptions {
  /** The side of a cell in pixels. Each image is scaled so that its longer side fills the cell. Default 64. */
  cell?: number;
  /** The pixels between the cells and around them. Default 4. */
  gap?: number;
  /** The gray level behind the images, from 0 to 255. Default 255 (white). */
  background?: number;
}

const CONTACT_SHEET_OPTIONS = z.strictObject({
  cell: z.int().positive().default(64),
  gap: z.int().nonnegative().default(4),
  background: z.int().min(0).max(255).default(255),
} satisfies OptionsShape<ContactSheetOptions>);

type ImageRows = readonly (readonly PixelInput[])[];
type GridLayout = Required<ContactSheetOptions> & { captionHeight: number };

const FONT_SIZE = 11;
const CAPTION_HEIGHT = 14;

function getCellOrigin(
  row: number,
  column: number,
  { cell, gap, captionHeight }: GridLayout,
): [left: number, top: number] {
  return [gap + column * (cell + gap), gap + row * (cell + captionHeight + gap)];
}

function drawGrid(rows: ImageRows, layout: GridLayout): Image {
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.every((image) => typeof image === 'object');
  if (!Array.isArray(rows) || !rows.every(isRow) || rows.flat().length === 0) {
    throw new KalamosError('INVALID_INPUT', 'rows must be rows of decoded images, such as [[a, b], [c]].');
  }
  const pixelRows = (rows as ImageRows).map((row) => row.map(toPixelArray));
  const columnCount = pixelRows.reduce((max, { length }) => Math.max(max, length), 0);
  const [width, height] = getCellOrigin(rows.length, columnCount, layout);
  assertWithinLimit('pixels', width * height, MAX_PIXELS, 'Use smaller cells, or several sheets.');
  const color = pixelRows.flat().some(({ shape }) => shape[2] >= 3);
  const channelCount = color ? 3 : 1;
  const sheet = new Uint8Array(height * width * channelCount).fill(layout.background);
  for (const [rowIndex, row] of pixelRows.entries()) {
    for (const [columnIndex, pixels] of row.entries()) {
      const image = scaleImage(convertPixels(pixels, color), layout.cell);
      const size = sizeOf(image);
      const [cellLeft, cellTop] = getCellOrigin(rowIndex, columnIndex, layout);
      const left = cellLeft + Math.floor((layout.cell - size.width) / 2);
      const top = cellTop + Math.floor((layout.cell - size.height) / 2);
      const rowLength = size.width * channelCount;
      for (let y = 0; y < size.height; y++) {
        sheet.set(image.data.subarray(y * rowLength, (y + 1) * rowLength), ((top + y) * width + left) * channelCount);
      }
    }
  }
  return wrapImage(sheet, color ? [height, width, 3] : [height, width]);
}

/** Arranges rows of images in a grid, in color if any image is. Rows may differ in length. */
export function contactSheet(rows: ImageRows, options?: ContactSheetOptions): Image {
  return drawGrid(rows, { ...parseOptions('contactSheet', CONTACT_SHEET_OPTIONS, options), captionHeight: 0 });
}

/** As `contactSheet`, with the caption `labels[row][column]` under each cell, in the system's sans-serif font. */
export async function createLabeledContactSheet(
  rows: ImageRows,
  labels: readonly (readonly string[])[],
  options?: ContactSheetOptions,
): Promise<Image> {
  const layout = {
    ...parseOptions('createLabeledContactSheet', CONTACT_SHEET_OPTIONS, options),
    captionHeight: CAPTION_HEIGHT,
  };
  const sheet = drawGrid(rows, layout);
  assertArray('labels', labels);
  const [{ default: sharp }, { escapeMarkup }] = await Promise.all([import('sharp'), import('@kalamos/core/report')]);
  const captions = labels.flatMap((rowLabels, row) => {
    assertArray(`labels[${row}]`, rowLabels);
    return rowLabels.map((label, column) => {
      const [left, top] = getCellOrigin(row, column, layout);
      // The nested viewport clips a long caption to its cell.
      const viewport = `x="${left}" y="${top + layout.cell}" width="${layout.cell}" height="${CAPTION_HEIGHT}"`;
      return `<svg ${viewport}><text x="50%" y="${FONT_SIZE}">${escapeMarkup(String(label))}</text></svg>`;
    });
  });
  const { width, height } = sizeOf(sheet);
  const style = `font-family="sans-serif" font-size="${FONT_SIZE}" text-anchor="middle" fill="${layout.background < 128 ? 'white' : 'black'}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${style}>${captions.join('')}</svg>`;
  const color = sheet.shape.length === 3;
  const { data, info } = await sharp(sheet.data, { raw: { width, height, channels: color ? 3 : 1 } })
    .composite([{ input: Buffer.from(svg) }])
    .raw()
    .toBuffer({ resolveWithObject: true });
  return convertPixels({ shape: [height, width, info.channels], data }, color);
}
