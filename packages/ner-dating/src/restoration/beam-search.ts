import { BREAK, SPACE, WILDCARD } from './alphabet.js';
import type { LengthRange } from './lacunae.js';
import type { LanguageModel, ModelState } from './language-model.js';
import { MAX_ORDER } from './suffix-array.js';

export interface EncodedGap {
  before: Uint8Array;
  after: Uint8Array;
  length: LengthRange;
  /** Whether `length` counts spaces. The width of a lacuna in an edition does not. */
  countsSpaces: boolean;
}

/** A prefix tree of the fillers that pruning must keep. */
type ProposalTree = Map<number, ProposalTree>;

interface Hypothesis {
  state: ModelState;
  logProbability: number;
  lastSymbol: number;
  /** The symbols in the gap, as character codes. */
  filler: string;
  /** The length of `filler` in the unit of the gap. */
  length: number;
  proposals: ProposalTree | undefined;
}

const BEAM_WIDTH = 120;
/** The number of readings of the lost letters before the gap. */
const LEFT_BEAM_WIDTH = 6;
export const RIGHT_CONTEXT_LENGTH = 16;
/** A hypothesis is pruned if its log-probability is this far below the best. */
const BEAM_MARGIN = 13;
const LEFT_BEAM_MARGIN = 3;
const MAX_PROPOSALS_PER_INDEX = 80;
const MAX_PROPOSALS_PER_MATCH = 30;

/**
 * Finds probable fillers of a gap, at least `minWidth` of each length unless they are far less probable than the best.
 * Returns ln P(left context, filler, right context) by filler.
 */
export function searchFillers(model: LanguageModel, gap: EncodedGap, minWidth: number): Map<string, number> {
  const before = gap.before.subarray(Math.max(gap.before.lastIndexOf(BREAK) + 1, gap.before.length - MAX_ORDER));
  const afterEnd = gap.after.includes(BREAK) ? gap.after.indexOf(BREAK) : gap.after.length;
  const after = gap.after.subarray(0, Math.min(afterEnd, RIGHT_CONTEXT_LENGTH));
  const lengthCount = gap.length.max - gap.length.min + 1;

  const proposals = proposeFillers(model, gap, after);
  let beam: Hypothesis[] = [
    { state: model.initialState, logProbability: 0, lastSymbol: BREAK, filler: '', length: 0, proposals },
  ];
  for (const symbol of before) beam = readContextSymbol(model, beam, symbol, LEFT_BEAM_WIDTH, LEFT_BEAM_MARGIN);

  const scores = new Map<string, number>();
  while (beam.length > 0) {
    beam = extendBeam(model, beam, Math.max(BEAM_WIDTH, minWidth), BEAM_MARGIN, gap);
    let completed = beam.filter(({ length }) => length >= gap.length.min);
    for (const [offset, symbol] of after.entries()) {
      // The beam narrows as the right context separates the fillers, and is shared between the lengths.
      const width = Math.max(minWidth, Math.ceil((3 * BEAM_WIDTH) / (offset + 1) / Math.sqrt(lengthCount)));
      completed = readContextSymbol(model, completed, symbol, width, 2 * BEAM_MARGIN);
    }
    for (const { filler, logProbability } of completed) {
      scores.set(filler, addLogarithms(scores.get(filler) ?? -Infinity, logProbability));
    }
    // A filler with all its letters can still take a trailing space.
    beam = beam.filter(
      ({ length, lastSymbol }) => length < gap.length.max || (!gap.countsSpaces && lastSymbol !== SPACE),
    );
  }
  return scores;
}

function readContextSymbol(
  model: LanguageModel,
  beam: readonly Hypothesis[],
  symbol: number,
  width: number,
  margin: number,
): Hypothesis[] {
  if (symbol === WILDCARD) return extendBeam(model, beam, width, margin);
  const scores = beam.map(({ state, logProbability, lastSymbol }) =>
    symbol === SPACE && lastSymbol === SPACE
      ? -Infinity
      : logProbability + Math.log(model.computeProbability(state, symbol)),
  );
  const cutoff = findCutoff(scores, width, margin);
  const survivors: Hypothesis[] = [];
  for (const [index, hypothesis] of beam.entries()) {
    if (scores[index] < cutoff) continue;
    const state = model.advance(hypothesis.state, symbol);
    survivors.push({ ...hypothesis, state, logProbability: scores[index], lastSymbol: symbol });
  }
  return survivors;
}

/** Extends the hypotheses by every symbol, and prunes. The symbol is part of the filler if `gap` is given. */
function extendBeam(
  model: LanguageModel,
  beam: readonly Hypothesis[],
  width: number,
  margin: number,
  gap?: EncodedGap,
): Hypothesis[] {
  const [parents, symbols, scores]: [Hypothesis[], number[], number[]] = [[], [], []];
  let bestScore = -Infinity;
  for (const parent of beam) {
    const probabilities = model.computeDistribution(parent.state);
    const minProbability = Math.exp(bestScore - margin - parent.logProbability);
    const lastSymbol = gap && parent.length === gap.length.max ? SPACE : probabilities.length - 1;
    for (let symbol = parent.lastSymbol === SPACE ? SPACE + 1 : SPACE; symbol <= lastSymbol; symbol++) {
      if (probabilities[symbol] < minProbability && !parent.proposals?.has(symbol)) continue;
      const score = parent.logProbability + Math.log(probabilities[symbol]);
      bestScore = Math.max(bestScore, score);
      parents.push(parent);
      symbols.push(symbol);
      scores.push(score);
    }
  }
  const cutoff = findCutoff(scores, width, margin);
  const survivors: Hypothesis[] = [];
  for (const [index, parent] of parents.entries()) {
    const symbol = symbols[index];
    const proposals = gap ? parent.proposals?.get(symbol) : parent.proposals;
    if (!(gap && proposals) && (scores[index] < cutoff || (scores[index] === cutoff && survivors.length >= width))) {
      continue;
    }
    survivors.push({
      state: model.advance(parent.state, symbol),
      logProbability: scores[index],
      lastSymbol: symbol,
      filler: gap ? parent.filler + String.fromCharCode(symbol) : parent.filler,
      length: gap ? parent.length + measureSymbol(symbol, gap) : parent.length,
      proposals,
    });
  }
  return survivors;
}

/**
 * A left-to-right beam prunes a rare filler before it reads the right context that would confirm it. So the text that
 * precedes the longest matches of the right context, in the corpus and the caches, is exempt from pruning.
 */
function proposeFillers(model: LanguageModel, gap: EncodedGap, after: Uint8Array): ProposalTree {
  const root: ProposalTree = new Map();
  for (const index of model.indexes) {
    const fillers = new Set<string>();
    for (const [start, end] of index.matchPrefixes(after).slice(1).reverse()) {
      const stride = Math.ceil((end - start) / MAX_PROPOSALS_PER_MATCH);
      for (let rank = start; rank < end && fillers.size < MAX_PROPOSALS_PER_INDEX; rank += stride) {
        let [filler, length] = ['', 0];
        for (let offset = index.suffixes[rank] - 1; offset >= 0 && index.symbols[offset] !== BREAK; offset--) {
          length += measureSymbol(index.symbols[offset], gap);
          if (length > gap.length.max) break;
          filler = String.fromCharCode(index.symbols[offset]) + filler;
          if (length >= gap.length.min) fillers.add(filler);
        }
      }
    }
    for (const filler of fillers) {
      toSymbols(filler).reduce((node, symbol) => node.getOrInsertComputed(symbol, () => new Map()), root);
    }
  }
  return root;
}

export function toSymbols(filler: string): number[] {
  return Array.from(filler, (character) => character.charCodeAt(0));
}

function measureSymbol(symbol: number, { countsSpaces }: EncodedGap): number {
  return countsSpaces || symbol !== SPACE ? 1 : 0;
}

/** The lowest finite score that is among the best `width` and within `margin` of the best. */
function findCutoff(scores: readonly number[], width: number, margin: number): number {
  const sorted = new Float64Array(scores).sort();
  return Math.max(-Number.MAX_VALUE, (sorted.at(-1) ?? 0) - margin, sorted.at(-width) ?? -Infinity);
}

/** ln(eᵃ + eᵇ) */
function addLogarithms(first: number, second: number): number {
  return Math.max(first, second) + Math.log1p(Math.exp(-Math.abs(first - second)));
}
