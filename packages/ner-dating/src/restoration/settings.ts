/**
 * Interpolated Kneser–Ney smoothing with power-law discounts. After a context of k symbols, a symbol that occurs n times,
 * with m distinct symbols to the left, has the count c = m · (n / m)^γ and the mass (c − dₖ · c^δ) / (Σ c + θₖ).
 */
export interface Smoothing {
  /** γ */
  countExponent: number;
  /** δ */
  discountExponent: number;
  /** logit dₖ = a + b · ln(1 + k), as [a, b]. */
  discount: [number, number];
  /** ln θₖ = a + b · ln(1 + k), as [a, b]. */
  concentration: [number, number];
}

/** A cache is an n-gram model of a small text that is relevant to one query. */
export interface CacheSettings {
  smoothing: Smoothing;
  /** The logit of its weight is a + b · ln(1 + its matched order) + c · ln(1 + the corpus's matched order). */
  gate: [number, number, number];
}

/** The weights of the features of a filler. The first four are log-probabilities. */
export interface RerankerWeights {
  /** Of the filler and the right context, with the caches, from the beam search. */
  search: number;
  /** Of the right context, with the caches. */
  adaptedRight: number;
  /** Of the filler, under the corpus model alone. */
  corpusFiller: number;
  corpusRight: number;
  /** For each complete word that the filler touches. */
  word: number;
  /** For each such word that the training texts have at most once. */
  rareWord: number;
  /** For each such word that occurs elsewhere in the query. */
  documentWord: number;
  /** logit P(some filler is right) = a + b · (the entropy of the ranking) + c · ln(the gap's length). */
  recall: [number, number, number];
}

// All values maximize the likelihood of gaps in papyri that were held out of the DDbDP training set.

export const CORPUS_SMOOTHING: Smoothing = {
  countExponent: 0.3,
  discountExponent: 0.6,
  discount: [-3.2, 2.7],
  concentration: [-12, 4.35],
};

/** Caches of the corpus passages that are most similar to the query, from the broadest to the narrowest. */
export const PASSAGE_CACHES: (CacheSettings & { passageCount: number })[] = [
  {
    passageCount: 64,
    smoothing: { countExponent: 0.75, discountExponent: 0.2, discount: [-2.8, 2.4], concentration: [4.4, -5.5] },
    gate: [3.5, 2.85, -4],
  },
  {
    passageCount: 8,
    smoothing: { countExponent: 0.5, discountExponent: 0, discount: [0.1, 0.3], concentration: [-10.7, 4.65] },
    gate: [-3.5, 2.6, -1.25],
  },
];

/** The cache of the query's own text. */
export const DOCUMENT_CACHE: CacheSettings = {
  smoothing: { countExponent: 0, discountExponent: 0.8, discount: [2, -0.5], concentration: [11.4, -7.8] },
  gate: [4.2, 0.8, -2.5],
};

export const CORPUS_RERANKER: RerankerWeights = {
  search: 0.44,
  adaptedRight: -0.22,
  corpusFiller: 0.23,
  corpusRight: 0.48,
  word: -0.44,
  rareWord: -1.9,
  documentWord: 1,
  recall: [8.4, -1.5, -2.5],
};

export const COMPACT_RERANKER: RerankerWeights = {
  search: 0.74,
  adaptedRight: -0.41,
  corpusFiller: 0.26,
  corpusRight: 0.43,
  word: -0.7,
  rareWord: -0.9,
  documentWord: 1.1,
  recall: [5.84, -1.58, -1.92],
};
