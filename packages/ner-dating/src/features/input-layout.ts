import type { Basis } from '../inputs/documents.js';
import { Family } from './tokens.js';

const FAMILY_RANGES: Record<Basis, [first: Family, last: Family]> = {
  names: [Family.name, Family.nameBigram],
  text: [Family.word, Family.wordBigram],
  both: [Family.name, Family.wordBigram],
};

/** Features are summed separately by document frequency: 1–2, 3–11, 12–99, or more. */
export const TIER_COUNT = 4;
export const TOPIC_COUNT = 512;
/** Densities and lifts are fixed-point numbers, because integers add faster and subtract exactly. Lifts are below 16. */
export const FRACTION_BITS = 12;

export function getFrequencyTier(documentCount: number): number {
  return documentCount < 3 ? 0 : documentCount < 12 ? 1 : documentCount < 100 ? 2 : 3;
}

/**
 * The sections of a document's input vector. Each is a sum over the document's features, so a feature can be subtracted
 * again for occlusion.
 */
export interface InputLayout {
  /** An even number. */
  binCount: number;
  firstFamily: Family;
  familyCount: number;
  /**
   * The vector starts with [binCount, familyCount, TIER_COUNT + 1]: the density p(bin | feature) by tier, and then its
   * square, which is large only for features that are confined to a short period.
   */
  densityChannelCount: number;
  /** Shape [binCount / 2, familyCount, TIER_COUNT]: the log lift, which is log p(bin | feature) / p(bin) up to a constant. */
  liftOffset: number;
  /** Shape [familyCount, TIER_COUNT]: the number of attested features. */
  countOffset: number;
  /** Shape [familyCount]: the number of out-of-vocabulary features. */
  unknownOffset: number;
  /** Shape [TOPIC_COUNT]: a hashed bag of the frequent words and names, which indicates the document type. */
  topicOffset: number;
  width: number;
}

export function createInputLayout(basis: Basis, binCount: number): InputLayout {
  const [firstFamily, lastFamily] = FAMILY_RANGES[basis];
  const familyCount = lastFamily - firstFamily + 1;
  const densityChannelCount = familyCount * (TIER_COUNT + 1);
  const liftOffset = binCount * densityChannelCount;
  const countOffset = liftOffset + (binCount / 2) * familyCount * TIER_COUNT;
  const unknownOffset = countOffset + familyCount * TIER_COUNT;
  const topicOffset = unknownOffset + familyCount;
  return {
    binCount,
    firstFamily,
    familyCount,
    densityChannelCount,
    liftOffset,
    countOffset,
    unknownOffset,
    topicOffset,
    width: topicOffset + TOPIC_COUNT,
  };
}
