import { z } from 'zod';
import { assertArrayLike } from '../array/index.js';
import { KalamosError } from '../error.js';
import { assertSameLength, groupIndices, parseOptions, range } from '../internal/index.js';
import { mean, sum } from './descriptive.js';
import { betaQuantile, studentTInverseSurvival } from './distributions.js';
import { INTERVAL_OPTIONS, type ConfidenceInterval, type IntervalOptions } from './interval.js';

const PROPORTION_OPTIONS = z.strictObject(INTERVAL_OPTIONS);

/**
 * The number of independent outcomes that would estimate the proportion equally well: p (1 − p) over the cluster-robust
 * variance of p, reduced for the few degrees of freedom of that variance. It is at least Kish's effective number of
 * groups, which holds if each group's outcomes are identical. That bound is also used where p is 0 or 1, because such a
 * sample cannot show that the outcomes within a group are independent.
 */
function computeEffectiveSampleSize(outcomes: Float64Array, groups: readonly number[][], tail: number): number {
  const [count, proportion] = [outcomes.length, mean(outcomes)];
  const lowerBound = count ** 2 / sum(groups.map(({ length }) => length ** 2));
  if (groups.length === 1 || groups.length === count || proportion === 0 || proportion === 1) return lowerBound;
  const squaredResiduals = groups.map((members) => sum(members.map((index) => outcomes[index] - proportion)) ** 2);
  const variance = ((groups.length / (groups.length - 1)) * sum(squaredResiduals)) / count ** 2;
  const adjustment = (studentTInverseSurvival(tail, count - 1) / studentTInverseSurvival(tail, groups.length - 1)) ** 2;
  return Math.max(lowerBound, Math.min(count, (proportion * (1 - proportion)) / variance) * adjustment);
}

/**
 * The Clopper–Pearson interval of a proportion, such as an accuracy; with `groups`, its extension to clustered samples
 * (Korn and Graubard 1998). Unlike a bootstrap interval, it has a positive width when all outcomes are equal.
 * An outcome is a boolean, or a number from 0 to 1 for partial credit. No outcomes give NaN.
 */
export function computeProportionInterval(
  outcomes: ArrayLike<boolean | number>,
  options?: IntervalOptions,
): ConfidenceInterval {
  const { groups, level } = parseOptions('computeProportionInterval', PROPORTION_OPTIONS, options);
  assertArrayLike('outcomes', outcomes);
  if (groups) assertSameLength({ outcomes, groups });
  const values = Float64Array.from(outcomes, (outcome, index) => {
    if (typeof outcome === 'boolean' || (outcome >= 0 && outcome <= 1)) return Number(outcome);
    throw new KalamosError('INVALID_INPUT', `outcomes[${index}] must be a boolean or from 0 to 1; got ${outcome}.`);
  });
  const [value, tail] = [mean(values), (1 - level) / 2];
  const members = [...groupIndices(groups ?? range(values.length)).values()];
  const sampleSize = computeEffectiveSampleSize(values, members, tail);
  const [successes, failures] = [sampleSize * value, sampleSize * (1 - value)];
  return {
    value,
    from: value === 0 ? 0 : betaQuantile(tail, successes, failures + 1),
    to: value === 1 ? 1 : betaQuantile(1 - tail, successes + 1, failures),
    level,
  };
}
