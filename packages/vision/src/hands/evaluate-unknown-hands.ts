import { KalamosError } from '@kalamos/core';
import { pick } from '@kalamos/core/evaluation';
import { parseOptions, yieldToEventLoop } from '@kalamos/core/internal';
import { createRandom, type Random } from '@kalamos/core/random';
import { mean, computeRanks, sum } from '@kalamos/core/statistics';
import { z } from 'zod';
import { attributeQuery, type AttributionStatus } from './attribution/attribute.js';
import { createQuery } from './attribution/query.js';
import { DEFAULT_MIN_GLYPHS, getFoldOptions, getTabletKey } from './evaluate.js';
import { groupByTablet, listNames, loadGlyphDataset, type Example } from './glyphs/dataset.js';
import type { HandGlyphInput } from './glyphs/glyph.js';
import { disposeModel, getTileFormat } from './models/fitted-model.js';
import { fitModelWithDetector, getTrainingOptionsShape, type HandTrainingOptions } from './train.js';

export interface UnknownHandTestOptions extends Omit<HandTrainingOptions, 'checkpoint'> {
  /** The hands are split into this many groups, and each is left out of training in turn. Default 3. */
  handFolds?: number;
  /** Cross-validation folds of tablets, for each group of hands. Default 5. */
  folds?: number;
  /** Repetitions with new random splits. Default 1. */
  repeats?: number;
  /** Tablets with fewer glyphs are trained on, but not tested. Default 5. */
  minGlyphs?: number;
  /** Default: the model's. */
  otherHandPrior?: number;
}

const TEST_OPTIONS = {
  handFolds: z.int().min(2).optional(),
  folds: z.int().min(2).optional(),
  repeats: z.int().positive().optional(),
  minGlyphs: z.int().positive().optional(),
  otherHandPrior: z.number().min(0).max(1).optional(),
  checkpoint: z.undefined('expected none, because each fold trains its own model').optional(),
};

export interface UnknownHandCase {
  tablet?: string;
  hand: string;
  /** Whether the hand was in the fold's training set. */
  isKnown: boolean;
  status: AttributionStatus;
  /** The hand if the status is `'attributed'`, and otherwise null. */
  answer: string | null;
  /** The probability of the most probable known hand, or 0 if none was ranked. */
  probability: number;
  otherHand: number;
}

export interface UnknownHandScores {
  /** The ROC AUC of `otherHand` as a detector of unknown hands. */
  auc: number;
  /** The cases with the status `'attributed'`. `confidence` and `accuracy` agree if the model is calibrated. */
  attributed: { count: number; confidence: number; accuracy: number };
  /** The fraction of the cases that were rejected as `'unfamiliar'`, although they come from the same corpus. */
  unfamiliarRate: number;
  /** Each tablet occurs `handFolds × repeats` times. */
  cases: UnknownHandCase[];
}

interface OpenSetFold {
  training: Example[];
  testTablets: Example[][];
}

/** Cross-validates open-set attribution: each fold holds out a group of hands entirely, and a group of tablets. */
export async function evaluateUnknownHands(
  glyphs: readonly HandGlyphInput[],
  options: UnknownHandTestOptions = {},
): Promise<UnknownHandScores> {
  parseOptions(
    'evaluateUnknownHands',
    z.strictObject({ ...getTrainingOptionsShape(options), ...TEST_OPTIONS }),
    options,
  );
  const { model = 'matching', otherHandPrior, signal } = options;
  const { examples } = await loadGlyphDataset(glyphs, getTileFormat(model), options);
  const folds = createFolds(examples, options);
  const cases: UnknownHandCase[] = [];
  for (const [done, { training, testTablets }] of folds.entries()) {
    await yieldToEventLoop(options, { stage: 'folds', done, total: folds.length });
    const fitted = await fitModelWithDetector(training, getFoldOptions(options));
    const { hands, signs } = fitted.scorer;
    try {
      for (const tabletGlyphs of testTablets) {
        const [{ tablet, hand }] = tabletGlyphs;
        const result = await attributeQuery(fitted, createQuery(tabletGlyphs, signs), { otherHandPrior, signal });
        const { status, otherHand, ranking } = result;
        const probability = ranking[0]?.probability ?? 0;
        cases.push({
          tablet,
          hand,
          isKnown: hands.includes(hand),
          status,
          answer: result.hand,
          probability,
          otherHand,
        });
      }
    } finally {
      disposeModel(fitted);
    }
  }
  await yieldToEventLoop(options, { stage: 'folds', done: folds.length, total: folds.length });

  const attributed = cases.filter(({ status }) => status === 'attributed');
  const [unknownScores, knownScores] = [false, true].map((expected) =>
    cases.filter(({ isKnown }) => isKnown === expected).map(({ otherHand }) => otherHand),
  );
  return {
    auc: computeAuc(unknownScores, knownScores),
    attributed: {
      count: attributed.length,
      confidence: mean(attributed.map(({ probability }) => probability)),
      accuracy: mean(attributed.map(({ hand, answer }) => Number(answer === hand))),
    },
    unfamiliarRate: mean(cases.map(({ status }) => Number(status === 'unfamiliar'))),
    cases,
  };
}

/** The Mann–Whitney estimate of P(positive > negative), with ties counted as half. */
function computeAuc(positives: readonly number[], negatives: readonly number[]): number {
  const rankSum = sum(computeRanks([...positives, ...negatives]).slice(0, positives.length));
  return (rankSum - (positives.length * (positives.length + 1)) / 2) / (positives.length * negatives.length);
}

/** Assigns each distinct key to one of `foldCount` folds of nearly equal size. */
function assignFolds(keys: readonly string[], foldCount: number, random: Random): Map<string, number> {
  const distinctKeys = [...new Set(keys)];
  const permutation = random.permutation(distinctKeys.length);
  return new Map(distinctKeys.map((key, index) => [key, permutation[index] % foldCount]));
}

function createFolds(examples: readonly Example[], options: UnknownHandTestOptions): OpenSetFold[] {
  const { handFolds = 3, folds: tabletFolds = 5, repeats = 1, minGlyphs = DEFAULT_MIN_GLYPHS, seed = 0 } = options;
  const tablets = groupByTablet(examples).map((indices) => pick(examples, indices));
  const tabletKeys = tablets.map(([first], tabletId) => getTabletKey(first, tabletId));
  const folds: OpenSetFold[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const random = createRandom(seed, 'unknown hands', repeat);
    const foldByHand = assignFolds(listNames(examples, 'hand'), handFolds, random);
    const foldByTablet = assignFolds(tabletKeys, tabletFolds, random);
    for (let tabletFold = 0; tabletFold < tabletFolds; tabletFold++) {
      const { heldOut = [], remaining = [] } = Object.groupBy(tablets, (_, tabletId) =>
        foldByTablet.get(tabletKeys[tabletId]) === tabletFold ? 'heldOut' : 'remaining',
      );
      const testTablets = heldOut.filter(({ length }) => length >= minGlyphs);
      for (let handFold = 0; handFold < handFolds; handFold++) {
        const training = remaining.flat().filter(({ hand }) => foldByHand.get(hand) !== handFold);
        if (testTablets.length > 0 && listNames(training, 'hand').length > 1) folds.push({ training, testTablets });
      }
    }
  }
  if (folds.length > 0) return folds;
  throw new KalamosError(
    'INVALID_INPUT',
    `No fold has both two training hands and a test tablet with minGlyphs (${minGlyphs}) glyphs.`,
  );
}
