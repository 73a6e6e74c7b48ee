import { foldGreek } from '@kalamos/core/greek';
import { assertWithinLimit } from '@kalamos/core/internal';
import type { Span, Work } from '../corpus/work.js';
import { createDictionary, type Dictionary } from '../dictionary.js';
import { resolveFeatureOptions, type FeatureOptions } from './options.js';
import { countWords, type Sample } from './samples.js';

/** A text's features, in order of first appearance. */
export interface FeatureCounts {
  ids: Int32Array;
  counts: Int32Array;
  /** The number of n-grams in the text. A stop word counts as one. */
  total: number;
}

/** Just under V8's maximum `Map` size. */
const MAX_FEATURE_COUNT = 16_000_000;
const STOP_WORD_ID = -1;

/** Counts one kind of n-gram, and gives each feature the same id in every text. Its caches last for one analysis. */
export class FeatureCounter {
  readonly options: Required<FeatureOptions>;
  /** Indexed by feature id. */
  readonly #ngrams: string[] = [];
  readonly #idsByNgram: Map<string, number> = new Map();
  readonly #stopWords: Set<string>;
  readonly #countsUnigrams: boolean;
  /** The distinct words after accent folding. Unused for word unigrams, whose token id is their feature id. */
  readonly #tokens: string[] = [];
  readonly #tokenIdsByWord: Dictionary<number> = createDictionary();
  readonly #spanCache: WeakMap<Work, Map<string, FeatureCounts>> = new WeakMap();
  /** Scratch counts, indexed by feature id; all zero between calls. */
  readonly #countsById: number[] = [];

  constructor(options: FeatureOptions, defaultSize: number) {
    this.options = resolveFeatureOptions(options, defaultSize);
    this.#stopWords = new Set(this.options.stopWords.map(foldGreek));
    this.#countsUnigrams = this.options.unit === 'words' && this.options.n === 1;
  }

  /** The number of distinct features seen so far, which is above every id. */
  get featureCount(): number {
    return this.#ngrams.length;
  }

  /** Whether every word is one feature, which `encodeWords` requires. */
  get countsAllWords(): boolean {
    return this.#countsUnigrams && this.#stopWords.size === 0;
  }

  /** The feature as results show it. Folding maps ς to σ, so words get their final sigma back. */
  getName(id: number): string {
    return this.options.unit === 'words' ? this.#ngrams[id].replace(/σ(?= |$)/g, 'ς') : this.#ngrams[id];
  }

  /** Counts the sample's spans as one text. */
  count(sample: Readonly<Sample>): FeatureCounts {
    const seenIds: number[] = [];
    let total = 0;
    for (const span of sample.flatMap(splitAtCuts)) {
      total += this.#countsUnigrams ? this.#countUnigrams(span, seenIds) : this.#countNgrams(span, seenIds);
    }
    const [ids, counts] = [new Int32Array(seenIds), new Int32Array(seenIds.length)];
    for (let index = 0; index < ids.length; index++) {
      counts[index] = this.#countsById[ids[index]];
      this.#countsById[ids[index]] = 0;
    }
    return { ids, counts, total };
  }

  /** Memoizes `count` for samples of one span, which cross-validation counts in every fold. */
  countCached(sample: Readonly<Sample>): FeatureCounts {
    if (sample.length !== 1) return this.count(sample);
    const [{ work, start, end }] = sample;
    return this.#spanCache
      .getOrInsertComputed(work, () => new Map())
      .getOrInsertComputed(`${start}-${end}`, () => this.count(sample));
  }

  /** The feature id of each word, in order. */
  encodeWords(sample: Readonly<Sample>): Int32Array {
    const ids = new Int32Array(countWords(sample));
    const tokenIds = this.#tokenIdsByWord;
    let offset = 0;
    for (const { work, start, end } of sample) {
      const { words } = work;
      for (let index = start; index < end; index++) {
        ids[offset++] = tokenIds[words[index]] ?? this.#addWord(words[index]);
      }
    }
    return ids;
  }

  #countUnigrams({ work: { words }, start, end }: Span, seenIds: number[]): number {
    const [countsById, tokenIds] = [this.#countsById, this.#tokenIdsByWord];
    for (let index = start; index < end; index++) {
      const id = tokenIds[words[index]] ?? this.#addWord(words[index]);
      if (id !== STOP_WORD_ID && countsById[id]++ === 0) seenIds.push(id);
    }
    return end - start;
  }

  #countNgrams({ work: { words }, start, end }: Span, seenIds: number[]): number {
    const { unit, n } = this.options;
    const segments: string[][] = [[]];
    for (let index = start; index < end; index++) {
      const tokenId = this.#tokenIdsByWord[words[index]] ?? this.#addWord(words[index]);
      if (tokenId === STOP_WORD_ID) segments.push([]);
      else segments.at(-1)!.push(this.#tokens[tokenId]);
    }
    let total = segments.length - 1;
    const increment = (ngram: string): void => {
      const id = this.#getFeatureId(ngram);
      if (this.#countsById[id]++ === 0) seenIds.push(id);
      total++;
    };
    for (const tokens of segments) {
      if (unit === 'words') {
        for (let index = 0; index + n <= tokens.length; index++) increment(tokens.slice(index, index + n).join(' '));
      } else if (tokens.length > 0) {
        const text = ` ${tokens.join(' ')} `;
        for (let offset = 0; offset + n <= text.length; offset++) increment(text.slice(offset, offset + n));
      }
    }
    return total;
  }

  /** Registers a new spelling and returns its token id. */
  #addWord(word: string): number {
    if (this.#stopWords.size > 0 && this.#stopWords.has(foldGreek(word))) {
      return (this.#tokenIdsByWord[word] = STOP_WORD_ID);
    }
    const stripsAccents = this.options.accents === 'strip';
    const token = stripsAccents ? foldGreek(word) : word;
    if (!this.#countsUnigrams) return (this.#tokenIdsByWord[word] = this.#tokens.push(token) - 1);
    // Without folding, a new spelling is always a new feature.
    return (this.#tokenIdsByWord[word] = stripsAccents ? this.#getFeatureId(token) : this.#addFeature(token));
  }

  #getFeatureId(ngram: string): number {
    let id = this.#idsByNgram.get(ngram);
    if (id === undefined) this.#idsByNgram.set(ngram, (id = this.#addFeature(ngram)));
    return id;
  }

  #addFeature(ngram: string): number {
    assertWithinLimit('distinct n-grams', this.#ngrams.length, MAX_FEATURE_COUNT, 'Use a smaller n or less text.');
    this.#countsById.push(0);
    return this.#ngrams.push(ngram) - 1;
  }
}

function splitAtCuts({ work, start, end }: Span): Span[] {
  const boundaries = [start, ...(work.cuts ?? []).filter((cut) => cut > start && cut < end), end];
  return boundaries.slice(1).map((boundary, index) => ({ work, start: boundaries[index], end: boundary }));
}
