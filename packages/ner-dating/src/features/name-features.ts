import { foldGreek, GAP } from '@kalamos/core/greek';
import type { Names } from '../names/index.js';
import { TokenCache } from './token-cache.js';
import {
  BOUNDARY_HASH,
  createFeature,
  createPairKey,
  extractCharacterNgrams,
  Family,
  toStem,
  type DocumentFeatures,
  type PairFeature,
  type Token,
} from './tokens.js';

const NGRAM_LENGTH = 4;
/** Each name is paired with this many following names. */
const PAIR_WINDOW = 3;

const PHONETIC_SUBSTITUTIONS: Record<string, string> = {
  ...{ ου: 'υ', αι: 'ε', ει: 'ι', οι: 'ι', η: 'ι', υ: 'ι', ω: 'ο' },
  ...{ θ: 'τ', δ: 'τ', χ: 'κ', γ: 'κ', φ: 'π', λ: 'ρ' },
};

/** Merges the spellings that scribes in Egypt confused: itacism, vowel length, stops, liquids and gemination. */
function toPhoneticKey(folded: string): string {
  return folded.replace(/ου|[αεο]ι|[ηυωθδχγφλ]/g, (letters) => PHONETIC_SUBSTITUTIONS[letters]).replace(/(.)\1/g, '$1');
}

/** Features: `[spelling, phonetic key, ...n-grams]`. The prefix `@` separates a place from a person of the same name. */
function createNameToken(kind: 'person' | 'place', text: string): Token {
  const folded = (kind === 'place' ? '@' : '') + foldGreek(text).trim();
  const features = [
    createFeature(Family.name, folded),
    createFeature(Family.namePhonetic, toStem(toPhoneticKey(folded))),
    ...extractCharacterNgrams(Family.nameNgram, folded, NGRAM_LENGTH),
  ];
  return { kind, text, isBroken: text.includes(GAP), features };
}

/** Extracts each distinct name with its phonetic key and character 4-grams, and the pairs of names. */
export class NameFeatureExtractor {
  readonly #persons: TokenCache<Token> = new TokenCache((text) => createNameToken('person', text));
  readonly #places: TokenCache<Token> = new TokenCache((text) => createNameToken('place', text));

  extract({ persons, places }: Names): DocumentFeatures {
    const occurrences = [
      ...persons.map((name) => this.#persons.get(name)),
      ...places.map((name) => this.#places.get(name)),
    ].filter(({ text }) => text.trim());
    const tokens = [...new Map(occurrences.map((token) => [token.features[0].key, token])).values()];
    return { tokens, pairs: createNamePairs(tokens) };
  }
}

/** The unordered pairs of nearby names, and the bigrams of persons. */
function createNamePairs(tokens: readonly Token[]): PairFeature[] {
  const phoneticKeys = tokens.map(({ features }) => features[1].key);
  const pairs: PairFeature[] = [];
  for (let first = 0; first < tokens.length; first++) {
    for (let second = first + 1; second <= first + PAIR_WINDOW && second < tokens.length; second++) {
      const [a, b] = [phoneticKeys[first], phoneticKeys[second]];
      const key = createPairKey(Family.namePair, Math.min(a, b), Math.max(a, b));
      pairs.push({ family: Family.namePair, key, first, second });
    }
  }
  // Order matters between persons, because a name precedes its patronymic.
  const personCount = tokens.filter(({ kind }) => kind === 'person').length;
  for (let index = 0; index <= personCount && personCount > 0; index++) {
    const previous = index > 0 ? phoneticKeys[index - 1] : BOUNDARY_HASH;
    const current = index < personCount ? phoneticKeys[index] : BOUNDARY_HASH;
    pairs.push({
      family: Family.nameBigram,
      key: createPairKey(Family.nameBigram, previous, current),
      first: Math.max(index - 1, 0),
      second: Math.min(index, personCount - 1),
    });
  }
  return pairs;
}
