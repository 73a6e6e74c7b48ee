import { logSumExp, softmax } from '@kalamos/core/array';
import { fitConditionalLogit } from '@kalamos/core/classical';
import { axpyFloat64 } from '@kalamos/core/linalg';
import { z } from 'zod';
import type { Evidence, Trial } from './scorer.js';

/**
 * Maps evidence to open-set probabilities, in two stages:
 *
 *   P(hand | known) = softmax(Σ weights · evidence)
 *   logit P(known)  = slope · min(support, maxSupport) + confidenceWeight · log max P(hand | known) + offset + prior logit
 *
 * `support` is the log of the hands' mean likelihood ratio. Both terms are at most 0, so P(known) saturates below 1: an
 * unknown hand can resemble a known one arbitrarily well.
 */
export const CALIBRATION_SCHEMA = z.object({
  weights: z.array(z.number().nonnegative()),
  slope: z.number().nonnegative(),
  /** Null for no upper bound. */
  maxSupport: z.number().nullable(),
  confidenceWeight: z.number().nonnegative(),
  offset: z.number(),
  /** The default prior probability of an unknown hand. */
  otherHandPrior: z.number().min(0).max(1),
});

export type Calibration = z.infer<typeof CALIBRATION_SCHEMA>;

/** The default assumes that a third of the tablets are by hands that the training set lacks. */
const OTHER_HAND_PRIOR = 1 / 3;
const MAX_SUPPORT = 0;
/** L2 penalty toward the initial weights; equivalent to 2–3 trials. */
const L2_PENALTY = 4;
/** A weight of 0 would tie all hands, although the evidence can still rank them. */
const MIN_WEIGHT = 0.01;
/** In `support`, each source has at least this fraction of the largest weight: style detects a foreign hand best. */
const MIN_SUPPORT_WEIGHT_FRACTION = 0.4;

function combineEvidence(evidence: Evidence, weights: readonly number[]): Float64Array {
  const scores = new Float64Array(evidence[0].length);
  evidence.forEach((ratios, source) => axpyFloat64(scores, ratios, weights[source]));
  return scores;
}

/** The inputs of the known-hand logit: [bounded support, log maximum softmax probability, 1]. */
function computeOpenSetFeatures(evidence: Evidence, weights: readonly number[], maxSupport: number | null): number[] {
  const minWeight = MIN_SUPPORT_WEIGHT_FRACTION * Math.max(...weights);
  const supportWeights = weights.map((weight) => Math.max(weight, minWeight));
  const support = logSumExp(combineEvidence(evidence, supportWeights)) - Math.log(evidence[0].length);
  const scores = combineEvidence(evidence, weights);
  return [Math.min(support, maxSupport ?? Infinity), Math.max(...scores) - logSumExp(scores), 1];
}

interface CalibrationOptions {
  initialWeights: readonly number[];
  /**
   * Whether the trials are whole tablets. A pseudo-tablet can share its real tablet with training glyphs, which
   * inflates the evidence, so the weights may then only fall below their initial values.
   */
  hasTablets: boolean;
}

export function fitCalibration(
  trials: readonly Trial[],
  { initialWeights, hasTablets }: CalibrationOptions,
): Calibration {
  const fitted = fitConditionalLogit(
    trials.map(({ evidence, handId }) => ({ features: evidence, target: handId })),
    { initialWeights, l2: L2_PENALTY, lowerBounds: initialWeights.map(() => MIN_WEIGHT) },
  );
  const weights = initialWeights.map((initial, source) => Math.min(fitted[source], hasTablets ? Infinity : initial));
  // Each trial counts once as known (target 0) and once as unknown (target 1), so the fit has even prior odds.
  const openSetChoices = trials.flatMap((trial) =>
    [trial.evidence, trial.openSetEvidence].map((evidence, target) => ({
      features: computeOpenSetFeatures(evidence, weights, MAX_SUPPORT).map((value) => Float64Array.of(value, 0)),
      target,
    })),
  );
  const [slope, confidenceWeight, offset] = fitConditionalLogit(openSetChoices, {
    initialWeights: [1, 0, 0],
    l2: L2_PENALTY,
    lowerBounds: [MIN_WEIGHT, 0, -Infinity],
  });
  return { weights, slope, maxSupport: MAX_SUPPORT, confidenceWeight, offset, otherHandPrior: OTHER_HAND_PRIOR };
}

export interface HandProbabilities {
  /** P(hand | the writer is a known hand), by hand id. */
  closedSet: Float64Array;
  /** P(the writer is not a known hand). */
  otherHand: number;
}

export function applyCalibration(
  evidence: Evidence,
  calibration: Calibration,
  otherHandPrior: number = calibration.otherHandPrior,
): HandProbabilities {
  const { weights, slope, maxSupport, confidenceWeight, offset } = calibration;
  const [support, confidence] = computeOpenSetFeatures(evidence, weights, maxSupport);
  const priorLogit = Math.log((1 - otherHandPrior) / otherHandPrior);
  const knownLogit = slope * support + confidenceWeight * confidence + offset + priorLogit;
  return { closedSet: softmax(combineEvidence(evidence, weights)), otherHand: 1 / (1 + Math.exp(knownLogit)) };
}

/** The probability that the true hand is among the `k` highest scores, when ties are broken at random. */
export function computeTopKAccuracy(scores: Float64Array, handId: number, k: number): number {
  const higherCount = scores.filter((score) => score > scores[handId]).length;
  const tieCount = scores.filter((score) => score === scores[handId]).length;
  return Math.min(1, Math.max(0, (k - higherCount) / tieCount));
}
