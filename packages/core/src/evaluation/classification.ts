import { z } from 'zod';
import { parseOptions } from '../internal/index.js';
import { computeProportionInterval, type ConfidenceInterval, type IntervalOptions } from '../statistics/index.js';
import { INTERVAL_OPTIONS } from '../statistics/interval.js';
import { assertPaired } from './validation.js';

export type Label = string | number;

/** A ratio with a zero denominator, such as the precision of a class that is never predicted, is 0. */
export interface ClassScore<L extends Label = string> {
  label: L;
  precision: number;
  recall: number;
  f1: number;
  /** The number of items whose true label this is. */
  support: number;
}

export interface ClassificationScores<L extends Label = string> {
  accuracy: number;
  /** See `computeProportionInterval`. */
  accuracyInterval: ConfidenceInterval;
  /** The unweighted mean of the classes' F1. */
  macroF1: number;
  classes: ClassScore<L>[];
  /** `confusion[true][predicted]` counts, both in the order of `classes`. */
  confusion: number[][];
}

const SCORE_OPTIONS = z.strictObject({
  ...INTERVAL_OPTIONS,
  labels: z.array(z.union([z.string(), z.number()])).default([]),
});

/** Orders numbers by value and strings by code unit, so that the order is the same in every locale. */
const compareLabels = (a: Label, b: Label): number => Number(a > b) - Number(a < b);

export function accuracy<L extends Label>(actual: ArrayLike<L>, predicted: ArrayLike<L>): number {
  assertPaired(actual, predicted);
  return Array.from(actual).filter((label, index) => label === predicted[index]).length / actual.length;
}

/** Accuracy, scores by class and the confusion matrix. Classes come in the order of `labels`, then any others sorted. */
export function scoreClasses<L extends Label>(
  actual: ArrayLike<L>,
  predicted: ArrayLike<L>,
  options?: IntervalOptions & { labels?: readonly L[] },
): ClassificationScores<L> {
  const { labels, ...intervalOptions } = parseOptions('scoreClasses', SCORE_OPTIONS, options);
  assertPaired(actual, predicted);
  const seen = [...new Set([...Array.from(actual), ...Array.from(predicted)])].sort(compareLabels);
  const order = [...new Set([...(labels as L[]), ...seen])];
  const classIndices = new Map(order.map((label, index) => [label, index]));
  const confusion = order.map(() => order.map(() => 0));
  for (let item = 0; item < actual.length; item++) {
    confusion[classIndices.get(actual[item])!][classIndices.get(predicted[item])!]++;
  }
  const classes = order.map((label, index) => {
    const truePositives = confusion[index][index];
    const support = confusion[index].reduce((sum, count) => sum + count, 0);
    const predictedCount = confusion.reduce((sum, row) => sum + row[index], 0);
    const f1 = truePositives && (2 * truePositives) / (support + predictedCount);
    return {
      label,
      precision: truePositives && truePositives / predictedCount,
      recall: truePositives && truePositives / support,
      f1,
      support,
    };
  });
  const macroF1 = classes.reduce((sum, { f1 }) => sum + f1, 0) / classes.length;
  const outcomes = Array.from(actual, (label, item) => label === predicted[item]);
  const accuracyInterval = computeProportionInterval(outcomes, intervalOptions);
  return { accuracy: accuracyInterval.value, accuracyInterval, macroF1, classes, confusion };
}
