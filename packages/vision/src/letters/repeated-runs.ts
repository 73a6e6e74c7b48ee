import { parseOptions } from '@kalamos/core/internal';
import { mean, standardDeviation, studentTInverseSurvival, type ConfidenceInterval } from '@kalamos/core/statistics';
import { z } from 'zod';
import { requireLabels } from '../datasets/labels.js';
import { filterRealSamples, type ImageSample } from '../datasets/sample.js';
import { matchLabels, scoreLetterClassifier, type LetterScores } from './evaluate.js';
import { LETTER_TRAINING_OPTIONS, trainLetterClassifier, type LetterTrainingOptions } from './train.js';
import { assertSamples } from './validation.js';

/** Means over the runs, with Student's 95% intervals. They measure variance across seeds, not across test sets. */
export interface RepeatedRuns {
  runs: LetterScores[];
  accuracy: ConfidenceInterval;
  letters: { label: string; precision: ConfidenceInterval; recall: ConfidenceInterval }[];
}

export interface RepeatOptions extends Omit<LetterTrainingOptions, 'validation' | 'checkpoint'> {
  /** Default 10, as in Swindall et al. Run `i` has the seed `seed + i`. */
  runs?: number;
}

const REPEAT_OPTIONS = LETTER_TRAINING_OPTIONS.omit({ validation: true, checkpoint: true }).extend({
  runs: z.int().min(2).default(10),
});

/** Student's 95% interval of the mean of `proportions`, limited to [0, 1]. */
export function computeMeanInterval(proportions: readonly number[]): ConfidenceInterval {
  const [value, level] = [mean(proportions), 0.95];
  const standardError = standardDeviation(proportions) / Math.sqrt(proportions.length);
  const margin = studentTInverseSurvival((1 - level) / 2, proportions.length - 1) * standardError;
  return { value, from: Math.max(0, value - margin), to: Math.min(1, value + margin), level };
}

/** Trains a classifier with several seeds, and scores each on the same test samples. */
export async function repeatLetterRuns(
  split: { train: readonly ImageSample[]; test: readonly ImageSample[] },
  options?: RepeatOptions,
): Promise<RepeatedRuns> {
  const { runs: runCount, seed = 0, ...trainingOptions } = parseOptions('repeatLetterRuns', REPEAT_OPTIONS, options);
  assertSamples('train', split?.train);
  assertSamples('test', split.test);
  const labels = [...new Set(matchLabels(requireLabels(split.train), filterRealSamples(split.test)))].sort();
  const runs: LetterScores[] = [];
  for (let run = 0; run < runCount; run++) {
    using classifier = await trainLetterClassifier(split.train, {
      ...trainingOptions,
      validation: 0,
      seed: seed + run,
    });
    runs.push(await scoreLetterClassifier(classifier, split.test, { signal: trainingOptions.signal }));
  }
  const summarizeClass = (label: string, metric: 'precision' | 'recall'): ConfidenceInterval =>
    computeMeanInterval(runs.map(({ classes }) => classes.find((scores) => scores.label === label)![metric]));
  return {
    runs,
    accuracy: computeMeanInterval(runs.map(({ accuracy }) => accuracy)),
    letters: labels.map((label) => ({
      label,
      precision: summarizeClass(label, 'precision'),
      recall: summarizeClass(label, 'recall'),
    })),
  };
}
