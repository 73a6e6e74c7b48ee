import { KalamosError } from '@kalamos/core';
import { crossValidationFolds, scoreClasses, type ClassificationScores, type Split } from '@kalamos/core/evaluation';
import { assertInteger, countValues, parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import type { ConfidenceInterval } from '@kalamos/core/statistics';
import { z } from 'zod';
import { computeSha256 } from '../cache.js';
import { createWorkLabel, type Work } from '../corpus/work.js';
import { ATTRIBUTION_OPTIONS, type Attribution, type AttributionOptions } from './attribute.js';
import { groupByAuthor, parseCandidates } from './candidates.js';
import { createMethod, type MethodName } from './methods/index.js';
import { createRanker } from './ranking.js';

export interface CrossValidationOptions extends AttributionOptions {
  /** Default: leave-one-out for up to 50 works, and 10 folds beyond that. */
  folds?: number;
  /** Runs only the fold with this zero-based index. */
  fold?: number;
  /** Scores only this many words from the start of each held-out work. Default: the whole work. */
  excerptWords?: number;
}

const CROSS_VALIDATION_OPTIONS = z.strictObject({
  ...ATTRIBUTION_OPTIONS.shape,
  folds: z.int().min(2).optional(),
  fold: z.int().nonnegative().optional(),
  excerptWords: z.int().positive().optional(),
} satisfies OptionsShape<CrossValidationOptions>);

export interface CrossValidation {
  kind: 'cross-validation';
  method: MethodName;
  /** `tested` is false for a work that is too short, or whose author has no work outside its fold. */
  works: (Attribution['works'][number] & { tested: boolean })[];
  /** Over the tested works, with a 95% interval that is clustered by author. */
  accuracy: ConfidenceInterval;
  /** The accuracy of always predicting the author with the most tested works. */
  baseline: number;
  scores: ClassificationScores;
}

const MAX_LEAVE_ONE_OUT_COUNT = 50;

/**
 * Closed-set attribution of each work from the others, without out-of-domain checks. The vocabulary and scales are
 * fitted within each fold.
 */
export async function crossValidateAttribution(
  works: readonly Work[],
  options?: CrossValidationOptions,
): Promise<CrossValidation> {
  const settings = parseOptions('crossValidateAttribution', CROSS_VALIDATION_OPTIONS, options);
  const { minWords, excerptWords = Infinity } = settings;
  parseCandidates(works, 'works');
  const splits = createSplits(works, settings);
  const { fit } = createMethod(settings);
  const resultsByIndex: (CrossValidation['works'][number] | undefined)[] = [];
  for (const [splitIndex, { train, test }] of splits.entries()) {
    const worksByAuthor = groupByAuthor(train.map((index) => works[index]));
    const rankAuthors = createRanker(worksByAuthor, fit(worksByAuthor), { minWords });
    for (const index of test) {
      const work = works[index];
      const result = rankAuthors({ work, start: 0, end: Math.min(excerptWords, work.words.length) });
      const tested = result.ranking.length > 1 && worksByAuthor.has(work.author!);
      resultsByIndex[index] = { ...createWorkLabel(work), ...result, tested };
    }
    await yieldToEventLoop(settings, { stage: 'cross-validating', done: splitIndex + 1, total: splits.length });
  }

  const results = resultsByIndex.filter((result) => result !== undefined);
  const testedResults = results.filter(({ tested }) => tested);
  if (testedResults.length === 0) {
    const cause = results.every(({ ranking }) => ranking.length === 0)
      ? `each is shorter than minWords (${minWords}). Join short texts, or lower minWords`
      : 'an author needs two works, one to hold out and one to train on';
    throw new KalamosError('INVALID_INPUT', `No work can be tested: ${cause}.`);
  }
  const authors = testedResults.map(({ author }) => author!);
  const predictions = testedResults.map(({ nearest }) => nearest ?? '(none)');
  const scores = scoreClasses(authors, predictions, { groups: authors });
  return {
    kind: 'cross-validation',
    method: settings.method,
    works: results,
    accuracy: scores.accuracyInterval,
    baseline: Math.max(...countValues(authors).values()) / testedResults.length,
    scores,
  };
}

/** Identical texts are held out together. */
function createSplits(works: readonly Work[], { folds, fold, seed }: CrossValidationOptions): Split[] {
  const texts = works.map(({ words }) => computeSha256(words.join(' ')));
  const distinctCount = new Set(texts).size;
  if (distinctCount < 2) throw new KalamosError('INVALID_INPUT', 'works must contain at least two different texts.');
  const foldCount = folds ?? (distinctCount <= MAX_LEAVE_ONE_OUT_COUNT ? distinctCount : 10);
  const splits = crossValidationFolds(texts, { folds: foldCount, seed });
  if (fold === undefined) return splits;
  assertInteger('fold', fold, 0, splits.length - 1);
  return [splits[fold]];
}
