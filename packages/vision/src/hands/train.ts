import { pick } from '@kalamos/core/evaluation';
import { countValues, JOB_OPTIONS, parseOptions, pickJobOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { z } from 'zod';
import { applyCalibration, computeTopKAccuracy, fitCalibration } from './attribution/calibration.js';
import { fitDetector } from './attribution/out-of-domain.js';
import { createQuery } from './attribution/query.js';
import { removeHand, type Trial } from './attribution/scorer.js';
import { groupByTablet, loadGlyphDataset, type Example } from './glyphs/dataset.js';
import type { HandGlyphInput } from './glyphs/glyph.js';
import { createHandModel, type HandModel } from './model.js';
import { getTileFormat, HAND_MODELS, type FittedModel, type HandModelName } from './models/fitted-model.js';
import { createMatcher, MATCHER_INITIAL_WEIGHTS, planTrials } from './models/matching/matcher.js';
import {
  createTrainingConfig,
  HAND_NETWORK_OPTIONS,
  NETWORK_MODELS,
  type HandNetworkOptions,
  type NetworkModelName,
} from './models/network/config.js';
import { NETWORK_INITIAL_WEIGHTS } from './models/network/network.js';
import { trainHandNetwork } from './models/network/train.js';

export interface HandTrainingOptions extends HandNetworkOptions {
  /**
   * `'matching'` (the default) is the most accurate, and takes none of the network options. `'disentangled'` is the
   * model of Srivatsan et al. at a width that trains in minutes, and `'paper'` has their width and learning rate.
   */
  model?: HandModelName;
  /** For a network: the fraction of the tablets that is held out for calibration. Default 0.15. */
  validation?: number;
}

const MATCHER_TRAINING_OPTIONS = { ...JOB_OPTIONS, ...ENGINE_OPTION, model: z.enum(HAND_MODELS).optional() };

const NETWORK_TRAINING_OPTIONS = {
  ...HAND_NETWORK_OPTIONS,
  model: z.enum(NETWORK_MODELS),
  validation: z.number().min(0).max(1).optional(),
} satisfies OptionsShape<HandTrainingOptions>;

/** Returns the schema of the options that apply to the chosen model. */
export function getTrainingOptionsShape(
  options: HandTrainingOptions | undefined,
): typeof MATCHER_TRAINING_OPTIONS | typeof NETWORK_TRAINING_OPTIONS {
  return NETWORK_MODELS.some((name) => name === options?.model) ? NETWORK_TRAINING_OPTIONS : MATCHER_TRAINING_OPTIONS;
}

/** Trains a model of two or more hands. Blank crops and duplicates are excluded, and listed on the model. */
export async function trainHandModel(
  glyphs: readonly HandGlyphInput[],
  options: HandTrainingOptions = {},
): Promise<HandModel> {
  parseOptions('trainHandModel', z.strictObject(getTrainingOptionsShape(options)), options);
  const { model = 'matching' } = options;
  const { examples, blanks, duplicates } = await loadGlyphDataset(glyphs, getTileFormat(model), options);
  return createHandModel({ ...(await fitModelWithDetector(examples, options)), blanks, duplicates });
}

export async function fitModelWithDetector(
  examples: readonly Example[],
  options: HandTrainingOptions,
): Promise<FittedModel> {
  const detector = await fitDetector(examples, getTileFormat(options.model ?? 'matching'), options);
  return { ...(await fitModel(examples, options)), detector };
}

/** Fits a scorer and calibrates it on held-out tablets. */
export async function fitModel(examples: readonly Example[], options: HandTrainingOptions): Promise<FittedModel> {
  const { model = 'matching' } = options;
  const { scorer, trials, initialWeights } = await (model === 'matching'
    ? fitMatcher(examples, options)
    : fitNetwork(examples, model, options));
  const hasTablets = examples.every(({ tablet }) => tablet !== undefined);
  const calibration = fitCalibration(trials, { initialWeights, hasTablets });
  const probabilities = trials.map(({ evidence }) => applyCalibration(evidence, calibration).closedSet);
  const [top1, top5] = [1, 5].map((k) =>
    mean(trials.map(({ handId }, index) => computeTopKAccuracy(probabilities[index], handId, k))),
  );
  const validation = trials.length > 0 ? { tablets: trials.length, top1, top5 } : undefined;
  return { model, scorer, tileFormat: getTileFormat(model), calibration, poolingUnit: 'sign', validation };
}

interface UncalibratedScorer extends Pick<FittedModel, 'scorer'> {
  trials: Trial[];
  initialWeights: readonly number[];
}

async function fitMatcher(examples: readonly Example[], options: HandTrainingOptions): Promise<UncalibratedScorer> {
  const job = pickJobOptions(options);
  const { trialTablets, cohortTablets } = planTrials(examples);
  const scorer = await createMatcher(examples, { ...job, cohortTablets });
  return { scorer, trials: await scorer.runTrials(trialTablets, job), initialWeights: MATCHER_INITIAL_WEIGHTS };
}

async function fitNetwork(
  examples: readonly Example[],
  model: NetworkModelName,
  options: HandTrainingOptions,
): Promise<UncalibratedScorer> {
  const { validation = 0.15, seed = 0 } = options;
  const config = createTrainingConfig(model, examples.length, options);
  const heldOutTablets = selectValidationTablets(examples, config.losses.scribe > 0 ? validation : 0, seed);
  const heldOutIndices = new Set(heldOutTablets.flat());
  const trainingExamples = examples.filter((_, index) => !heldOutIndices.has(index));

  using cleanupOnError = new DisposableStack();
  const scorer = cleanupOnError.use(await trainHandNetwork(trainingExamples, config));
  const trials: Trial[] = [];
  for (const indices of heldOutTablets) {
    const handId = scorer.hands.indexOf(examples[indices[0]].hand);
    const evidence = await scorer.score(createQuery(pick(examples, indices), scorer.signs), options);
    trials.push({ handId, evidence, openSetEvidence: removeHand(evidence, handId) });
  }
  cleanupOnError.move();
  return { scorer, trials, initialWeights: NETWORK_INITIAL_WEIGHTS };
}

/** Samples a fraction of the tablets, skipping any whose removal would leave a hand or a sign without examples. */
function selectValidationTablets(examples: readonly Example[], fraction: number, seed: number): number[][] {
  const tablets = groupByTablet(examples);
  const labelsByTablet = tablets.map((indices) => [
    ...new Set(pick(examples, indices).flatMap(({ hand, sign }) => [`hand ${hand}`, `sign ${sign}`])),
  ]);
  const tabletCounts = countValues(labelsByTablet.flat());
  const selected: number[][] = [];
  for (const tabletId of createRandom(seed, 'validation').permutation(tablets.length)) {
    if (selected.length >= fraction * tablets.length) break;
    const labels = labelsByTablet[tabletId];
    if (labels.some((label) => tabletCounts.get(label) === 1)) continue;
    for (const label of labels) tabletCounts.set(label, tabletCounts.get(label)! - 1);
    selected.push(tablets[tabletId]);
  }
  return selected;
}
