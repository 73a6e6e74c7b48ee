import { createScheduler, type JobOptions } from '@kalamos/core/internal';
import type { Corpus } from './corpus.js';
import type { NgramModel, Successors } from './ngram-context.js';

const MAX_TRIE_ORDER = 20;
/** Longer n-grams are kept only if several documents have them. */
const MAX_UNPRUNED_ORDER = 7;
/** The odds of a symbol against the backoff are quantized in steps of this many bits. */
const QUANTIZATION_STEP = 1;
/** The code of even odds. */
const ZERO_POINT = 64;
const MAX_CODE = 127;
const ODDS_BY_CODE = Array.from({ length: MAX_CODE + 1 }, (_, code) => 2 ** ((code - ZERO_POINT) * QUANTIZATION_STEP));

/** One byte for each n-gram, in breadth-first order. */
export interface TrieArrays {
  /** The index of its last symbol among the successors of its suffix. It is mostly 0, so it compresses well. */
  symbolIndices: Uint8Array;
  /** Its quantized odds. */
  codes: Uint8Array;
  /** Its first element is for the root, so it is one longer. */
  childCounts: Uint8Array;
}

/** The n-grams of one length during construction. */
interface TrieLevel {
  symbols: number[];
  /** Their ranges in the suffix array. */
  starts: number[];
  ends: number[];
  /** The index in the previous level of each n-gram without its first symbol. */
  suffixNodes: number[];
}

/** A pruned and quantized n-gram model. It holds no positions, and no long n-gram of a single document. */
export class NgramTrie implements NgramModel {
  readonly arrays: TrieArrays;
  readonly rootEnd: number;
  /** The children of node i are the nodes from `childStarts[i]` to `childStarts[i + 1]`. */
  readonly #childStarts: Int32Array;

  constructor(arrays: TrieArrays) {
    const { childCounts } = arrays;
    this.arrays = arrays;
    this.rootEnd = childCounts[0];
    this.#childStarts = new Int32Array(childCounts.length);
    for (let node = 0, total = 0; node < childCounts.length; node++) {
      this.#childStarts[node] = total += childCounts[node];
    }
  }

  /** Prunes the model of a corpus. The mass of a pruned n-gram goes to the backoff. */
  static async build(corpus: Corpus, job: JobOptions): Promise<NgramTrie> {
    const scheduler = createScheduler(job);
    const [symbolIndices, codes, childCounts]: number[][] = [[], [], []];
    let level: TrieLevel = { symbols: [], starts: [0], ends: [corpus.rootEnd], suffixNodes: [] };
    /** For each node of the previous level, the index of its first child in `level`. */
    let previousChildStarts: number[] = [];
    for (let order = 0; order < MAX_TRIE_ORDER; order++) {
      const next: TrieLevel = { symbols: [], starts: [], ends: [], suffixNodes: [] };
      const childStarts: number[] = [];
      for (let node = 0; node < level.starts.length; node++) {
        const { symbols, masses, bounds } = corpus.computeSuccessors(level.starts[node], level.ends[node], order);
        const kept = [...symbols.keys()].filter((index) => isKept(corpus, bounds[index], bounds[index + 1], order + 1));
        const backoff = kept.reduce((remainder, index) => remainder - masses[index], 1);
        const firstSibling = order === 0 ? 0 : previousChildStarts[level.suffixNodes[node]];
        childCounts.push(kept.length);
        childStarts.push(next.symbols.length);
        for (const index of kept) {
          const suffixNode = order === 0 ? 0 : level.symbols.indexOf(symbols[index], firstSibling);
          symbolIndices.push(order === 0 ? symbols[index] : suffixNode - firstSibling);
          codes.push(quantizeOdds(masses[index] / backoff));
          next.symbols.push(symbols[index]);
          next.starts.push(bounds[index]);
          next.ends.push(bounds[index + 1]);
          next.suffixNodes.push(suffixNode);
        }
        if (node % 4096 === 0 && scheduler.shouldYield()) {
          await scheduler.yield({ stage: 'pruning', done: order, total: MAX_TRIE_ORDER });
        }
      }
      [level, previousChildStarts] = [next, childStarts];
    }
    // The nodes of the last level have no children.
    const paddedChildCounts = new Uint8Array(codes.length + 1);
    paddedChildCounts.set(childCounts);
    return new NgramTrie({
      symbolIndices: new Uint8Array(symbolIndices),
      codes: new Uint8Array(codes),
      childCounts: paddedChildCounts,
    });
  }

  listSuccessors(start: number, end: number, _order: number, suffixSymbols?: readonly number[]): Successors {
    const successors: Successors = { symbols: [], masses: [], bounds: [this.#childStarts[start]], backoff: 1 };
    let total = 1;
    for (let node = start; node < end; node++) total += ODDS_BY_CODE[this.arrays.codes[node]];
    for (let node = start; node < end; node++) {
      const symbolIndex = this.arrays.symbolIndices[node];
      successors.symbols.push(suffixSymbols ? suffixSymbols[symbolIndex] : symbolIndex);
      successors.masses.push(ODDS_BY_CODE[this.arrays.codes[node]] / total);
      successors.bounds.push(this.#childStarts[node + 1]);
    }
    successors.backoff = 1 / total;
    return successors;
  }
}

/** The test tightens with the length, so every suffix of a kept n-gram is kept, as the automaton requires. */
function isKept(corpus: Corpus, start: number, end: number, ngramLength: number): boolean {
  return ngramLength <= MAX_UNPRUNED_ORDER || (end - start >= ngramLength ** 2 / 50 && isShared(corpus, start, end));
}

/** Whether the suffixes of a range are in more than one document. */
function isShared(corpus: Corpus, start: number, end: number): boolean {
  const { suffixes, documentEnds } = corpus;
  const document = corpus.findDocument(suffixes[start]);
  const [firstOffset, lastOffset] = [document > 0 ? documentEnds[document - 1] : 0, documentEnds[document]];
  for (let rank = start + 1; rank < end; rank++) {
    if (suffixes[rank] < firstOffset || suffixes[rank] > lastOffset) return true;
  }
  return false;
}

function quantizeOdds(odds: number): number {
  return Math.max(0, Math.min(MAX_CODE, ZERO_POINT + Math.round(Math.log2(odds) / QUANTIZATION_STEP)));
}
