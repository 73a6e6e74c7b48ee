import type { Scale } from '@observablehq/plot';
import { createSha256 } from '../internal/index.js';
import { escapeMarkup } from '../report/escape.js';
import { estimateTextWidth } from './style.js';

/** SVG markup and its height. */
interface Fragment {
  markup: string;
  height: number;
}

const INSET = 8;
const ROW_HEIGHT = 20;
const RAMP_WIDTH = 180;
const RAMP_STOPS = 16;

const drawText = (text: string, x: number, y: number, attributes = ''): string =>
  `<text x="${x}" y="${y}"${attributes}>${escapeMarkup(text)}</text>`;

function drawSwatches(scale: Scale, width: number): Fragment {
  let [x, y, markup] = [INSET, 0, ''];
  for (const value of scale.domain ?? []) {
    const itemWidth = 28 + estimateTextWidth(String(value));
    if (x > INSET && x + itemWidth > width) [x, y] = [INSET, y + ROW_HEIGHT];
    markup += `<rect x="${x}" y="${y + 5}" width="11" height="11" fill="${escapeMarkup(String(scale.apply(value)))}"/>`;
    markup += drawText(String(value), x + 16, y + 15);
    x += itemWidth;
  }
  return { markup, height: y + ROW_HEIGHT };
}

function drawRamp(scale: Scale, caption: string): Fragment {
  const domain = [...(scale.domain as Iterable<number>)];
  const [low, high] = [Math.min(...domain), Math.max(...domain)];
  const stops = Array.from({ length: RAMP_STOPS + 1 }, (_, index) => {
    const color = String(scale.apply(low + ((high - low) * index) / RAMP_STOPS));
    return `<stop offset="${index / RAMP_STOPS}" stop-color="${escapeMarkup(color)}"/>`;
  }).join('');
  // Plots on one page share their ids, so equal ids must mean equal gradients.
  const id = `ramp-${createSha256().update(stops).digest('hex').slice(0, 8)}`;
  const [lowText, highText] = [low, high].map((value) => String(Number(value.toPrecision(3))));
  const startLabel = `${caption} ${lowText}`.trim();
  const left = INSET + estimateTextWidth(startLabel) + 6;
  const markup =
    `<linearGradient id="${id}">${stops}</linearGradient>` +
    drawText(startLabel, left - 6, 15, ' text-anchor="end"') +
    `<rect x="${left}" y="5" width="${RAMP_WIDTH}" height="11" fill="url(#${id})"/>` +
    drawText(highText, left + RAMP_WIDTH + 6, 15);
  return { markup, height: ROW_HEIGHT };
}

/** The title and color legend above a plot. Plot's own are HTML and canvas, which a standalone SVG cannot hold. */
export function drawHeader(width: number, title?: string, scale?: Scale, scaleLabel = ''): Fragment {
  const titleHeight = title ? 28 : 0;
  const heading = title ? drawText(title, INSET, 19, ' font-size="14" font-weight="600"') : '';
  if (!scale) return { markup: heading, height: titleHeight };
  const legend = scale.type === 'ordinal' ? drawSwatches(scale, width) : drawRamp(scale, scaleLabel);
  return {
    markup: `${heading}<g transform="translate(0,${titleHeight})">${legend.markup}</g>`,
    height: titleHeight + legend.height + 4,
  };
}
