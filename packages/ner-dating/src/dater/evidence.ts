import { topK } from '@kalamos/core/array';
import { computeDateQuantile, type DateDistribution } from '@kalamos/core/estimates';
import type { InputEncoder, Term } from '../features/input-encoder.js';
import { isNgram } from '../features/tokens.js';
import type { Evidence } from './types.js';

/** The n-grams of one word are strongly correlated. */
const NGRAM_WEIGHT = 0.25;
/** The network gives less weight to a token that contradicts the others than to one that agrees. */
const CONTRADICTION_WEIGHT = 0.5;
/**
 * A token whose dates are within this total variation distance of the corpus's is a stop word, such as καί (0.04) or
 * ὅτι (0.15). Occluding it would only measure the bigrams of its neighbors.
 */
const MAX_STOP_WORD_DISTANCE = 0.2;
/** Weaker evidence is not listed. */
const MIN_STRENGTH = 0.01;

/** The indices of the `count` tokens whose log lift at the likeliest date is largest: the candidates for occlusion. */
export function selectEvidenceCandidates(
  terms: readonly Term[],
  vector: Int32Array,
  encoder: InputEncoder,
  count: number,
): number[] {
  if (count === 0) return [];
  const coarseBin = encoder.predictCoarseBin(vector);
  const logLifts: number[] = [];
  for (const { feature, featureIndex, first, second } of terms) {
    const logLift = encoder.getLogLift(featureIndex, coarseBin) * (isNgram(feature.family) ? NGRAM_WEIGHT : 1);
    logLifts[first] = (logLifts[first] ?? 0) + logLift;
    if (second !== first) logLifts[second] += logLift;
  }
  const scores = logLifts.map((logLift, tokenIndex) => {
    const { featureIndex } = terms[tokenIndex];
    const isStopWord = featureIndex >= 0 && encoder.getPriorDistance(featureIndex) < MAX_STOP_WORD_DISTANCE;
    return isStopWord ? 0 : Math.max(logLift, -CONTRADICTION_WEIGHT * logLift);
  });
  return topK(scores, count, { above: 0 });
}

/** Compares a document's distribution with the one that it has when a token is occluded. */
export function measureOcclusion(
  full: DateDistribution,
  occluded: DateDistribution,
): Pick<Evidence, 'shift' | 'strength'> {
  let l1Distance = 0;
  for (let bin = 0; bin < full.probabilities.length; bin++) {
    l1Distance += Math.abs(full.probabilities[bin] - occluded.probabilities[bin]);
  }
  // Adding 0 converts −0 to 0.
  const shift = Math.round(computeDateQuantile(full, 0.5) - computeDateQuantile(occluded, 0.5)) + 0;
  return { shift, strength: l1Distance / 2 };
}

/** The evidence that has an effect, strongest first. */
export function rankEvidence(evidence: Evidence[]): Evidence[] {
  return evidence.filter(({ strength }) => strength >= MIN_STRENGTH).sort((a, b) => b.strength - a.strength);
}
