import { z } from 'zod';
import { KalamosError } from '../error.js';
import { assertOpenUnitInterval } from '../internal/index.js';

/** The cutoff of an out-of-domain score, such as a distance from the training data. Higher scores are less typical. */
export interface OutOfDomainThreshold {
  /** The highest score that counts as in-domain. */
  maxScore: number;
  /** An upper bound on the expected fraction of in-domain inputs that score above `maxScore`. */
  falseRejectionRate: number;
  /** The number of held-out scores that it was fitted to. */
  sampleCount: number;
}

export const outOfDomainThresholdSchema: z.ZodType<OutOfDomainThreshold> = z.object({
  maxScore: z.number(),
  falseRejectionRate: z.number().positive().max(1),
  sampleCount: z.int().positive(),
});

/**
 * The split conformal threshold: the k-th smallest of n held-out scores, k = ⌈(n + 1)(1 − rate)⌉. An input that is
 * exchangeable with them exceeds it with probability at most 1 − k / (n + 1). With too few scores for the requested
 * rate, k = n, and the result has the higher rate that this gives.
 *
 * The scores must come from data that the scoring function was not fitted to.
 */
export function fitOutOfDomainThreshold(
  heldOutScores: ArrayLike<number>,
  falseRejectionRate: number,
): OutOfDomainThreshold {
  assertOpenUnitInterval('falseRejectionRate', falseRejectionRate);
  const sorted = Float64Array.from(heldOutScores).sort();
  const sampleCount = sorted.length;
  if (sampleCount === 0 || !sorted.every(Number.isFinite)) {
    throw new KalamosError('INVALID_INPUT', 'heldOutScores must be a non-empty array of finite numbers.');
  }
  const rank = Math.min(sampleCount, Math.ceil((sampleCount + 1) * (1 - falseRejectionRate)));
  return { maxScore: sorted[rank - 1], falseRejectionRate: 1 - rank / (sampleCount + 1), sampleCount };
}

/** A score of NaN is out of domain. */
export function isOutOfDomain(score: number, { maxScore }: OutOfDomainThreshold): boolean {
  return !(score <= maxScore);
}
