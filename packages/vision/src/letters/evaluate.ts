import { KalamosError, type JobOptions } from '@kalamos/core';
import { scoreClasses, type ClassificationScores } from '@kalamos/core/evaluation';
import { countValues, JOB_OPTIONS, parseOptions } from '@kalamos/core/internal';
import { mean, type ConfidenceInterval } from '@kalamos/core/statistics';
import { z } from 'zod';
import { requireLabels } from '../datasets/labels.js';
import { getGroupKeys, filterRealSamples, type ImageSample } from '../datasets/sample.js';
import { createLabelMatcher } from '../datasets/label-matching.js';
import type { LetterClassifier } from './classifier.js';
import type { LetterPrediction } from './predict.js';
import { assertModel, assertSamples } from './validation.js';

/** Closed-set scores: a crop counts with its most probable class, even if the out-of-domain detector rejects it. */
export interface LetterScores extends ClassificationScores {
  /** The 95% interval of the accuracy, with groups as clusters. */
  interval: ConfidenceInterval;
  /** The accuracy of always predicting the majority class of these samples. */
  baseline: number;
  /** The fraction of the crops for which `predict` returns no label. */
  rejectedFraction: number;
}

const SCORE_OPTIONS = z.strictObject(JOB_OPTIONS);

/** Returns the samples' labels in the spelling of `classes`. It is an error if none matches, as a score of 0 misleads. */
export function matchLabels(classes: readonly string[], samples: readonly ImageSample[]): string[] {
  const labels = requireLabels(samples).map(createLabelMatcher(classes));
  if (labels.length === 0 || labels.some((label) => classes.includes(label))) return labels;
  throw new KalamosError(
    'INVALID_INPUT',
    `The classifier has none of the samples' labels, such as "${labels[0]}"; expected labels like "${classes[0]}".`,
  );
}

function getTopLabel({ status, probabilities }: LetterPrediction): string {
  if (status === 'no-evidence') return '(blank)';
  return Object.keys(probabilities).reduce((top, label) => (probabilities[label] > probabilities[top] ? label : top));
}

/** Computes accuracy, scores by class and the confusion matrix. Blank images are errors; synthetic ones are skipped. */
export async function scoreLetterClassifier(
  classifier: Pick<LetterClassifier, 'labels' | 'predict'>,
  samples: readonly ImageSample[],
  options?: JobOptions,
): Promise<LetterScores> {
  const { signal, onProgress } = parseOptions('scoreLetterClassifier', SCORE_OPTIONS, options);
  assertModel('classifier', classifier, 'trainLetterClassifier or loadLetterClassifier');
  assertSamples('samples', samples);
  const scoredSamples = filterRealSamples(samples);
  const actual = matchLabels(classifier.labels, scoredSamples);
  const images = scoredSamples.map(({ image }) => image);
  const predictions = await classifier.predict(images, { signal, onProgress });
  const scores = scoreClasses(actual, predictions.map(getTopLabel), { groups: getGroupKeys(scoredSamples) });
  return {
    ...scores,
    interval: scores.accuracyInterval,
    baseline: Math.max(...countValues(actual).values()) / actual.length,
    rejectedFraction: mean(predictions.map(({ label }) => Number(label === null))),
  };
}
