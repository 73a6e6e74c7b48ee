import { KalamosError } from '@kalamos/core';
import { splitRows, transpose, stackRows } from '@kalamos/core/array';
import { countValues, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { computePca } from '@kalamos/core/linalg';
import { colors, palette, renderPlot, estimateTextWidth } from '@kalamos/core/plots';
import { z } from 'zod';
import type { Box } from '../../images/image.js';
import { createHandLookup } from './hand-names.js';
import { toHandTable } from './hand-vectors.js';
import { placeLabels } from './label-layout.js';

export interface HandMapOptions {
  title?: string;
  /** By hand. Each findplace gets its own combination of color and symbol. */
  findplaces?: Readonly<Record<string, string>>;
}

const HAND_MAP_OPTIONS = z.strictObject({
  title: z.string().optional(),
  findplaces: z.record(z.string(), z.string().optional()).optional(),
} satisfies OptionsShape<HandMapOptions>);

/** The plotting area, in pixels. */
const FRAME: Box = { x: 56, y: 28, width: 680, height: 560 };
const BOTTOM_MARGIN = 42;
/** The padding of each axis, as a fraction of the data's range. */
const PADDING = 0.07;
const LABEL_FONT_SIZE = 10;
/** `estimateTextWidth` estimates widths at this font size. */
const DEFAULT_FONT_SIZE = 12;
/** A label farther than this from its point gets a leader line. */
const MAX_LABEL_GAP = 10;
const LEGEND_ROW_HEIGHT = 18;
/** Seven is coprime with the ten colors, so cycling both gives 70 distinct markers. */
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye'];
const NO_FINDPLACE = { text: 'No findplace', fill: 'white', symbol: 'circle' };

interface LinearScale {
  domain: [number, number];
  toPixel(value: number): number;
  fromPixel(pixel: number): number;
}

function createScale(values: Float32Array, startPixel: number, endPixel: number): LinearScale {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const padding = PADDING * (max - min) || 1;
  const [start, end] = [min - padding, max + padding];
  const slope = (endPixel - startPixel) / (end - start);
  return {
    domain: [start, end],
    toPixel: (value) => startPixel + slope * (value - start),
    fromPixel: (pixel) => start + (pixel - startPixel) / slope,
  };
}

/** Returns the marker of each findplace. The ten most frequent get the same colors as in `plotTree`. */
function assignMarkers(findplaces: readonly string[]): Map<string, typeof NO_FINDPLACE> {
  const byFrequency = [...countValues(findplaces.toSorted())].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const names = [byFrequency.slice(0, palette.length), byFrequency.slice(palette.length)].flatMap((part) =>
    part.sort(),
  );
  return new Map(
    names.map((text, index) => [
      text,
      { text, fill: palette[index % palette.length], symbol: SYMBOLS[index % SYMBOLS.length] },
    ]),
  );
}

/** Plots the hands on the first two principal components of their embeddings, as SVG. */
export async function plotHandMap(
  embeddings: Readonly<Record<string, readonly number[]>>,
  options?: HandMapOptions,
): Promise<string> {
  const { title } = parseOptions('plotHandMap', HAND_MAP_OPTIONS, options);
  const { hands, columns } = toHandTable(embeddings, 'embeddings');
  if (!hands) throw new KalamosError('INVALID_INPUT', 'embeddings must be keyed by hand name, as model.embeddings is.');
  const { coordinates, explainedVariance } = await computePca(
    transpose(stackRows(columns.map(({ values }) => values))),
  );
  const [xs, ys] = splitRows(transpose(coordinates));
  const xScale = createScale(xs, FRAME.x, FRAME.x + FRAME.width);
  const yScale = createScale(ys, FRAME.y + FRAME.height, FRAME.y);
  const toDataSpace = (x: number, y: number): { x: number; y: number } => ({
    x: xScale.fromPixel(x),
    y: yScale.fromPixel(y),
  });

  const findplaces = hands.map(createHandLookup(options?.findplaces));
  const markers = assignMarkers(findplaces.filter((name): name is string => Boolean(name)));
  const defaultMarker = markers.size > 0 ? NO_FINDPLACE : { ...NO_FINDPLACE, fill: colors.primary };
  const points = hands.map((hand, row) => ({
    ...(markers.get(findplaces[row] ?? '') ?? defaultMarker),
    hand,
    x: xs[row],
    y: ys[row],
  }));
  const legendMarkers = [
    ...markers.values(),
    ...(markers.size > 0 && !findplaces.every(Boolean) ? [NO_FINDPLACE] : []),
  ];
  const legend = legendMarkers.map((marker, row) => ({
    ...marker,
    ...toDataSpace(FRAME.x + FRAME.width + 20, FRAME.y + 8 + row * LEGEND_ROW_HEIGHT),
  }));
  const marginRight = 48 + Math.min(320, Math.max(0, ...legend.map(({ text }) => estimateTextWidth(text))));
  const marginBottom = Math.max(BOTTOM_MARGIN, (legend.length + 1) * LEGEND_ROW_HEIGHT - FRAME.height);

  const anchors = points.map(({ hand, x, y }) => ({
    x: xScale.toPixel(x),
    y: yScale.toPixel(y),
    labelSize: {
      width: (estimateTextWidth(hand) * LABEL_FONT_SIZE) / DEFAULT_FONT_SIZE + 4,
      height: LABEL_FONT_SIZE + 2,
    },
  }));
  const labels = placeLabels(anchors, FRAME).flatMap((box, row) => {
    if (!box) return [];
    const { x, y } = anchors[row];
    const nearestX = Math.max(box.x, Math.min(box.x + box.width, x));
    const nearestY = Math.max(box.y, Math.min(box.y + box.height, y));
    const { x: x2, y: y2 } = toDataSpace(nearestX, nearestY);
    const leaders =
      Math.hypot(nearestX - x, nearestY - y) > MAX_LABEL_GAP ? [{ x1: xs[row], y1: ys[row], x2, y2 }] : [];
    return [{ text: hands[row], ...toDataSpace(box.x + box.width / 2, box.y + box.height / 2), leaders }];
  });

  const createAxis = (component: number, { domain }: LinearScale): object => ({
    label: `Component ${component + 1} (${Math.round(100 * explainedVariance[component])}% of the variance)`,
    labelAnchor: 'center',
    domain,
  });
  const markerOptions = {
    x: 'x',
    y: 'y',
    r: 4.5,
    fill: 'fill',
    symbol: 'symbol',
    stroke: colors.ink,
    strokeWidth: 0.5,
  };
  return renderPlot((Plot) => ({
    title,
    width: FRAME.x + FRAME.width + marginRight,
    height: FRAME.y + FRAME.height + marginBottom,
    marginLeft: FRAME.x,
    marginTop: FRAME.y,
    marginRight,
    marginBottom,
    x: createAxis(0, xScale),
    y: createAxis(1, yScale),
    marks: [
      Plot.link(
        labels.flatMap(({ leaders }) => leaders),
        { x1: 'x1', y1: 'y1', x2: 'x2', y2: 'y2', stroke: colors.muted, strokeWidth: 0.6 },
      ),
      Plot.dot(points, { ...markerOptions, title: 'hand' }),
      Plot.text(labels, { x: 'x', y: 'y', text: 'text', fontSize: LABEL_FONT_SIZE }),
      Plot.dot(legend, markerOptions),
      Plot.text(legend, { x: 'x', y: 'y', text: 'text', textAnchor: 'start', dx: 10 }),
    ],
  }));
}
