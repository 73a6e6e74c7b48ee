import { renderPlot } from './render.js';
import { createColorChannel, colors, computeLabelMargin } from './style.js';

export interface ChartLabels {
  title?: string;
  xLabel?: string;
  yLabel?: string;
}

export interface Bar {
  label: string;
  value: number;
  /** Drawn as a whisker. */
  interval?: { from: number; to: number };
}

export interface LinePoint {
  x: number;
  y: number;
  /** Points with the same series form one line, named in the legend. */
  series?: string;
}

/** Horizontal bars, top to bottom in the order given. Negative ones use the accent color. */
export function plotBars(bars: readonly Bar[], { title, xLabel }: Omit<ChartLabels, 'yLabel'> = {}): Promise<string> {
  // Bars are positioned by index, so that equal labels do not merge.
  const y = (_: Bar, index: number): number => index;
  return renderPlot((Plot) => ({
    title,
    height: 50 + 24 * bars.length,
    marginTop: 8,
    marginLeft: computeLabelMargin(bars.map(({ label }) => label)),
    // With an empty domain, bars of length 0 would span the plot.
    x: {
      label: xLabel ?? null,
      grid: true,
      nice: true,
      ...(bars.every(({ value, interval }) => !value && !interval?.from && !interval?.to) && { domain: [0, 1] }),
    },
    y: { type: 'band', label: null, tickSize: 0, tickFormat: (index: number) => bars[index].label },
    marks: [
      Plot.barX(bars, { y, x: 'value', fill: ({ value }: Bar) => (value < 0 ? colors.accent : colors.primary) }),
      Plot.ruleY(bars, {
        y,
        x1: (bar: Bar) => bar.interval?.from,
        x2: (bar: Bar) => bar.interval?.to,
        strokeWidth: 2,
      }),
      Plot.ruleX([0]),
    ],
  }));
}

/** One line for each series. */
export function plotLines(
  points: readonly LinePoint[],
  { title, xLabel, yLabel, logY = false }: ChartLabels & { logY?: boolean } = {},
): Promise<string> {
  const hasSeries = points.some(({ series }) => series !== undefined);
  return renderPlot((Plot) => ({
    title,
    height: 340,
    x: { label: xLabel ?? null },
    y: { label: yLabel ?? null, grid: true, nice: !logY, ...(logY && { type: 'log', tickFormat: '~g' }) },
    color: hasSeries ? { type: 'categorical', legend: true } : {},
    marks: [
      Plot.line(points, {
        x: 'x',
        y: 'y',
        z: 'series',
        stroke: hasSeries ? createColorChannel('series') : colors.primary,
      }),
    ],
  }));
}
