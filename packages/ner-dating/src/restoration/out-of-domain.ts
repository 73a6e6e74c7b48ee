import { fitOutOfDomainThreshold, type OutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { GAP } from '@kalamos/core/greek';
import { BREAK, LOST_LETTER, type Alphabet } from './alphabet.js';
import { LanguageModel } from './language-model.js';
import type { NgramModel } from './ngram-context.js';

/** The score reads this many symbols on each side of a gap. */
export const SCORE_RADIUS = 150;

const FALSE_REJECTION_RATE = 0.01;
/** A letter outside the alphabet costs this many bits, and none costs more. */
const MAX_SYMBOL_BITS = 12;
/** The mean is shrunk toward a typical value, so that one rare word is not a reason to refuse. */
const PRIOR_BITS = 2.5;
const PRIOR_SYMBOL_COUNT = 10;

/** The cross-entropy of normalized text under the corpus model, in bits per symbol. Caches would reward repetition. */
export function computeCrossEntropy(corpus: NgramModel, alphabet: Alphabet, text: string): number {
  const model = new LanguageModel(corpus, alphabet.size);
  let [state, totalBits, symbolCount] = [model.initialState, PRIOR_BITS * PRIOR_SYMBOL_COUNT, PRIOR_SYMBOL_COUNT];
  for (const [offset, symbol] of alphabet.encode(text).entries()) {
    if (text[offset] !== GAP && text[offset] !== LOST_LETTER) {
      const probability = symbol === BREAK ? 0 : model.computeProbability(state, symbol);
      totalBits += Math.min(MAX_SYMBOL_BITS, -Math.log2(probability));
      symbolCount++;
    }
    state = model.advance(state, symbol);
  }
  return totalBits / symbolCount;
}

/** Fits the limit of the cross-entropy to the middle of each held-out text. */
export function fitCrossEntropyThreshold(
  corpus: NgramModel,
  alphabet: Alphabet,
  heldOutTexts: readonly string[],
): OutOfDomainThreshold {
  const scores = heldOutTexts.map((text) => {
    const start = Math.max(0, Math.floor(text.length / 2) - SCORE_RADIUS);
    return computeCrossEntropy(corpus, alphabet, text.slice(start, start + 2 * SCORE_RADIUS));
  });
  return fitOutOfDomainThreshold(scores, FALSE_REJECTION_RATE);
}
