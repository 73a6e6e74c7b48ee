// Model files store the keys computed here. A change to any hash or spelling rule requires a new format version.

/** Feature families. Each has its own channels in the input vector. */
export const Family = {
  name: 0,
  namePhonetic: 1,
  nameNgram: 2,
  namePair: 3,
  nameBigram: 4,
  word: 5,
  wordNgram: 6,
  wordBigram: 7,
} as const;

export type Family = (typeof Family)[keyof typeof Family];

export const isNgram = (family: Family): boolean => family === Family.nameNgram || family === Family.wordNgram;

export interface Feature {
  family: Family;
  /** A 32-bit hash, signed because V8 stores such integers without allocating. */
  key: number;
}

/** A distinct name or word of a document. */
export interface Token {
  kind: 'person' | 'place' | 'word';
  /** The spelling of its first occurrence. */
  text: string;
  /** Whether it borders on a lacuna. */
  isBroken: boolean;
  /** `features[0]` is the whole name or word. */
  features: Feature[];
}

/** A feature of two nearby tokens. */
export interface PairFeature extends Feature {
  /** Indices into `DocumentFeatures.tokens`; equal for a pair with the start or end of the document. */
  first: number;
  second: number;
}

export interface DocumentFeatures {
  tokens: Token[];
  pairs: PairFeature[];
}

/** The hash that represents the start or end of a document in a pair. */
export const BOUNDARY_HASH = 0;
/** A longer token is text without spaces, and gets no n-grams. */
const MAX_TOKEN_LENGTH = 60;

/** FNV-1a over the UTF-16 code units `text[start..end)`. */
export function hashString(text: string, seed: number, start = 0, end = text.length): number {
  let state = Math.imul(seed, 0x9e3779b1) ^ 0x811c9dc5;
  for (let index = start; index < end; index++) state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return state;
}

/** Applies the MurmurHash3 finalizer, and sets the lowest bit to the value of `isIndexedWhenUnique`. */
function createKey(family: Family, hash: number): number {
  let mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) << 1) | Number(family < Family.wordNgram);
}

/**
 * Whether a feature with a document frequency of 1 is indexed. Unique word bigrams and word n-grams are not: they would
 * triple the size of the index for little gain in accuracy.
 */
export const isIndexedWhenUnique = (key: number): boolean => (key & 1) === 1;

export function createFeature(family: Family, text: string, start?: number, end?: number): Feature {
  return { family, key: createKey(family, hashString(text, family, start, end)) };
}

export function createPairKey(family: Family, firstHash: number, secondHash: number): number {
  return createKey(family, (Math.imul(firstHash, 0x9e3779b1) + secondHash + family) | 0);
}

/** The distinct character n-grams of `<folded>`, where the angle brackets mark the token's boundaries. */
export function extractCharacterNgrams(family: Family, folded: string, n: number): Feature[] {
  if (folded.length > MAX_TOKEN_LENGTH) return [];
  const padded = `<${folded}>`;
  const ngrams: Feature[] = [];
  for (let start = 0; start + n <= padded.length; start++) {
    const ngram = createFeature(family, padded, start, start + n);
    if (!ngrams.some(({ key }) => key === ngram.key)) ngrams.push(ngram);
  }
  return ngrams;
}

/** Suffix-stripping stemmer: removes the final vowels and a σ or ν after them, which is most of a Greek ending. */
export function toStem(folded: string): string {
  return folded.length > 4 ? folded.replace(/[αεηιουω]{0,4}[σν]?$/, '') : folded;
}

export function concatenateFeatures(head: DocumentFeatures, tail: DocumentFeatures): DocumentFeatures {
  const offset = head.tokens.length;
  const tailPairs = tail.pairs.map((pair) => ({ ...pair, first: pair.first + offset, second: pair.second + offset }));
  return { tokens: [...head.tokens, ...tail.tokens], pairs: [...head.pairs, ...tailPairs] };
}

/** The distinct keys of a document's features, ascending. */
export function listFeatureKeys({ tokens, pairs }: DocumentFeatures): Int32Array {
  const keys = new Int32Array(tokens.reduce((count, { features }) => count + features.length, pairs.length));
  let keyCount = 0;
  for (const { key } of pairs) keys[keyCount++] = key;
  for (const { features } of tokens) for (const { key } of features) keys[keyCount++] = key;
  keys.sort();
  let distinctCount = 0;
  for (let index = 0; index < keys.length; index++) {
    if (index === 0 || keys[index] !== keys[distinctCount - 1]) keys[distinctCount++] = keys[index];
  }
  return keys.subarray(0, distinctCount);
}
