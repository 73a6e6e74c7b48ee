import type { DateDistribution, DateRange } from '@kalamos/core';
import { softmax } from '@kalamos/core/array';
import { getBinEdge, createYearGrid, createRangeTarget } from '@kalamos/core/estimates';
import { correlation, mean, computeMeanVector, standardDeviation } from '@kalamos/core/statistics';

/**
 * The distribution of the ridge score given the year: normal, with mean intercept + slope · year and variance
 * baseVariance + samplingVariance / (evidence + EVIDENCE_PSEUDOCOUNT). More writing reduces only the second term.
 */
export interface LikelihoodModel {
  intercept: number;
  slope: number;
  baseVariance: number;
  samplingVariance: number;
}

/** The ridge prediction for some tiles, and the sum of their confidence weights. */
export interface RidgeScore {
  score: number;
  evidence: number;
}

export interface LabeledScore extends RidgeScore {
  /** The true date on the continuous year axis. */
  year: number;
}

const EVIDENCE_PSEUDOCOUNT = 0.25;
/** The prior extends this many years beyond the training dates. */
const PRIOR_MARGIN = 100;
/** The bandwidth of the prior's kernel density estimate, in years. */
const PRIOR_BANDWIDTH = 25;

/** Regresses leave-one-out scores on the year, and matches the residual variance of both papyri and single images. */
export function fitLikelihood(papyri: readonly LabeledScore[], images: readonly LabeledScore[]): LikelihoodModel {
  const [years, scores] = [papyri.map(({ year }) => year), papyri.map(({ score }) => score)];
  const slope = Math.max(0, (correlation(years, scores) * standardDeviation(scores)) / standardDeviation(years) || 0);
  const intercept = mean(scores) - slope * mean(years);
  const [pooled, single] = [papyri, images].map((cases) => ({
    variance: mean(cases.map(({ year, score }) => (score - intercept - slope * year) ** 2)),
    inverseEvidence: mean(cases.map(({ evidence }) => 1 / (evidence + EVIDENCE_PSEUDOCOUNT))),
  }));
  const gap = single.inverseEvidence - pooled.inverseEvidence;
  const samplingVariance = gap > 1e-6 ? Math.max(0, (single.variance - pooled.variance) / gap) : 0;
  const baseVariance = Math.max(pooled.variance - samplingVariance * pooled.inverseEvidence, pooled.variance / 4, 1);
  return { intercept, slope, baseVariance, samplingVariance };
}

/**
 * The smoothed distribution of the training dates, and its leave-one-out versions. One uniform pseudo-observation
 * keeps every year possible.
 */
export function fitPriors(dates: readonly DateRange[]): { prior: DateDistribution; leaveOneOut: DateDistribution[] } {
  const grid = createYearGrid(dates, { margin: PRIOR_MARGIN });
  const kernels = dates.map((date) => createRangeTarget(grid, date, { blur: PRIOR_BANDWIDTH }));
  const counts = [...computeMeanVector(kernels)].map((density) => density * dates.length + 1 / grid.count);
  const createDistribution = (probabilities: number[]): DateDistribution => ({
    from: grid.from,
    step: grid.step,
    probabilities,
  });
  return {
    prior: createDistribution(counts.map((count) => count / (dates.length + 1))),
    leaveOneOut: kernels.map((kernel) =>
      createDistribution(counts.map((count, bin) => (count - kernel[bin]) / dates.length)),
    ),
  };
}

/** Bayes's rule: the prior times the likelihood of the score at the center of each bin. */
export function computePosterior(
  prior: DateDistribution,
  { intercept, slope, baseVariance, samplingVariance }: LikelihoodModel,
  { score, evidence }: RidgeScore,
): DateDistribution {
  const variance = baseVariance + samplingVariance / (evidence + EVIDENCE_PSEUDOCOUNT);
  const logits = prior.probabilities.map(
    (probability, bin) =>
      Math.log(probability) - (score - intercept - slope * getBinEdge(prior, bin + 0.5)) ** 2 / (2 * variance),
  );
  return { ...prior, probabilities: [...softmax(logits)] };
}
