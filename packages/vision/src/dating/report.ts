import { plotDatingErrors } from '@kalamos/core/estimates';
import { plotConfusion } from '@kalamos/core/evaluation';
import { parseOptions } from '@kalamos/core/internal';
import { formatFixed, formatPercent, renderReport, type Block } from '@kalamos/core/report';
import { z } from 'zod';
import { createClassTable } from '../letters/report.js';
import type { HeldOutDates } from './evaluate/cases.js';
import { scoreHeldOutDates, type DatingScores, type MeanError } from './evaluate/scores.js';
import type { DatingQuality } from './format.js';
import { plotLineDates } from './plot-line-dates.js';

const REPORT_OPTIONS = z.strictObject({ title: z.string().default('Dating from handwriting') });

/** States the gain over the median guess, and whether it is established. */
export function describeGain({ value, from = NaN, to = NaN }: DatingQuality['gain']): string {
  const gain = `${formatFixed(Math.abs(value), 0)} years ${value < 0 ? 'worse' : 'better'} than the median guess`;
  if (Number.isNaN(from)) return `${gain}, on too few papyri for an interval`;
  const interval = `95% interval of the gain: ${formatFixed(from, 0)} to ${formatFixed(to, 0)}`;
  return `${gain} (${interval})${value > 0 && from <= 0 ? ', which may be chance' : ''}`;
}

function formatCentury(century: number): string {
  return `${Math.abs(century)} c. ${century < 0 ? 'BCE' : 'CE'}`;
}

function formatError({ value, standardError }: MeanError, digits: number): string {
  return `${formatFixed(value, digits)} ± ${formatFixed(standardError, digits)}`;
}

function createErrorTable(scoresByLevel: Record<string, DatingScores>): Block {
  return {
    columns: ['Level', 'Count', 'Dated', 'MAE ± SE', 'MSE ± SE', 'Median guess', 'Coverage'],
    rows: Object.entries(scoresByLevel).map(([level, scores]) => [
      level,
      scores.count,
      formatPercent(scores.datedFraction),
      formatError(scores.mae, 1),
      formatError(scores.mse, 0),
      formatFixed(scores.medianGuessMae, 1),
      formatPercent(scores.intervals?.coverage),
    ]),
    caption:
      'Errors are in years from the midpoint of the accepted range, and include the cases that get no date. ' +
      'Coverage is the fraction of 90% intervals that contain the midpoint.',
  };
}

/** Renders a model's errors on held-out splits, by image, papyrus and century, as a self-contained HTML page. */
export async function renderDatingReport(
  splits: readonly HeldOutDates[],
  options?: { title?: string },
): Promise<string> {
  const { title } = parseOptions('renderDatingReport', REPORT_OPTIONS, options);
  const scores = scoreHeldOutDates(splits);
  const papyri = splits.flatMap((split) => split.papyri);
  const dates = papyri.map(({ date }) => date);
  const { centuries } = scores.images;
  const classes = centuries.classes.map((score) => ({ ...score, label: formatCentury(score.label) }));
  const stripPlot = {
    svg: await plotLineDates(splits.flatMap((split) => split.images)),
    caption: 'A dot for each image, a tick at their median, and the accepted range in gray.',
  };
  const { mae, gain } = scores.papyri;
  return renderReport({
    title,
    summary: `The mean error for a papyrus is ${formatFixed(mae.value, 0)} years: ${describeGain(gain)}.`,
    sections: [
      { heading: 'Errors', blocks: [createErrorTable(scores), { svg: await plotDatingErrors(papyri, dates) }] },
      {
        heading: 'Centuries',
        blocks: [
          createClassTable('Century', classes, `Macro-F1 ${formatFixed(centuries.macroF1, 2)}.`),
          { svg: await plotConfusion({ ...centuries, classes }) },
        ],
      },
      { heading: 'Within each papyrus', blocks: [stripPlot] },
    ],
  });
}
