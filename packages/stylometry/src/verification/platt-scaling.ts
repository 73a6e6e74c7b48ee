import { softmax } from '@kalamos/core/array';
import { computeLogits, fitLogisticRegression } from '@kalamos/core/classical';
import { mean, standardDeviation } from '@kalamos/core/statistics';

/**
 * Platt scaling: returns the logistic map from a score to the probability that a text is genuine. The classes have
 * equal total weight, so the prior is 1/2. With n trials in the smaller class, the soft targets and the bounds of the
 * result are 1 / (n + 2) and (n + 1) / (n + 2). If genuine scores are not higher on average, the map is constant at 1/2.
 */
export function fitPlattScaling(
  genuineScores: readonly number[],
  impostorScores: readonly number[],
): (score: number) => number {
  const scores = [...genuineScores, ...impostorScores];
  const [center, scale] = [mean(scores), standardDeviation(scores)];
  if (!(scale > 1e-9 && mean(genuineScores) > mean(impostorScores))) return () => 0.5;
  const standardize = (score: number): number => (score - center) / scale;
  const smoothing = 1 / (Math.min(genuineScores.length, impostorScores.length) + 2);
  const isGenuine = (index: number): boolean => index < genuineScores.length;

  const targets = scores.flatMap((_, index) =>
    isGenuine(index) ? [smoothing, 1 - smoothing] : [1 - smoothing, smoothing],
  );
  const model = fitLogisticRegression(
    { shape: [scores.length, 1], data: Float64Array.from(scores, standardize) },
    { shape: [scores.length, 2], data: Float64Array.from(targets) },
    {
      l2: 0,
      sampleWeights: scores.map((_, index) => 1 / (isGenuine(index) ? genuineScores : impostorScores).length),
      tolerance: 1e-9,
    },
  );
  return (score) => {
    const [, probability] = softmax(computeLogits(model, Float64Array.of(standardize(score))));
    return Math.min(1 - smoothing, Math.max(smoothing, probability));
  };
}
