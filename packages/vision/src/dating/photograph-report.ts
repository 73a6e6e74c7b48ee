import { formatRange, formatYear } from '@kalamos/core/dates';
import { plotDateDistributions } from '@kalamos/core/estimates';
import { formatFixed, formatPercent, renderReport, type Block, type Section } from '@kalamos/core/report';
import { sizeOf, type Image } from '../images/image.js';
import type { LineOutline, TextLine } from '../layout/text-line.js';
import type { PredictOptions } from '../letters/predict.js';
import type { ImageDater } from './dater.js';
import type { ImageDateEstimate } from './estimate.js';
import { overlaySaliency } from './explain/overlay.js';
import { plotLineDates } from './plot-line-dates.js';
import { describeGain } from './report.js';

export interface PhotographAnalysis {
  photograph: Image;
  lines: readonly (TextLine & { estimate: ImageDateEstimate })[];
  estimate: ImageDateEstimate;
}

const MAX_FIGURE_WIDTH = 1400;
const OUTLINE_COLORS = ['#0060ff', '#e00000'];

/** Encodes a color image as a JPEG of at most the page's width, with numbered outlines. */
async function encodeFigure(image: Image, outlines: readonly LineOutline[] = []): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  const size = sizeOf(image);
  const scale = Math.min(1, MAX_FIGURE_WIDTH / size.width);
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  const shapes = outlines.map(({ polygon }, index) => {
    const points = polygon.map(({ x, y }) => [x * scale, y * scale]);
    const [[x, y]] = points;
    const color = OUTLINE_COLORS[index % OUTLINE_COLORS.length];
    return (
      `<polygon points="${points.join(' ')}" fill="none" stroke="${color}" stroke-width="2"/>` +
      `<text x="${Math.max(22, x - 4)}" y="${y + 18}" text-anchor="end" font-size="18" font-family="sans-serif" fill="${color}">${index + 1}</text>`
    );
  });
  return sharp(image.data, { raw: { ...size, channels: 3 } })
    .resize(width, height)
    .composite([{ input: Buffer.from(`<svg width="${width}" height="${height}">${shapes.join('')}</svg>`) }])
    .jpeg()
    .toBuffer();
}

function describeEstimate(estimate: ImageDateEstimate): string {
  if (estimate.status !== 'dated') return `No date (${estimate.status}). ${estimate.reason}`;
  const { year, interval } = estimate;
  return `${formatYear(year)}; ${formatPercent(interval.level)} interval ${formatRange(interval)}.`;
}

function createModelSection({ trainedOn, validation, outOfDomain }: ImageDater): Section {
  const { count, mae, gain } = validation.papyrus;
  const list = [
    `It was trained on writing of ${formatRange(trainedOn)}.`,
    `On ${count} held-out papyri its mean error was ${formatFixed(mae, 0)} years: ${describeGain(gain)}.`,
    ...(outOfDomain ? [] : ['It has no out-of-domain detector; retrain it to get one.']),
  ];
  return { heading: 'The dater', blocks: [{ list }] };
}

async function createEvidenceSections(
  { lines }: PhotographAnalysis,
  dater: ImageDater,
  { signal, onProgress }: PredictOptions,
): Promise<Section[]> {
  const overlays: Block[] = [];
  for (const [index, { image, estimate }] of lines.entries()) {
    signal?.throwIfAborted();
    const jpeg = await encodeFigure(await overlaySaliency(image, await dater.explain(image)));
    overlays.push({ jpeg, caption: `Line ${index + 1}. ${describeEstimate(estimate)}` });
    onProgress?.({ stage: 'explaining', done: index + 1, total: lines.length });
  }
  const saliency = {
    heading: 'Saliency',
    blocks: ['Red and yellow mark the pixels that affect the date most.', ...overlays],
  };
  const estimates = lines.map(({ estimate }) => estimate);
  if (estimates.every(({ year }) => year === null)) return [saliency];
  const caption =
    'A dot for each dated line, and a tick at their median. One line is weak evidence and stays near the prior, so ' +
    'the pooled date can lie beyond all of them.';
  return [{ heading: 'Dates of single lines', blocks: [{ svg: await plotLineDates(estimates), caption }] }, saliency];
}

/** If the dater abstained, the report shows the reason and the lines, and no date of any line. */
export async function renderPhotographReport(
  analysis: PhotographAnalysis,
  dater: ImageDater,
  { title, ...job }: PredictOptions & { title: string },
): Promise<string> {
  const { photograph, lines, estimate } = analysis;
  const outlines = { jpeg: await encodeFigure(photograph, lines), caption: `Lines found: ${lines.length}.` };
  const sections = [createModelSection(dater), { heading: 'Lines', blocks: [outlines] }];
  if (estimate.status === 'dated') {
    sections.unshift({ heading: 'Date', blocks: [{ svg: await plotDateDistributions([estimate]) }] });
    sections.push(...(await createEvidenceSections(analysis, dater, job)));
  }
  const { status, reason } = estimate;
  const heading = status === 'dated' ? { summary: describeEstimate(estimate) } : { notice: { status, reason } };
  return renderReport({ title, ...heading, sections });
}
