/**
 * The effect of synthetic letters on Hell-Char, with psi and xi undersampled to 30 training crops, in three folds by
 * papyrus. Finished runs and generators are cached. Writes output/augmentation-study.html.
 *
 *   npm run script -- bench/quality/gan/augmentation-study.ts [--fold N] [--controls]
 *
 * --controls runs only the arms that need no generator.
 */
import { parseArgs } from 'node:util';
import { createEngine } from '@kalamos/core';
import { writeAtomically } from '@kalamos/core/internal/files';
import { formatWithInterval } from '@kalamos/core/report';
import type { ConfidenceInterval } from '@kalamos/core/statistics';
import { renderAugmentationReport, runAugmentationFold, studyAugmentation, type StudyOptions } from '@kalamos/gan';
import { readImageSet } from '@kalamos/vision';
import { getDataPath } from '../../harness.js';

const { values } = parseArgs({ options: { fold: { type: 'string' }, controls: { type: 'boolean' } } });
const samples = await readImageSet(getDataPath('hell-char', 'labels.csv'));

let lastStage = '';
// Fixed before any test crop was scored.
const options: StudyOptions = {
  labels: ['Psi', 'Xi'],
  starve: 30,
  target: 'median',
  folds: 3,
  runs: 1,
  classifier: { model: 'compact', epochs: 5 },
  generator: { imagesShown: 60_000, reviewEvery: 20_000 },
  arms: values.controls ? ['oversampling', 'classical'] : undefined,
  folder: '.cache/bench/augmentation',
  engine: await createEngine({ threads: 1 }),
  onProgress({ stage }) {
    if (stage !== lastStage) console.error(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU: ${stage}`);
    lastStage = stage;
  },
};
if (values.fold) await runAugmentationFold(samples, { ...options, fold: Number(values.fold) });
else {
  const study = await studyAugmentation(samples, options);
  await writeAtomically('output/augmentation-study.html', await renderAugmentationReport(study));
  const formatPercentages = ({ value, from, to }: ConfidenceInterval): string =>
    formatWithInterval({ value: 100 * value, from: 100 * from, to: 100 * to }, 1);
  console.table(
    [...study.arms, ...study.comparisons].map(({ recall, precision, accuracy, letters, ...names }) => ({
      arm: 'against' in names ? `${names.arm} − ${names.against}` : names.arm,
      ...Object.fromEntries(
        letters.flatMap((letter) =>
          study.design.labels.includes(letter.label) ? [[letter.label, formatPercentages(letter.recall)]] : [],
        ),
      ),
      recall: formatPercentages(recall),
      precision: formatPercentages(precision),
      accuracy: formatPercentages(accuracy),
    })),
  );
  console.table(study.curation);
}
