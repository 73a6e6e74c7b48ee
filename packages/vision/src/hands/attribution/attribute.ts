import type { JobOptions } from '@kalamos/core';
import { topK } from '@kalamos/core/array';
import { isOutOfDomain } from '@kalamos/core/out-of-domain';
import { formatFixed } from '@kalamos/core/report';
import type { TileFormat } from '../glyphs/tiles.js';
import { applyCalibration, type Calibration } from './calibration.js';
import { computeOutOfDomainScore, type OutOfDomainDetector } from './out-of-domain.js';
import type { QueryGlyph } from './query.js';
import type { HandScorer } from './scorer.js';

/**
 * - `'attributed'`: one known hand has a probability above 0.5.
 * - `'unknown-hand'`: the probability that no known hand wrote the glyphs is above 0.5.
 * - `'undecided'`: neither holds. The candidates are a shortlist.
 * - `'unfamiliar'`: the glyphs are unlike the training glyphs, as another script or medium is.
 * - `'no-evidence'`: every glyph was skipped.
 */
export type AttributionStatus = 'attributed' | 'unknown-hand' | 'undecided' | 'unfamiliar' | 'no-evidence';

export interface Decision {
  status: AttributionStatus;
  /** Why there is no answer. Absent if the status is `'attributed'`. */
  reason?: string;
  /** The writer if the status is `'attributed'`, and otherwise null. */
  hand: string | null;
  /** The probability that none of the known hands wrote the glyphs. */
  otherHand: number;
}

export interface RankedDecision extends Decision {
  /** The known hands, most probable first. Empty if the status is `'unfamiliar'` or `'no-evidence'`. */
  ranking: { handId: number; probability: number }[];
}

export interface Attributor {
  scorer: HandScorer;
  tileFormat: TileFormat;
  calibration: Calibration;
  detector?: OutOfDomainDetector;
}

export const DECISION_THRESHOLD = 0.5;

/** Rejects an out-of-domain query, and otherwise ranks the known hands by calibrated probability. */
export async function attributeQuery(
  { scorer, tileFormat, calibration, detector }: Attributor,
  query: readonly QueryGlyph[],
  { otherHandPrior = calibration.otherHandPrior, ...job }: JobOptions & { otherHandPrior?: number } = {},
): Promise<RankedDecision> {
  if (query.length === 0) {
    const reason = 'No glyph has both visible ink and a sign that the model knows.';
    return { status: 'no-evidence', reason, hand: null, otherHand: otherHandPrior, ranking: [] };
  }
  if (detector) {
    const score = computeOutOfDomainScore(detector, query, tileFormat);
    if (isOutOfDomain(score, detector.threshold)) {
      const reason =
        `The glyphs are unlike the training glyphs of their signs: their out-of-domain score is ` +
        `${formatFixed(score, 1)}, and the limit is ${formatFixed(detector.threshold.maxScore, 1)}.`;
      return { status: 'unfamiliar', reason, hand: null, otherHand: 1, ranking: [] };
    }
  }

  const { closedSet, otherHand } = applyCalibration(await scorer.score(query, job), calibration, otherHandPrior);
  const ranking = topK(closedSet, closedSet.length).map((handId) => ({
    handId,
    probability: closedSet[handId] * (1 - otherHand),
  }));
  const [{ handId, probability }] = ranking;
  const hand = scorer.hands[handId];
  if (probability > DECISION_THRESHOLD) return { status: 'attributed', hand, otherHand, ranking };
  if (otherHand > DECISION_THRESHOLD) {
    const reason = `The probability that no known hand wrote the glyphs is ${formatFixed(otherHand, 2)}, which is above ${DECISION_THRESHOLD}.`;
    return { status: 'unknown-hand', reason, hand: null, otherHand, ranking };
  }
  const reason = `The most probable hand, ${hand}, has a probability of ${formatFixed(probability, 2)}, which is not above ${DECISION_THRESHOLD}.`;
  return { status: 'undecided', reason, hand: null, otherHand, ranking };
}
