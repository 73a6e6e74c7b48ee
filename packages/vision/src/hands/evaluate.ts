import { KalamosError } from '@kalamos/core';
import { argmax } from '@kalamos/core/array';
import { crossValidationFolds, pick } from '@kalamos/core/evaluation';
import { assertInteger, groupIndices, parseOptions, yieldToEventLoop } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { computeProportionInterval, mean, type ConfidenceInterval } from '@kalamos/core/statistics';
import { z } from 'zod';
import { applyCalibration, computeTopKAccuracy } from './attribution/calibration.js';
import { createQuery } from './attribution/query.js';
import { BASELINES, scoreBaselines, type BaselineName } from './baselines.js';
import { groupByTablet, listNames, loadGlyphDataset, type Example } from './glyphs/dataset.js';
import type { HandGlyphInput } from './glyphs/glyph.js';
import { GRAY_TILE, type TileFormat } from './glyphs/tiles.js';
import { disposeModel, getTileFormat, type FittedModel } from './models/fitted-model.js';
import { fitModel, getTrainingOptionsShape, type HandTrainingOptions } from './train.js';

export interface AttributionTestOptions extends Omit<HandTrainingOptions, 'checkpoint'> {
  /** The unit of cross-validation: the tablet (the default), or its whole series. */
  holdOut?: 'tablet' | 'series';
  /** Trains and tests on one site at a time. Default false. */
  withinSite?: boolean;
  /** The permutation control: shuffles the images within each sign, which removes all handwriting signal. */
  shuffle?: boolean;
  /** Tablets with fewer glyphs are trained on, but not tested. Default 5. */
  minGlyphs?: number;
  /** Default: one fold per tablet or series, up to 200; five for a network. */
  folds?: number;
  /** Runs only the fold with this 0-based index. */
  fold?: number;
}

const TEST_OPTIONS = {
  holdOut: z.enum(['tablet', 'series']).optional(),
  withinSite: z.boolean().optional(),
  shuffle: z.boolean().optional(),
  minGlyphs: z.int().positive().optional(),
  folds: z.int().min(2).optional(),
  fold: z.int().nonnegative().optional(),
  checkpoint: z.undefined('expected none, because each fold trains its own model').optional(),
};

export interface AttributionCase {
  tablet?: string;
  hand: string;
  /** The most probable known hand. */
  answer: string;
  /** Its probability, given that the writer is a known hand. */
  probability: number;
  /** 1 if the true hand ranks first, or among the first five. A tie counts fractionally. */
  top1: number;
  top5: number;
  /** The probability of an unknown hand. */
  otherHand: number;
}

export interface AttributionScores {
  /** The number of tested tablets: those whose hand is still in the training set when they are held out. */
  tablets: number;
  hands: number;
  top1: ConfidenceInterval;
  top5: ConfidenceInterval;
  /** The mean of the cases' `probability`. It is near `top1` if the model is calibrated. */
  confidence: number;
  /** The top-1 accuracy of a guess, the hand with most tablets, the nearest set of signs, and rigid HOG matching. */
  baselines: Record<BaselineName, number>;
  cases: AttributionCase[];
}

/** Indices of examples. */
interface Fold {
  training: number[];
  testTablets: number[][];
}

const MAX_MATCHER_FOLDS = 200;
const NETWORK_FOLDS = 5;
export const DEFAULT_MIN_GLYPHS = 5;

/** Cross-validates closed-set attribution by tablet. Everything, calibration included, is refitted in each fold. */
export async function evaluateAttribution(
  glyphs: readonly HandGlyphInput[],
  options: AttributionTestOptions = {},
): Promise<AttributionScores> {
  parseOptions(
    'evaluateAttribution',
    z.strictObject({ ...getTrainingOptionsShape(options), ...TEST_OPTIONS }),
    options,
  );
  const { model = 'matching', shuffle = false, seed = 0 } = options;
  const loadExamples = async (format: TileFormat): Promise<Example[]> => {
    const { examples } = await loadGlyphDataset(glyphs, format, options);
    return shuffle ? shuffleWithinSigns(examples, seed) : examples;
  };
  const examples = await loadExamples(getTileFormat(model));
  const grayExamples = model === 'matching' ? examples : await loadExamples(GRAY_TILE);
  const grayByIndex = new Map(grayExamples.map((example) => [example.index, example]));
  const pickGray = (indices: number[]): Example[] =>
    indices.flatMap((index) => grayByIndex.get(examples[index].index) ?? []);

  const cases: AttributionCase[] = [];
  const baselineHits: number[][] = [];
  const folds = createFolds(glyphs, examples, options);
  for (const [done, { training, testTablets }] of folds.entries()) {
    await yieldToEventLoop(options, { stage: 'folds', done, total: folds.length });
    const fitted = await fitModel(pick(examples, training), getFoldOptions(options));
    const { hands } = fitted.scorer;
    try {
      for (const indices of testTablets) {
        cases.push(await evaluateTablet(fitted, pick(examples, indices)));
        const scores = scoreBaselines(pickGray(training), hands, pickGray(indices));
        const handId = hands.indexOf(examples[indices[0]].hand);
        baselineHits.push(BASELINES.map((name) => computeTopKAccuracy(scores[name], handId, 1)));
      }
    } finally {
      disposeModel(fitted);
    }
  }
  await yieldToEventLoop(options, { stage: 'folds', done: folds.length, total: folds.length });

  const baselines = BASELINES.map((name, column) => [name, mean(baselineHits.map((hits) => hits[column]))]);
  return {
    tablets: cases.length,
    hands: new Set(cases.map(({ hand }) => hand)).size,
    top1: computeProportionInterval(cases.map(({ top1 }) => top1)),
    top5: computeProportionInterval(cases.map(({ top5 }) => top5)),
    confidence: mean(cases.map(({ probability }) => probability)),
    baselines: Object.fromEntries(baselines) as AttributionScores['baselines'],
    cases,
  };
}

/** A matcher's folds are short, so only a network reports progress within a fold. */
export function getFoldOptions(options: HandTrainingOptions): HandTrainingOptions {
  return (options.model ?? 'matching') === 'matching' ? { ...options, onProgress: undefined } : options;
}

async function evaluateTablet({ scorer, calibration }: FittedModel, glyphs: Example[]): Promise<AttributionCase> {
  const [{ tablet, hand }] = glyphs;
  const query = createQuery(glyphs, scorer.signs);
  const evidence = query.length > 0 ? await scorer.score(query) : [new Float64Array(scorer.hands.length)];
  const { closedSet, otherHand } = applyCalibration(evidence, calibration);
  const [top1, top5] = [1, 5].map((k) => computeTopKAccuracy(closedSet, scorer.hands.indexOf(hand), k));
  const bestId = argmax(closedSet);
  return { tablet, hand, answer: scorer.hands[bestId], probability: closedSet[bestId], top1, top5, otherHand };
}

function shuffleWithinSigns(examples: readonly Example[], seed: number): Example[] {
  const shuffled = [...examples];
  for (const [sign, indices] of groupIndices(examples.map((example) => example.sign))) {
    const permutation = createRandom(seed, 'shuffle', sign).permutation(indices.length);
    indices.forEach((index, position) => {
      shuffled[index] = { ...examples[index], tile: examples[indices[permutation[position]]].tile };
    });
  }
  return shuffled;
}

/** The key of a tablet's cross-validation group. The parts of a tablet with several writers share one. */
export function getTabletKey({ tablet }: Example, tabletId: number): string {
  return tablet === undefined ? `run ${tabletId}` : `tablet ${tablet}`;
}

function createFolds(
  glyphs: readonly HandGlyphInput[],
  examples: readonly Example[],
  options: AttributionTestOptions,
): Fold[] {
  const { model = 'matching', holdOut = 'tablet', withinSite, minGlyphs = DEFAULT_MIN_GLYPHS, seed, fold } = options;
  const requireField = (field: 'series' | 'site', option: string): void => {
    if (glyphs.some((glyph) => glyph[field])) return;
    throw new KalamosError('INVALID_INPUT', `${option} needs glyphs with a ${field}, but no glyph has one.`);
  };
  if (holdOut === 'series') requireField('series', "holdOut: 'series'");
  if (withinSite) requireField('site', 'withinSite');

  const tablets = groupByTablet(examples).map((indices, tabletId) => {
    const first = examples[indices[0]];
    const { series, site } = glyphs[first.index];
    const group = holdOut === 'series' && series ? `series ${series}` : getTabletKey(first, tabletId);
    return { indices, hand: first.hand, group, site: withinSite ? site : undefined };
  });
  const testable = tablets.filter(({ indices }) => indices.length >= minGlyphs);
  const groups = [...new Set(testable.map(({ group }) => group))];
  const foldCount = options.folds ?? Math.min(groups.length, model === 'matching' ? MAX_MATCHER_FOLDS : NETWORK_FOLDS);
  const groupsByFold =
    groups.length < 2
      ? [groups]
      : crossValidationFolds(groups, { folds: foldCount, seed }).map(({ test }) => pick(groups, test));
  if (fold !== undefined) assertInteger('fold', fold, 0, groupsByFold.length - 1);

  const folds = (fold === undefined ? groupsByFold : [groupsByFold[fold]]).flatMap((foldGroups) => {
    const heldOutGroups = new Set(foldGroups);
    const heldOut = testable.filter(({ group }) => heldOutGroups.has(group));
    return [...Map.groupBy(heldOut, ({ site }) => site)].flatMap(([site, siteTablets]): Fold[] => {
      const training = tablets
        .filter((tablet) => tablet.site === site && !heldOutGroups.has(tablet.group))
        .flatMap(({ indices }) => indices);
      const hands = listNames(pick(examples, training), 'hand');
      const testTablets = siteTablets.filter(({ hand }) => hands.includes(hand)).map(({ indices }) => indices);
      return hands.length > 1 && testTablets.length > 0 ? [{ training, testTablets }] : [];
    });
  });
  if (folds.length > 0) return folds;
  throw new KalamosError(
    'INVALID_INPUT',
    `No tablet can be tested: none has minGlyphs (${minGlyphs}) glyphs and a hand that also occurs outside its ${holdOut}.`,
  );
}
