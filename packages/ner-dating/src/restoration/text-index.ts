import { BREAK } from './alphabet.js';
import type { NgramModel, Successors } from './ngram-context.js';
import type { Smoothing } from './settings.js';
import { MAX_ORDER } from './suffix-array.js';

/** A half-open range of a suffix array. */
export type SuffixRange = readonly [start: number, end: number];

/** The successors of a context with at least this many occurrences are memoized. */
const MIN_MEMOIZED_COUNT = 256;

/** A text with its suffix array: a substring index, and an n-gram model whose counts are computed on demand. */
export class TextIndex implements NgramModel {
  readonly symbols: Uint8Array;
  readonly suffixes: Int32Array;
  readonly rootEnd: number;
  /** The symbol before each suffix: the Burrows–Wheeler transform. */
  readonly #precedingSymbols: Uint8Array;
  readonly #smoothing: Smoothing;
  readonly #discounts: number[];
  readonly #concentrations: number[];
  readonly #memoizedSuccessors = new Map<number, Successors>();
  /** For each symbol, the last call of `countLeftExtensions` that met it. */
  readonly #visitStamps = new Float64Array(256);
  #visitCount = 0;

  constructor(symbols: Uint8Array, suffixes: Int32Array, smoothing: Smoothing) {
    this.symbols = symbols;
    this.suffixes = suffixes;
    this.rootEnd = suffixes.length;
    this.#precedingSymbols = new Uint8Array(suffixes.length);
    for (let index = 0; index < suffixes.length; index++) {
      if (suffixes[index] > 0) this.#precedingSymbols[index] = symbols[suffixes[index] - 1];
    }
    this.#smoothing = smoothing;
    const tabulatePowerLaw = ([intercept, slope]: [number, number]): number[] =>
      Array.from({ length: MAX_ORDER }, (_, order) => Math.exp(intercept) * (1 + order) ** slope);
    this.#discounts = tabulatePowerLaw(smoothing.discount).map((odds) => odds / (1 + odds));
    this.#concentrations = tabulatePowerLaw(smoothing.concentration);
  }

  /** Element i is the range of the suffixes that start with `pattern[0…i]`. The list ends at the longest match. */
  matchPrefixes(pattern: ArrayLike<number>): SuffixRange[] {
    const ranges: SuffixRange[] = [];
    let [start, end] = [0, this.rootEnd];
    for (let depth = 0; depth < Math.min(pattern.length, MAX_ORDER) && pattern[depth] !== BREAK; depth++) {
      start = this.#findUpperBound(start, end, depth, pattern[depth] - 1);
      end = this.#findUpperBound(start, end, depth, pattern[depth]);
      if (start === end) break;
      ranges.push([start, end]);
    }
    return ranges;
  }

  listSuccessors(start: number, end: number, order: number): Successors {
    if (end - start < MIN_MEMOIZED_COUNT) return this.computeSuccessors(start, end, order);
    const key = start * (MAX_ORDER + 1) + order;
    return this.#memoizedSuccessors.getOrInsertComputed(key, () => this.computeSuccessors(start, end, order));
  }

  /** `listSuccessors` without memoization, for a traversal that visits each context once. */
  computeSuccessors(start: number, end: number, order: number): Successors {
    if (order === MAX_ORDER) return { symbols: [], masses: [], bounds: [], backoff: 1 };
    const { countExponent, discountExponent } = this.#smoothing;
    let childStart = this.#findUpperBound(start, end, order, BREAK);
    const successors: Successors = { symbols: [], masses: [], bounds: [childStart], backoff: 1 };
    const { symbols, masses, bounds } = successors;
    let total = this.#concentrations[order];
    while (childStart < end) {
      const symbol = this.symbols[this.suffixes[childStart] + order];
      const childEnd = this.#findUpperBound(childStart, end, order, symbol);
      const occurrenceCount = childEnd - childStart;
      let [count, discount] = [1, this.#discounts[order]];
      if (occurrenceCount > 1) {
        const extensionCount = this.#countLeftExtensions(childStart, childEnd);
        count = extensionCount * Math.exp(countExponent * Math.log(occurrenceCount / extensionCount));
        discount *= Math.exp(discountExponent * Math.log(count));
      }
      symbols.push(symbol);
      masses.push(count - discount);
      bounds.push((childStart = childEnd));
      total += count;
    }
    for (let index = 0; index < masses.length; index++) successors.backoff -= masses[index] /= total;
    return successors;
  }

  /** The first index of a range whose suffix has a symbol above `symbol` at `depth`. */
  #findUpperBound(start: number, end: number, depth: number, symbol: number): number {
    const { symbols, suffixes } = this;
    // Long contexts mostly have a single successor.
    if (start === end || symbols[suffixes[end - 1] + depth] <= symbol) return end;
    if (symbols[suffixes[start] + depth] > symbol) return start;
    let [low, high] = [start + 1, end - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (symbols[suffixes[middle] + depth] <= symbol) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The number of distinct symbols before the suffixes of a range. */
  #countLeftExtensions(start: number, end: number): number {
    const stamp = ++this.#visitCount;
    let count = 0;
    for (let index = start; index < end; index++) {
      const symbol = this.#precedingSymbols[index];
      if (this.#visitStamps[symbol] === stamp) continue;
      this.#visitStamps[symbol] = stamp;
      count++;
    }
    return count;
  }
}
