import { isOutOfDomain, outOfDomainThresholdSchema, type OutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { z } from 'zod';
import type { DocumentFeatures } from '../features/tokens.js';

/**
 * A set of naive Bayes likelihood-ratio tests over hashed tokens and token pairs, each of the training corpus against
 * one reference corpus. The out-of-vocabulary rate alone is a weak test: Paul has fewer unknown words than a tax list.
 */
export interface OutOfDomainDetector {
  references: DetectorReference[];
  /** Shape [slotCount, references.length]: log p(slot | reference) / p(slot | training), in units of 1 / WEIGHT_SCALE. */
  weights: Int8Array;
}

export interface DetectorReference {
  /** A noun phrase for messages, such as `'Latin inscriptions'`. */
  name: string;
  threshold: OutOfDomainThreshold;
}

export const detectorReferencesSchema: z.ZodType<DetectorReference[]> = z
  .array(z.object({ name: z.string(), threshold: outOfDomainThresholdSchema }))
  .min(1);

export const WEIGHT_SCALE = 16;
/** Pseudocount added to the feature count. It shrinks the score of short texts toward 0 to reduce false rejections. */
const FEATURE_PSEUDOCOUNT = 15;

/**
 * The whole tokens and their pairs, hashed to `slotCount` slots, which is a power of two. Broken words are omitted,
 * because they only indicate damage.
 */
export function listSlots({ tokens, pairs }: DocumentFeatures, slotCount: number): number[] {
  const mask = slotCount - 1;
  const slots: number[] = [];
  for (const { isBroken, features } of tokens) if (!isBroken) slots.push((features[0].key >>> 1) & mask);
  for (const { key, first, second } of pairs) {
    if (!tokens[first].isBroken && !tokens[second].isBroken) slots.push((key >>> 1) & mask);
  }
  return slots;
}

/** The mean log-likelihood ratio of a document's features, from the sum of their weights. */
export function computeOutOfDomainScore(weightSum: number, featureCount: number): number {
  return weightSum / WEIGHT_SCALE / (featureCount + FEATURE_PSEUDOCOUNT);
}

/** The reason why a document is out of domain, or undefined if it passes every test. */
export function describeOutOfDomain(
  features: DocumentFeatures,
  { references, weights }: OutOfDomainDetector,
): string | undefined {
  const stride = references.length;
  const slots = listSlots(features, weights.length / stride);
  const failures = references.flatMap(({ name, threshold }, column) => {
    let weightSum = 0;
    for (let i = 0; i < slots.length; i++) weightSum += weights[slots[i] * stride + column];
    const score = computeOutOfDomainScore(weightSum, slots.length);
    return isOutOfDomain(score, threshold) ? [{ name, score, limit: threshold.maxScore }] : [];
  });
  if (failures.length === 0) return undefined;
  const [{ name, score, limit }] = failures.sort((a, b) => b.score - b.limit - (a.score - a.limit));
  return (
    `It resembles ${name} more than the training documents: ` +
    `the mean log-likelihood ratio is ${score.toFixed(3)}, and the limit is ${limit.toFixed(3)}.`
  );
}
