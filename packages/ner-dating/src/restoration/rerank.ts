import { BREAK, WILDCARD, type Alphabet } from './alphabet.js';
import { RIGHT_CONTEXT_LENGTH, toSymbols, type EncodedGap } from './beam-search.js';
import type { LanguageModel, ModelState } from './language-model.js';
import type { RerankerWeights } from './settings.js';
import { MAX_ORDER } from './suffix-array.js';

export interface RankedFiller {
  symbols: number[];
  text: string;
  probability: number;
}

export interface RerankerContext {
  model: LanguageModel;
  alphabet: Alphabet;
  gap: EncodedGap;
  /** The normalized text on each side of the gap. */
  before: string;
  after: string;
  isRareWord: (word: string) => boolean;
  weights: RerankerWeights;
}

const isLost = (symbol: number): boolean => symbol === BREAK || symbol === WILDCARD;

/**
 * Ranks the fillers of a beam search by a log-linear model. The caches were retrieved by the right context, so they
 * predict it too well after a wrong filler: the corpus model alone is the better judge of it.
 */
export function rerankFillers(searchScores: readonly [string, number][], context: RerankerContext): RankedFiller[] {
  const { model, alphabet, gap, weights } = context;
  const left = gap.before.subarray(Math.max(gap.before.findLastIndex(isLost) + 1, gap.before.length - MAX_ORDER));
  const rightEnd = gap.after.findIndex(isLost);
  const right = gap.after.subarray(0, Math.min(rightEnd < 0 ? Infinity : rightEnd, RIGHT_CONTEXT_LENGTH));
  const leftState = left.reduce((state, symbol) => model.advance(state, symbol), model.initialState);
  const scoreWords = createWordScorer(context);

  const fillers = searchScores.map(([filler, searchScore]) => {
    const symbols = toSymbols(filler);
    const text = alphabet.decode(symbols);
    const corpusFiller = readSymbols(model, leftState.slice(0, 1), symbols);
    const fillerState = symbols.reduce((state, symbol) => model.advance(state, symbol), leftState);
    const score =
      weights.search * searchScore +
      weights.adaptedRight * readSymbols(model, fillerState, right).logProbability +
      weights.corpusFiller * corpusFiller.logProbability +
      weights.corpusRight * readSymbols(model, corpusFiller.state, right).logProbability +
      scoreWords(text);
    return { symbols, text, score };
  });
  fillers.sort((first, second) => second.score - first.score);

  const exponentials = fillers.map(({ score }) => Math.exp(score - fillers[0].score));
  const total = exponentials.reduce((sum, value) => sum + value, 0);
  const shares = exponentials.map((value) => value / total);
  const entropy = shares.reduce((sum, share) => sum - (share > 0 ? share * Math.log(share) : 0), 0);
  const [intercept, entropySlope, lengthSlope] = weights.recall;
  const recall = 1 / (1 + Math.exp(-(intercept + entropySlope * entropy + lengthSlope * Math.log(gap.length.max))));
  return fillers.map(({ symbols, text }, rank) => ({ symbols, text, probability: recall * shares[rank] }));
}

function readSymbols(
  model: LanguageModel,
  initialState: ModelState,
  symbols: Iterable<number>,
): { state: ModelState; logProbability: number } {
  let [state, logProbability] = [initialState, 0];
  for (const symbol of symbols) {
    logProbability += Math.log(model.computeProbability(state, symbol));
    state = model.advance(state, symbol);
  }
  return { state, logProbability };
}

/** Creates the function that scores the complete words that a filler touches. */
function createWordScorer({ before, after, isRareWord, weights }: RerankerContext): (filler: string) => number {
  const [wordsBefore, wordsAfter] = [before.split(' '), after.split(' ')];
  const [prefix, suffix] = [wordsBefore.pop(), wordsAfter.shift()];
  const documentWords = new Set([...wordsBefore, ...wordsAfter]);
  const scoreWord = (word: string): number =>
    weights.word + (isRareWord(word) ? weights.rareWord : 0) + (documentWords.has(word) ? weights.documentWord : 0);
  return (filler) =>
    `${prefix}${filler}${suffix}`
      .split(' ')
      .filter((word) => /^\p{L}+$/u.test(word))
      .reduce((sum, word) => sum + scoreWord(word), 0);
}
