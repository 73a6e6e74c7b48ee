import { KalamosError } from '@kalamos/core';
import { plotConfusion, type ClassificationScores } from '@kalamos/core/evaluation';
import { describeType, parseOptions } from '@kalamos/core/internal';
import { formatFixed, formatPercent, renderReport, type Block } from '@kalamos/core/report';
import { z } from 'zod';
import type { LetterScores } from './evaluate.js';

const REPORT_OPTIONS = z.strictObject({ title: z.string().default('Letter classifier') });

/** A table of precision, recall and F1. `heading` names the column of classes. */
export function createClassTable(heading: string, classes: ClassificationScores['classes'], caption?: string): Block {
  return {
    columns: [heading, 'Images', 'Precision', 'Recall', 'F1'],
    rows: classes.map(({ label, support, precision, recall, f1 }) => [
      label,
      support,
      ...[precision, recall, f1].map((value) => formatFixed(value, 2)),
    ]),
    caption,
  };
}

/** Renders the accuracy, the scores by class and the confusion matrix as a self-contained HTML page. */
export async function renderLetterReport(scores: LetterScores, options?: { title?: string }): Promise<string> {
  const { title } = parseOptions('renderLetterReport', REPORT_OPTIONS, options);
  if (!scores?.interval) {
    throw new KalamosError(
      'INVALID_INPUT',
      `scores must be the awaited result of scoreLetterClassifier; got ${describeType(scores)}.`,
    );
  }
  const { accuracy, interval, baseline, rejectedFraction, classes } = scores;
  const [value, from, to] = [accuracy, interval.from, interval.to].map((proportion) => formatFixed(proportion, 3));
  return renderReport({
    title,
    summary:
      `Accuracy ${value} (95% interval ${from} to ${to}). The majority class scores ${formatFixed(baseline, 3)}. ` +
      `${formatPercent(rejectedFraction, 1)} of the crops get no label; they are scored by their most probable class.`,
    sections: [
      { heading: 'By letter', blocks: [createClassTable('Letter', classes)] },
      { heading: 'Confusion matrix', blocks: [{ svg: await plotConfusion(scores) }] },
    ],
  });
}
