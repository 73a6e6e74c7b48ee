import { z } from 'zod';
import { parseOptions } from '../internal/index.js';
import { createRandom } from '../random/index.js';
import { correlation, mean, computeRanks, standardDeviation, variance, type Numbers } from './descriptive.js';
import { studentTInverseSurvival, studentTSurvival } from './distributions.js';
import type { ConfidenceInterval } from './interval.js';

export interface TTest {
  t: number;
  degreesOfFreedom: number;
  /** Two-sided. */
  p: number;
  /** The mean with its 95% interval. */
  mean: ConfidenceInterval;
}

/** The one-sample t-test against a mean of 0. Fewer than two values give NaN. */
export function runTTest(values: Numbers): TTest {
  const value = mean(values);
  const degreesOfFreedom = values.length - 1;
  const standardError = standardDeviation(values) / Math.sqrt(values.length);
  const margin = standardError * studentTInverseSurvival(0.025, degreesOfFreedom);
  const t = value / standardError;
  return {
    t,
    degreesOfFreedom,
    p: 2 * studentTSurvival(Math.abs(t), degreesOfFreedom),
    mean: { value, from: value - margin, to: value + margin, level: 0.95 },
  };
}

/** The difference of means over √((s₁² + s₂²) / 2): the variances are weighted equally, whatever the sample sizes. */
export function computeCohensD(first: Numbers, second: Numbers): number {
  return (mean(first) - mean(second)) / Math.sqrt((variance(first) + variance(second)) / 2);
}

/** Holm's step-down adjustment, which controls the family-wise error rate under any dependence between the tests. */
export function applyHolmCorrection(pValues: Numbers): number[] {
  const order = Array.from(pValues, (_, index) => index).sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = new Array<number>(order.length);
  let runningMax = 0;
  order.forEach((index, rank) => {
    runningMax = Math.max(runningMax, (order.length - rank) * pValues[index]);
    adjusted[index] = Math.min(1, runningMax);
  });
  return adjusted;
}

export interface SpearmanTest {
  rho: number;
  /** Two-sided, from the t approximation that SciPy uses. It is too small below about ten pairs. */
  approximateP: number;
  /** Two-sided: the fraction of permutations with |ρ| at least as large. */
  permutationP: number;
  /** Whether all permutations were enumerated (up to 9 pairs). Otherwise 100,000 were sampled. */
  exact: boolean;
}

const MAX_EXACT_PAIRS = 9;
const SAMPLED_PERMUTATIONS = 100_000;

const SPEARMAN_OPTIONS = z.strictObject({ seed: z.number().default(0) });

/** Permutes `values` in place by Heap's algorithm, and calls `visit` with each permutation. */
function forEachPermutation(values: number[], visit: (permuted: number[]) => void, size: number = values.length): void {
  if (size <= 1) return visit(values);
  for (let index = 0; index < size; index++) {
    forEachPermutation(values, visit, size - 1);
    const other = size % 2 === 0 ? index : 0;
    [values[other], values[size - 1]] = [values[size - 1], values[other]];
  }
}

/** Spearman's rank correlation, with an approximate test and a permutation test. */
export function runSpearmanTest(x: Numbers, y: Numbers, options?: { seed?: number }): SpearmanTest {
  const { seed } = parseOptions('runSpearmanTest', SPEARMAN_OPTIONS, options);
  const [ranksX, ranksY] = [computeRanks(x), computeRanks(y)];
  const rho = correlation(ranksX, ranksY);
  const pairCount = x.length;
  const exact = pairCount <= MAX_EXACT_PAIRS;
  if (Number.isNaN(rho)) return { rho, approximateP: NaN, permutationP: NaN, exact };

  // Proportional to |ρ|. Its terms are products of half-integers, which are exact in float64, so ties compare equal.
  const computeStatistic = (permuted: number[]): number =>
    Math.abs(permuted.reduce((total, rank, index) => total + rank * (ranksX[index] - (pairCount + 1) / 2), 0));
  const observed = computeStatistic(ranksY);
  let permutationCount = 0;
  let extremeCount = 0;
  const countPermutation = (permuted: number[]): void => {
    permutationCount++;
    if (computeStatistic(permuted) >= observed) extremeCount++;
  };
  if (exact) {
    forEachPermutation(ranksY, countPermutation);
  } else {
    const random = createRandom(seed, 'spearman');
    countPermutation(ranksY);
    while (permutationCount < SAMPLED_PERMUTATIONS) {
      countPermutation(Array.from(random.permutation(pairCount), (index) => ranksY[index]));
    }
  }
  const t = rho * Math.sqrt((pairCount - 2) / (1 - rho ** 2));
  const approximateP = 2 * studentTSurvival(Math.abs(t), pairCount - 2);
  return { rho, approximateP, permutationP: extremeCount / permutationCount, exact };
}
