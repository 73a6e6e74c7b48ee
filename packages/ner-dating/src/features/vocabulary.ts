import type { DateIndex } from './date-index.js';
import { isNgram, type Token } from './tokens.js';

/** Below this fraction of known words, the matches are accidental: English shares "per" and "item" with Latin. */
const MIN_KNOWN_FRACTION = 0.3;

/** A token is known if half of its features are attested. For a name, its spelling or phonetic key alone suffices. */
export function isKnownToken({ kind, features }: Token, index: DateIndex): boolean {
  const attested = features.filter(({ key }) => index.find(key) >= 0);
  return 2 * attested.length >= features.length || (kind !== 'word' && attested.some(({ family }) => !isNgram(family)));
}

/** Words of one or two letters have no n-gram, and are too often attested by chance to be counted. */
export const isCountedWord = ({ kind, features }: Token): boolean => kind === 'word' && features.length > 1;

/** The reason why a document has no usable evidence, or undefined if one name or enough words are known. */
export function describeMissingEvidence(tokens: readonly Token[], index: DateIndex): string | undefined {
  const names = tokens.filter(({ kind }) => kind !== 'word');
  if (names.some((name) => isKnownToken(name, index))) return undefined;
  const words = tokens.filter(isCountedWord);
  const requiredCount = Math.ceil(MIN_KNOWN_FRACTION * words.length);
  let knownCount = 0;
  if (words.some((word) => isKnownToken(word, index) && ++knownCount >= requiredCount)) return undefined;
  if (words.length > 0) {
    return `The model knows ${knownCount} of the ${words.length} distinct words, and needs at least ${requiredCount}.`;
  }
  if (names.length > 0) return `The model knows 0 of the ${names.length} names, and needs at least 1.`;
  return 'The model found no usable name or word, and needs at least 1.';
}
