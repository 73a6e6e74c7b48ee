import { parseOptions } from '@kalamos/core/internal';
import { plotBars } from '@kalamos/core/plots';
import { renderReport, type Block, type Section } from '@kalamos/core/report';
import { z } from 'zod';
import { assertResultOf } from '../../reporting/assert-result.js';
import {
  formatDifferenceInterval,
  formatPercentage,
  formatPercentageInterval,
  toPercentages,
} from '../../reporting/percentages.js';
import type { Arm } from './design.js';
import type { AugmentationStudy, StudyMetrics } from './pool.js';

const ARM_NAMES: Record<Arm, string> = {
  baseline: 'Nothing added',
  oversampling: 'Repeated crops',
  classical: 'Distorted crops',
  synthetic: 'Synthetic letters',
};

const REPORT_OPTIONS = z.strictObject({ title: z.string().default('Effect of synthetic letters') });

/** Each arm's gain in the studied letters' recall, as an SVG. */
export async function plotAugmentationGains(study: AugmentationStudy): Promise<string> {
  assertResultOf('studyAugmentation', 'comparisons', study);
  const { comparisons, design } = study;
  const bars = comparisons
    .filter(({ against }) => against === 'baseline')
    .map(({ arm, recall }) => ({
      label: ARM_NAMES[arm],
      value: toPercentages(recall).value,
      interval: toPercentages(recall),
    }));
  const names = design.labels.length <= 4 ? design.labels.join(', ') : `${design.labels.length} letters`;
  return plotBars(bars, { title: `Gain in the recall of ${names}`, xLabel: 'Percentage points, with 95% intervals' });
}

function formatSummary({ comparisons, design }: AugmentationStudy): string | undefined {
  const gains = comparisons.findLast(({ against }) => against === 'baseline');
  if (!gains) return undefined;
  // A gain over the baseline is uninformative if a control gains as much.
  const againstControls = comparisons
    .filter(({ against }) => against !== 'baseline')
    .map(
      ({ against, recall }) =>
        ` Against ${ARM_NAMES[against].toLowerCase()}, their recall is ${formatDifferenceInterval(recall)}.`,
    );
  return (
    `${ARM_NAMES[gains.arm]} change the recall of ${design.labels.join(', ')} by ${formatDifferenceInterval(gains.recall)} ` +
    `points, and overall accuracy by ${formatDifferenceInterval(gains.accuracy)}.${againstControls.join('')}`
  );
}

function createDesignSection({ design, folds, test, curation }: AugmentationStudy): Section {
  const { model, epochs, augment } = design.classifier;
  const blocks: Block[] = [
    `${folds.length} of ${design.folds} folds, with ${test.count} test crops at ${design.size} pixels; always predicting ` +
      `their most frequent letter armTable ${formatPercentage(test.majorityAccuracy)}%. Runs of each arm: ${design.runs}. Classifier: ${model}` +
      `${epochs ? `, ${epochs} epochs` : ''}${augment === false ? ', without its built-in augmentation' : ''}. Intervals come ` +
      'from a bootstrap over groups of test crops, paired between arms.',
    {
      columns: ['Fold', 'Letter', 'Real training crops', 'Added'],
      rows: folds.flatMap(({ fold, counts }) => counts.map(({ label, real, added }) => [fold, label, real, added])),
    },
  ];
  if (curation.length > 0) {
    const rows = curation.map(({ label, drawn, misread, copies }) => [label, drawn, misread, copies]);
    blocks.push({ caption: 'Curation', columns: ['Letter', 'Sampled', 'Misclassified', 'Copies'], rows });
  }
  return { heading: 'Design', blocks };
}

/** An HTML page of an augmentation study: the arms, their paired differences, and every letter. */
export async function renderAugmentationReport(
  study: AugmentationStudy,
  options?: { title?: string },
): Promise<string> {
  const { title } = parseOptions('renderAugmentationReport', REPORT_OPTIONS, options);
  assertResultOf('studyAugmentation', 'comparisons', study);
  const { arms, comparisons, design } = study;
  const columns = ['Recall of studied letters', 'Their precision', 'Overall accuracy'];
  const formatMetrics = (
    { recall, precision, accuracy }: StudyMetrics,
    formatInterval: typeof formatPercentageInterval,
  ): string[] => [recall, precision, accuracy].map(formatInterval);
  const createLetterTable = (score: 'recall' | 'precision'): Block => ({
    columns: ['Letter', 'Crops', ...arms.map(({ arm }) => ARM_NAMES[arm])],
    rows: arms[0].letters.map(({ label, support }, index) => [
      label,
      support,
      ...arms.map(({ letters }) => formatPercentageInterval(letters[index][score])),
    ]),
  });
  const differences: Block[] = [
    { svg: await plotAugmentationGains(study) },
    {
      columns: ['Arm', 'Against', ...columns],
      rows: comparisons.map((gains) => [
        ARM_NAMES[gains.arm],
        ARM_NAMES[gains.against],
        ...formatMetrics(gains, formatDifferenceInterval),
      ]),
    },
    {
      caption: 'Recall of each studied letter',
      columns: ['Letter', 'Arm', 'Against', 'Difference'],
      rows: design.labels.flatMap((studied) =>
        comparisons.flatMap(({ arm, against, letters }) =>
          letters
            .filter(({ label }) => label === studied)
            .map(({ recall }) => [studied, ARM_NAMES[arm], ARM_NAMES[against], formatDifferenceInterval(recall)]),
        ),
      ),
    },
  ];
  const runTable: Block = {
    caption: 'Each run: the variance across seeds, which the intervals do not include',
    columns: ['Arm', columns[0], columns[2]],
    rows: arms.map(({ arm, runs }) => [
      ARM_NAMES[arm],
      ...(['recall', 'accuracy'] as const).map((score) => runs.map((run) => formatPercentage(run[score])).join(', ')),
    ]),
  };
  const armTable: Block = {
    columns: ['Arm', ...columns],
    rows: arms.map((metrics) => [ARM_NAMES[metrics.arm], ...formatMetrics(metrics, formatPercentageInterval)]),
  };
  return renderReport({
    title,
    summary: formatSummary(study),
    sections: [
      { heading: 'Arms, in per cent', blocks: design.runs > 1 ? [armTable, runTable] : [armTable] },
      ...(comparisons.length > 0 ? [{ heading: 'Paired differences, in points', blocks: differences }] : []),
      createDesignSection(study),
      { heading: 'Recall by letter', blocks: [createLetterTable('recall')] },
      { heading: 'Precision by letter', blocks: [createLetterTable('precision')] },
    ],
  });
}
