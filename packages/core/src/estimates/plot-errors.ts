import { getAxisMidpoint, yearToAxis, type DateRange } from '../dates/years.js';
import { assertPaired } from '../evaluation/validation.js';
import { sampleEvenly } from '../internal/index.js';
import { renderPlot } from '../plots/render.js';
import { colors, formatYearTick } from '../plots/style.js';
import type { OptionalDateEstimate } from './result.js';

const MAX_POINT_COUNT = 5000;

/** An SVG scatter plot of up to 5,000 estimates against the midpoints of their true ranges. Abstentions are omitted. */
export async function plotDatingErrors(
  estimates: readonly Pick<OptionalDateEstimate, 'year'>[],
  truths: readonly DateRange[],
  { title }: { title?: string } = {},
): Promise<string> {
  assertPaired(truths, estimates);
  const points = sampleEvenly(
    estimates.flatMap(({ year }, index) => (year === null ? [] : [[getAxisMidpoint(truths[index]), yearToAxis(year)]])),
    MAX_POINT_COUNT,
  );
  const positions = points.length > 0 ? points.flat() : [getAxisMidpoint(truths[0])];
  const domain = [Math.min(...positions) - 10, Math.max(...positions) + 10];
  const axis = { domain, tickFormat: formatYearTick, ticks: 7, grid: true };
  const diagonal = domain.map((bound) => [bound, bound]);
  return renderPlot((Plot) => ({
    title,
    height: 560,
    marginLeft: 68,
    marginRight: 28,
    x: { ...axis, label: 'True date' },
    y: { ...axis, label: 'Estimate' },
    marks: [
      Plot.line(diagonal, { stroke: colors.muted }),
      Plot.dot(points, { r: 2.2, fill: colors.primary, fillOpacity: points.length > 500 ? 0.25 : 0.7 }),
    ],
  }));
}
