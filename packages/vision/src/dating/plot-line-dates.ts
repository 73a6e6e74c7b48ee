import { KalamosError, type DateRange } from '@kalamos/core';
import { getAxisMidpoint, yearToAxis } from '@kalamos/core/dates';
import { assertArray, parseOptions } from '@kalamos/core/internal';
import { colors, renderPlot, estimateTextWidth, formatYearTick } from '@kalamos/core/plots';
import { median } from '@kalamos/core/statistics';
import { z } from 'zod';

export interface LineDate {
  /** A line without a year is left out. */
  year: number | null;
  /** The line's papyrus. */
  group?: string;
  /** The accepted date, drawn as a band. */
  date?: DateRange;
}

const PLOT_OPTIONS = z.strictObject({ title: z.string().optional() });
const ROW_HEIGHT = 18;
const MAX_LABEL_WIDTH = 240;

/** A strip plot of the lines' dates within each papyrus, as SVG: a dot for each line, and a tick at their median. */
export async function plotLineDates(lines: readonly LineDate[], options?: { title?: string }): Promise<string> {
  const { title } = parseOptions('plotLineDates', PLOT_OPTIONS, options);
  assertArray('lines', lines);
  const dots = lines.flatMap((line) =>
    typeof line?.year === 'number' ? { x: yearToAxis(line.year), y: line.group ?? '', date: line.date } : [],
  );
  if (dots.length === 0) throw new KalamosError('INVALID_INPUT', 'lines must have at least one line with a year.');
  const papyri = [...Map.groupBy(dots, ({ y }) => y)]
    .map(([y, members]) => ({ y, x: median(members.map(({ x }) => x)), date: members[0].date }))
    .sort((a, b) => (a.date && b.date ? getAxisMidpoint(a.date) - getAxisMidpoint(b.date) : 0) || a.x - b.x);
  const bands = papyri.flatMap(({ y, date }) =>
    date ? { y, x1: yearToAxis(date.from) - 1, x2: yearToAxis(date.to) + 1 } : [],
  );
  const labelWidth = papyri.reduce((max, { y }) => Math.max(max, estimateTextWidth(y)), 0);
  return renderPlot((Plot) => ({
    title,
    height: 50 + ROW_HEIGHT * papyri.length,
    marginTop: 8,
    marginBottom: 30,
    marginLeft: 30 + Math.min(MAX_LABEL_WIDTH, labelWidth),
    marginRight: 30,
    x: { tickFormat: formatYearTick, ticks: 7, grid: true, nice: true, label: null },
    y: { type: 'band', domain: papyri.map(({ y }) => y), label: null, tickSize: 0 },
    marks: [
      Plot.barX(bands, { y: 'y', x1: 'x1', x2: 'x2', fill: '#ddd' }),
      Plot.dot(dots, { x: 'x', y: 'y', fill: colors.primary, fillOpacity: 0.45 }),
      Plot.tickX(papyri, { x: 'x', y: 'y', stroke: colors.accent, strokeWidth: 2 }),
    ],
  }));
}
