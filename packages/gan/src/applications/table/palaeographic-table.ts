import { JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { estimateTextWidth } from '@kalamos/core/plots';
import { escapeMarkup, renderReport } from '@kalamos/core/report';
import { readImage, type Image, type ImageSample } from '@kalamos/vision';
import { contactSheet, encodeImage } from '@kalamos/vision/images';
import { z } from 'zod';
import { TRUNCATION_SCHEMA, type Sampler } from '../../generator/sampler.js';
import {
  IMAGE_SIZE,
  tabulateCrops,
  tabulateGenerator,
  type TableContent,
  type TableContentOptions,
} from './table-content.js';

export interface PalaeographicTableOptions extends TableContentOptions {
  /** The title of the HTML page. */
  title?: string;
}

/** One table in three formats. */
export interface PalaeographicTable {
  html: string;
  svg: string;
  /** For `writeImage`. Its headings are rendered in the system's fonts. */
  image: Image;
}

const SHARED_OPTIONS = {
  ...JOB_OPTIONS,
  labels: z.array(z.string()).optional(),
  count: z.int().positive().optional(),
  title: z.string().default('Letter forms'),
};
const CROP_TABLE_OPTIONS = z.strictObject({
  ...SHARED_OPTIONS,
  groups: z.array(z.string()).optional(),
  truncation: z.undefined('it applies only to a generator').optional(),
} satisfies OptionsShape<PalaeographicTableOptions>);
const GENERATOR_TABLE_OPTIONS = z.strictObject({
  ...SHARED_OPTIONS,
  groups: z.undefined('it applies only to crops').optional(),
  truncation: TRUNCATION_SCHEMA.optional(),
} satisfies OptionsShape<PalaeographicTableOptions>);

const GAP = 4;
const ROW_HEIGHT = IMAGE_SIZE + GAP;
const HEADER_HEIGHT = 40;
const PADDING = 8;
/** The number of images that fit the width of a report. */
const IMAGES_PER_PAGE_ROW = 13;

function renderText(x: number, y: number, content: string, attributes: string = ''): string {
  return `<text x="${x}" y="${y}"${attributes}>${escapeMarkup(content)}</text>`;
}

async function renderSvg({ labels, columns }: TableContent): Promise<string> {
  const height = HEADER_HEIGHT + GAP + labels.length * ROW_HEIGHT;
  const elements = labels.map((label, row) => renderText(PADDING, HEADER_HEIGHT + (row + 0.5) * ROW_HEIGHT + 6, label));
  let x = 2 * PADDING + Math.max(...labels.map(estimateTextWidth));
  for (const { heading, date, cells } of columns) {
    elements.push(
      `<path d="M${x + 0.5} 0V${height}" stroke="#bbb"/>`,
      renderText(x + PADDING, 16, heading, ' font-weight="bold"'),
      renderText(x + PADDING, 32, date),
    );
    let columnWidth = Math.ceil(1.2 * Math.max(estimateTextWidth(heading), estimateTextWidth(date))) + PADDING;
    if (cells.some(({ length }) => length > 0)) {
      const sheet = contactSheet(cells, { cell: IMAGE_SIZE, gap: GAP });
      const url = `data:image/png;base64,${Buffer.from(await encodeImage(sheet, 'png')).toString('base64')}`;
      elements.push(
        `<image x="${x + GAP}" y="${HEADER_HEIGHT}" width="${sheet.shape[1]}" height="${sheet.shape[0]}" href="${url}"/>`,
      );
      columnWidth = Math.max(columnWidth, sheet.shape[1]);
    }
    x += columnWidth + 2 * GAP;
  }
  const rowLines = labels.map((_, row) => `M0 ${HEADER_HEIGHT + row * ROW_HEIGHT + GAP / 2 + 0.5}H${x}`).join('');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${x}" height="${height}" viewBox="0 0 ${x} ${height}" role="img"` +
    ` aria-label="Letter forms" font-family="system-ui, sans-serif" font-size="12" fill="#222">` +
    `<rect width="100%" height="100%" fill="white"/>${elements.join('')}<path d="${rowLines}" stroke="#ddd"/></svg>`
  );
}

/** A table of letter forms with one row for each class: a generator's samples, or labeled crops with one column for each group. */
export async function palaeographicTable(
  source: Sampler | readonly ImageSample[],
  options?: PalaeographicTableOptions,
): Promise<PalaeographicTable> {
  const hasCrops = source instanceof Array;
  const { title, ...settings } = parseOptions(
    'palaeographicTable',
    hasCrops ? CROP_TABLE_OPTIONS : GENERATOR_TABLE_OPTIONS,
    options,
  );
  const content = await (hasCrops ? tabulateCrops(source, settings) : tabulateGenerator(source, settings));
  const columnsPerPage = Math.max(1, Math.floor(IMAGES_PER_PAGE_ROW / content.imagesPerCell));
  const blocks: { svg: string }[] = [];
  for (let start = 0; start < content.columns.length; start += columnsPerPage) {
    blocks.push({
      svg: await renderSvg({ ...content, columns: content.columns.slice(start, start + columnsPerPage) }),
    });
  }
  const heading = hasCrops ? 'Each crop is scaled to fill its cell' : 'Synthetic samples, not the work of a scribe';
  const svg = await renderSvg(content);
  return {
    html: renderReport({ title, sections: [{ heading, blocks }] }),
    svg,
    image: await readImage(new TextEncoder().encode(svg), { color: true }),
  };
}
