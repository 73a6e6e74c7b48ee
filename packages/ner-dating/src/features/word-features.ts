import { foldGreek, GAP } from '@kalamos/core/greek';
import { TokenCache } from './token-cache.js';
import {
  BOUNDARY_HASH,
  createFeature,
  createPairKey,
  extractCharacterNgrams,
  Family,
  hashString,
  toStem,
  type DocumentFeatures,
  type PairFeature,
  type Token,
} from './tokens.js';

const NGRAM_LENGTH = 5;

interface WordToken extends Token {
  /** `features[0].key` */
  key: number;
  stemHash: number;
}

function createWordToken(text: string): WordToken {
  const folded = foldGreek(text);
  const features = [
    createFeature(Family.word, folded),
    ...extractCharacterNgrams(Family.wordNgram, folded, NGRAM_LENGTH),
  ];
  const stemHash = hashString(toStem(folded.replaceAll(GAP, '')), 0);
  return { kind: 'word', text, isBroken: text.includes(GAP), features, key: features[0].key, stemHash };
}

/** Extracts each distinct word, its character 5-grams, and the bigrams of word stems. */
export class WordFeatureExtractor {
  readonly #cache: TokenCache<WordToken> = new TokenCache(createWordToken);

  extract(words: readonly string[]): DocumentFeatures {
    const tokens: Token[] = [];
    const pairs: PairFeature[] = [];
    const tokenIndices = new Map<number, number>();
    const bigramKeys = new Set<number>();
    let previousIndex = 0;
    let previousStemHash = BOUNDARY_HASH;
    const addBigram = (index: number, stemHash: number): void => {
      const key = createPairKey(Family.wordBigram, previousStemHash, stemHash);
      const isNew = bigramKeys.size < bigramKeys.add(key).size;
      if (isNew) pairs.push({ family: Family.wordBigram, key, first: previousIndex, second: index });
      previousIndex = index;
      previousStemHash = stemHash;
    };
    for (const word of words) {
      const token = this.#cache.get(word);
      let index = tokenIndices.get(token.key);
      if (index === undefined) tokenIndices.set(token.key, (index = tokens.push(token) - 1));
      addBigram(index, token.stemHash);
    }
    if (tokens.length > 0) addBigram(previousIndex, BOUNDARY_HASH);
    return { tokens, pairs };
  }
}
