import { NgramContext, type NgramModel } from './ngram-context.js';
import { DOCUMENT_CACHE, PASSAGE_CACHES, type CacheSettings } from './settings.js';
import { joinPassages, rankPassages } from './similar-passages.js';
import { MAX_ORDER, sortSuffixes } from './suffix-array.js';
import { TextIndex } from './text-index.js';

interface Cache {
  index: TextIndex;
  gate: CacheSettings['gate'];
}

/** The context in the corpus model, then in each cache. */
export type ModelState = readonly NgramContext[];

const LOG_ORDERS = Array.from({ length: MAX_ORDER + 1 }, (_, order) => Math.log1p(order));

/**
 * A character model in layers. The last cache takes its gated share of the probability first, and passes the rest to the
 * layer below. The corpus model is the lowest layer, and backs off to the uniform distribution.
 */
export class LanguageModel {
  readonly initialState: ModelState;
  /** The layers that hold their text. */
  readonly indexes: readonly TextIndex[];
  readonly #caches: readonly Cache[];
  readonly #probabilities: Float64Array;

  constructor(corpus: NgramModel, alphabetSize: number, caches: readonly Cache[] = []) {
    const layers = [corpus, ...caches.map(({ index }) => index)];
    this.initialState = layers.map((layer) => new NgramContext(layer));
    this.indexes = layers.filter((layer) => layer instanceof TextIndex);
    this.#caches = caches;
    this.#probabilities = new Float64Array(alphabetSize);
  }

  /** Adapts the corpus model to a query, whose gap is a break at `gapOffset` and whose last symbol is a break. */
  static adapt(corpus: NgramModel, alphabetSize: number, query: Uint8Array, gapOffset: number): LanguageModel {
    const createCache = (symbols: Uint8Array, { smoothing, gate }: CacheSettings): Cache => ({
      index: new TextIndex(symbols, sortSuffixes(symbols, alphabetSize), smoothing),
      gate,
    });
    const caches: Cache[] = [];
    if (corpus instanceof TextIndex) {
      const passages = rankPassages(corpus, query, gapOffset, PASSAGE_CACHES[0].passageCount);
      for (const settings of PASSAGE_CACHES) {
        caches.push(createCache(joinPassages(corpus, passages.slice(0, settings.passageCount)), settings));
      }
    }
    return new LanguageModel(corpus, alphabetSize, [...caches, createCache(query, DOCUMENT_CACHE)]);
  }

  advance(state: ModelState, symbol: number): ModelState {
    return state.map((context) => context.advance(symbol));
  }

  /** The probability of each next symbol. The next call overwrites the array. */
  computeDistribution(state: ModelState): Float64Array {
    const probabilities = this.#probabilities.fill(0);
    const uniformMass = this.#addLayers(state);
    for (let symbol = 1; symbol < probabilities.length; symbol++) probabilities[symbol] += uniformMass;
    return probabilities;
  }

  computeProbability(state: ModelState, symbol: number): number {
    this.#probabilities[symbol] = 0;
    const uniformMass = this.#addLayers(state, symbol);
    return this.#probabilities[symbol] + uniformMass;
  }

  /** Accumulates the masses of all layers, and returns the remaining probability per symbol. */
  #addLayers(state: ModelState, onlySymbol?: number): number {
    let weight = 1;
    for (let layer = state.length - 1; layer > 0; layer--) {
      const { gate } = this.#caches[layer - 1];
      const logit = gate[0] + gate[1] * LOG_ORDERS[state[layer].order] + gate[2] * LOG_ORDERS[state[0].order];
      const cacheWeight = weight / (1 + Math.exp(-logit));
      weight += state[layer].addMasses(this.#probabilities, cacheWeight, onlySymbol) - cacheWeight;
    }
    return state[0].addMasses(this.#probabilities, weight, onlySymbol) / (this.#probabilities.length - 1);
  }
}
