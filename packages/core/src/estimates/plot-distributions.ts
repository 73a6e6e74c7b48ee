import { z } from 'zod';
import { formatRange, formatYear, yearToAxis, type DateRange } from '../dates/years.js';
import { KalamosError } from '../error.js';
import { assertArray, describeType, parseOptions } from '../internal/index.js';
import { renderPlot } from '../plots/render.js';
import { colors, formatYearTick } from '../plots/style.js';
import { averageDistributions, getBinEdge, computeDateQuantile } from './distribution.js';
import { isDated, type OptionalDateEstimate } from './result.js';

/** One row of the plot: an estimate or any part of one, with the accepted date if it is known. */
export interface DistributionPanel extends Partial<OptionalDateEstimate> {
  label?: string;
  accepted?: DateRange;
}

const PLOT_OPTIONS = z.strictObject({ title: z.string().optional() });
const MAX_PANEL_COUNT = 500;
const PANEL_HEIGHT = 84;
/** The height of the highest bin, as a fraction of its row. The caption takes the rest. */
const PEAK_HEIGHT = 0.62;
const OUTSIDE_INTERVAL_COLOR = '#b5d5e8';

/**
 * An SVG of distributions over a shared axis of years, one row each, scaled to its own peak. An estimate without a date
 * is drawn as its status. More than 500 panels are aggregated into one row: the mean of their distributions.
 */
export async function plotDateDistributions(
  panels: readonly DistributionPanel[],
  options?: { title?: string },
): Promise<string> {
  const { title } = parseOptions('plotDateDistributions', PLOT_OPTIONS, options);
  assertPanels(panels);
  return renderPanels(panels.length > MAX_PANEL_COUNT ? [aggregatePanels(panels)] : panels.map(hideUndated), title);
}

function assertPanels(panels: readonly DistributionPanel[]): void {
  assertArray('estimates', panels);
  if (panels.length === 0) throw new KalamosError('INVALID_INPUT', 'estimates is empty; expected at least one.');
  const index = panels.findIndex((panel) => typeof panel !== 'object' || panel === null);
  if (index < 0) return;
  throw new KalamosError('INVALID_INPUT', `estimates[${index}] must be an object; got ${describeType(panels[index])}.`);
}

/** Hides the prior of an abstention. The distribution of a conflict is kept, because it shows the sources' modes. */
function hideUndated(panel: DistributionPanel): DistributionPanel {
  if (isDated(panel)) return panel;
  const { label, status, distribution, accepted } = panel;
  return { label, status, accepted, distribution: status === 'conflict' ? distribution : undefined };
}

function aggregatePanels(panels: readonly DistributionPanel[]): DistributionPanel {
  const distributions = panels.filter(isDated).flatMap(({ distribution }) => distribution ?? []);
  const [datedCount, total] = [distributions, panels].map(({ length }) => length.toLocaleString('en'));
  return {
    label: `Mean distribution of the ${datedCount} dated estimates, out of ${total}`,
    distribution: distributions.length > 0 ? averageDistributions(distributions) : undefined,
  };
}

function formatCaption({ label, status = 'dated', year, interval, accepted }: DistributionPanel): string {
  return [
    label,
    status !== 'dated' && `not dated: ${status.replaceAll('-', ' ')}`,
    typeof year === 'number' && formatYear(year),
    interval && `${Math.round(interval.level * 100)}%: ${formatRange(interval)}`,
    accepted && `accepted ${formatRange(accepted)}`,
  ]
    .filter(Boolean)
    .join('  ·  ');
}

function renderPanels(panels: readonly DistributionPanel[], title?: string): Promise<string> {
  const bounds = panels.flatMap(({ distribution, accepted }) => [
    ...(distribution ? [0.005, 0.995].map((quantile) => computeDateQuantile(distribution, quantile)) : []),
    ...(accepted ? [yearToAxis(accepted.from), yearToAxis(accepted.to)] : []),
  ]);
  const domain = bounds.length > 0 ? [Math.min(...bounds) - 20, Math.max(...bounds) + 20] : [-100, 100];
  const rows = panels.map((panel, index) => ({ ...panel, baseline: panels.length - 1 - index }));
  const bars = rows.flatMap(({ distribution, interval, baseline }) => {
    if (!distribution) return [];
    const peak = Math.max(...distribution.probabilities);
    return distribution.probabilities.flatMap((probability, bin) => {
      const [x1, x2] = [getBinEdge(distribution, bin), getBinEdge(distribution, bin + 1)];
      if (x1 < domain[0] || x2 > domain[1]) return [];
      const isOutside = interval && (x2 <= yearToAxis(interval.from) || x1 >= yearToAxis(interval.to));
      const kind = isOutside ? 'Outside the interval' : 'Probability';
      return [{ x1, x2, y1: baseline, y2: baseline + (PEAK_HEIGHT * probability) / peak, kind }];
    });
  });
  const medians = rows.flatMap(({ year, baseline }) =>
    typeof year !== 'number' ? [] : [{ x: yearToAxis(year), y1: baseline, y2: baseline + PEAK_HEIGHT + 0.03 }],
  );
  const accepted = rows.flatMap(({ accepted: range, baseline }) =>
    range ? [{ x1: yearToAxis(range.from), x2: yearToAxis(range.to), y: baseline - 0.06 }] : [],
  );
  const legend = [
    { kind: 'Probability', color: colors.primary, isVisible: true },
    { kind: 'Outside the interval', color: OUTSIDE_INTERVAL_COLOR, isVisible: panels.some(({ interval }) => interval) },
    { kind: 'Estimate', color: colors.ink, isVisible: medians.length > 0 },
    { kind: 'Accepted date', color: colors.accent, isVisible: accepted.length > 0 },
  ].filter(({ isVisible }) => isVisible);
  return renderPlot((Plot) => ({
    title,
    height: PANEL_HEIGHT * panels.length + 60,
    marginTop: 8,
    marginLeft: 28,
    marginRight: 28,
    x: { domain, label: null, tickFormat: formatYearTick, ticks: 6, grid: true },
    y: { domain: [-0.15, panels.length - 0.1], axis: null },
    color: {
      domain: legend.map(({ kind }) => kind),
      range: legend.map(({ color }) => color),
      legend: legend.length > 1,
    },
    marks: [
      Plot.rect(bars, { x1: 'x1', x2: 'x2', y1: 'y1', y2: 'y2', fill: 'kind', shapeRendering: 'crispEdges' }),
      Plot.ruleY(rows, { y: 'baseline', stroke: colors.muted }),
      Plot.ruleX(medians, { x: 'x', y1: 'y1', y2: 'y2', stroke: colors.ink }),
      Plot.link(accepted, {
        x1: 'x1',
        x2: 'x2',
        y: 'y',
        stroke: colors.accent,
        strokeWidth: 7,
        strokeLinecap: 'round',
      }),
      Plot.text(
        rows.map((row) => ({ y: row.baseline + PEAK_HEIGHT + 0.13, text: formatCaption(row) })),
        { y: 'y', text: 'text', frameAnchor: 'left', textAnchor: 'start' },
      ),
    ],
  }));
}
