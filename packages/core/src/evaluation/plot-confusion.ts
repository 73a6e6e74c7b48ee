import { z } from 'zod';
import { parseOptions } from '../internal/index.js';
import { renderPlot, estimateTextWidth } from '../plots/index.js';
import type { ClassificationScores, Label } from './classification.js';

const PLOT_OPTIONS = z.strictObject({ title: z.string().default('Confusion matrix') });

/** The confusion matrix as an SVG: counts, shaded by their fraction of the true class. */
export async function plotConfusion(
  { classes, confusion }: Pick<ClassificationScores<Label>, 'classes' | 'confusion'>,
  options?: { title?: string },
): Promise<string> {
  const { title } = parseOptions('plotConfusion', PLOT_OPTIONS, options);
  const labels = classes.map(({ label }) => String(label));
  const cells = confusion.flatMap((row, y) =>
    row.flatMap((count, x) =>
      count ? [{ x: labels[x], y: labels[y], count, fraction: count / classes[y].support }] : [],
    ),
  );
  const margin = 40 + Math.max(...labels.map(estimateTextWidth));
  const side = labels.length * Math.max(26, Math.min(56, 480 / labels.length));
  return renderPlot((Plot) => ({
    title,
    width: Math.max(side + margin + 10, estimateTextWidth(title) * 1.25),
    height: side + margin + 10,
    marginTop: 10,
    marginRight: 10,
    marginLeft: margin,
    marginBottom: margin,
    x: { domain: labels, label: 'Predicted', tickRotate: -90, tickSize: 0 },
    y: { domain: labels, label: 'True', tickSize: 0 },
    color: { scheme: 'blues', domain: [-0.05, 1] },
    marks: [
      Plot.frame({ stroke: '#ddd' }),
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'fraction' }),
      Plot.text(cells, {
        x: 'x',
        y: 'y',
        text: 'count',
        fontSize: 11,
        fill: ({ fraction }: { fraction: number }) => (fraction > 0.55 ? 'white' : 'black'),
      }),
    ],
  }));
}
