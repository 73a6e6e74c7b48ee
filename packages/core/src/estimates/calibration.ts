import { z } from 'zod';
import { getAxisMidpoint, type DateRange } from '../dates/years.js';
import { assertPaired } from '../evaluation/validation.js';
import { countValues, range } from '../internal/index.js';
import { applyTemperature, getBinEdge, computeCdf, type DateDistribution } from './distribution.js';

/** Temperature scaling and a conformal quantile, which give a model's intervals their nominal coverage. */
export interface Calibration {
  /** Probabilities are raised to the power 1 / temperature. */
  temperature: number;
  /** The probability that the interval excludes on each side. */
  tail: number;
  /** The nominal coverage. */
  level: number;
}

export interface CalibrationOptions {
  /** The nominal coverage. Default 0.9. */
  level?: number;
  /** The group of each document. The coverage then holds for a document of a new group. Default: no groups. */
  groups?: readonly (string | number)[];
}

export const calibrationSchema: z.ZodType<Calibration> = z.object({
  temperature: z.number().positive(),
  tail: z.number().min(0).max(0.5),
  level: z.number().gt(0).lt(1),
});

export const UNCALIBRATED: Calibration = { temperature: 1, tail: 0.05, level: 0.9 };

const TEMPERATURE_BOUNDS = [1 / 4, 16];
const SEARCH_STEPS = 12;
/** Bounds the loss of one outlier, which would otherwise determine the temperature. */
const MIN_PROBABILITY = 1e-6;

/**
 * Fits a calibration to held-out predictions. The temperature maximizes the likelihood of the true midpoints, and the
 * tail is the split conformal quantile, which requires at least level / (1 − level) documents or groups: 9 by default.
 */
export function fitDateCalibration(
  distributions: readonly DateDistribution[],
  truths: readonly DateRange[],
  { level = UNCALIBRATED.level, groups = range(truths.length) }: CalibrationOptions = {},
): Calibration {
  assertPaired(truths, distributions);
  const midpoints = truths.map(getAxisMidpoint);
  const temperature = Math.exp(
    minimizeByGoldenSection(
      (logTemperature) => computeNegativeLogLikelihood(distributions, midpoints, Math.exp(logTemperature)),
      TEMPERATURE_BOUNDS.map(Math.log),
    ),
  );
  const tails = distributions.map((distribution, index) => {
    const cdf = computeCdf(applyTemperature(distribution, temperature), midpoints[index]);
    return Math.max(0, Math.min(cdf, 1 - cdf));
  });
  return { temperature, tail: findConformalTail(tails, groups, level), level };
}

/**
 * Hierarchical conformal prediction: each of the G groups has weight 1, divided among its documents, and a weight of at
 * most G − (G + 1) × level may fall outside the interval. With groups of one document, this is split conformal prediction.
 */
function findConformalTail(tails: number[], groups: readonly (string | number)[], level: number): number {
  const groupSizes = countValues(groups);
  let remainingWeight = groupSizes.size - (groupSizes.size + 1) * level;
  const ascending = range(tails.length).sort((a, b) => tails[a] - tails[b]);
  return tails[ascending.find((index) => (remainingWeight -= 1 / groupSizes.get(groups[index])!) < 0)!];
}

function computeNegativeLogLikelihood(
  distributions: readonly DateDistribution[],
  midpoints: number[],
  temperature: number,
): number {
  return distributions.reduce((sum, distribution, index) => {
    const bin = Math.floor((midpoints[index] - getBinEdge(distribution, 0)) / distribution.step);
    return sum - Math.log((applyTemperature(distribution, temperature).probabilities[bin] ?? 0) + MIN_PROBABILITY);
  }, 0);
}

/** The argmin of a unimodal function on `[low, high]`. */
function minimizeByGoldenSection(cost: (x: number) => number, [low, high]: number[]): number {
  const ratio = (Math.sqrt(5) - 1) / 2;
  let best = low + ratio * (high - low);
  let bestCost = cost(best);
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const probe = low + high - best;
    const probeCost = cost(probe);
    const rejected = probeCost < bestCost ? best : probe;
    if (probeCost < bestCost) [best, bestCost] = [probe, probeCost];
    if (rejected < best) low = rejected;
    else high = rejected;
  }
  return best;
}
