/** The symbols that follow one context in an n-gram model. */
export interface Successors {
  symbols: number[];
  /** The discounted probability of each symbol. */
  masses: number[];
  /** The context extended by `symbols[i]` is the node from `bounds[i]` to `bounds[i + 1]`. */
  bounds: number[];
  /** 1 − Σ masses: the weight of the next shorter context. */
  backoff: number;
}

/** A tree of contexts. A node is a half-open range of the model's own arrays, and the root's starts at 0. */
export interface NgramModel {
  readonly rootEnd: number;
  /** `suffixSymbols` are the successors of the context without its first symbol. The root has none. */
  listSuccessors(start: number, end: number, order: number, suffixSymbols?: readonly number[]): Successors;
}

/**
 * A state of the automaton over an n-gram model: the longest suffix of the text so far that the model has. States are
 * created on first use and shared by all hypotheses of one search.
 */
export class NgramContext {
  /** The number of symbols in the context. */
  readonly order: number;
  readonly #model: NgramModel;
  readonly #successors: Successors;
  /** The context without its first symbol. */
  readonly #suffix: NgramContext | undefined;
  #children: NgramContext[] | undefined;

  constructor(model: NgramModel, start: number = 0, end: number = model.rootEnd, suffix?: NgramContext) {
    this.order = suffix ? suffix.order + 1 : 0;
    this.#model = model;
    this.#successors = model.listSuccessors(start, end, this.order, suffix && suffix.#successors.symbols);
    this.#suffix = suffix;
  }

  advance(symbol: number): NgramContext {
    const { symbols, bounds } = this.#successors;
    const index = symbols.indexOf(symbol);
    if (index < 0) return this.#suffix?.advance(symbol) ?? this;
    this.#children ??= new Array<NgramContext>(symbols.length);
    return (this.#children[index] ??= new NgramContext(
      this.#model,
      bounds[index],
      bounds[index + 1],
      this.#suffix?.advance(symbol) ?? this,
    ));
  }

  /**
   * Adds `weight` times the interpolated masses of this context and its suffixes to `probabilities`, for every symbol
   * or only for `onlySymbol`. Returns the part of `weight` that backs off past the empty context.
   */
  addMasses(probabilities: Float64Array, weight: number, onlySymbol?: number): number {
    const { symbols, masses, backoff } = this.#successors;
    if (onlySymbol === undefined) {
      for (let index = 0; index < symbols.length; index++) probabilities[symbols[index]] += weight * masses[index];
    } else {
      const index = symbols.indexOf(onlySymbol);
      if (index >= 0) probabilities[onlySymbol] += weight * masses[index];
    }
    return this.#suffix ? this.#suffix.addMasses(probabilities, weight * backoff, onlySymbol) : weight * backoff;
  }
}
