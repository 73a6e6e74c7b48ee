import { fitDateCalibration, estimateDate, computeMedianYear, scoreDates } from '@kalamos/core/estimates';
import { crossValidationFolds, pick } from '@kalamos/core/evaluation';
import { sampleEvenly } from '@kalamos/core/internal';
import { chooseGrid } from '../features/date-cells.js';
import type { Basis } from '../inputs/documents.js';
import type { SplitUnit } from '../inputs/groups.js';
import type { StoredModel } from './format.js';
import {
  predictDocuments,
  trainNetwork,
  type HeldOutPrediction,
  type ModelOptions,
  type NetworkSettings,
} from './train-network.js';
import type { TrainingDocument } from './training-set.js';

/** With fewer held-out groups than this, the calibration uses nested cross-validation. */
const MIN_CALIBRATION_GROUP_COUNT = 40;
const [OUTER_FOLD_COUNT, MAX_OUTER_TEST_COUNT] = [4, 4000];

export const countGroups = (documents: readonly TrainingDocument[]): number =>
  new Set(documents.map(({ groupId }) => groupId)).size;

const hasEnoughGroups = (predictions: HeldOutPrediction[]): boolean =>
  countGroups(predictions.map(({ document }) => document)) >= MIN_CALIBRATION_GROUP_COUNT;

export function addPathSuffix(checkpoint: ModelOptions['checkpoint'], suffix: string): ModelOptions['checkpoint'] {
  return checkpoint && { ...checkpoint, path: checkpoint.path + suffix };
}

/** Trains and calibrates one model. */
export async function trainModel(
  corpus: readonly TrainingDocument[],
  { basis, splitBy }: { basis: Basis; splitBy: SplitUnit },
  options: ModelOptions,
): Promise<StoredModel> {
  const dates = corpus.map(({ date }) => date);
  // A new group can lie beyond the dates of G known ones, by about 1 / G of their span.
  const grid = chooseGrid(dates, splitBy === 'group' ? 1 / countGroups(corpus) : 0);
  const { heldOut, dateIndex, ...trained } = await trainNetwork(corpus, { basis, grid }, options);
  const predictions =
    splitBy === 'document' || hasEnoughGroups(heldOut)
      ? heldOut
      : await crossValidate(corpus, { basis, grid }, options);
  return {
    basis,
    documents: corpus.length,
    ...calibrateAndScore(predictions, splitBy, computeMedianYear(dates)),
    grid,
    dateIndex: dateIndex.bytes,
    ...trained,
  };
}

/**
 * Predicts each group with a model whose index never contained it. Out-of-fold encoding is not enough for few groups:
 * the network learns to date a group by the peak that is missing from the histograms of frequent words.
 */
async function crossValidate(
  corpus: readonly TrainingDocument[],
  settings: NetworkSettings,
  options: ModelOptions,
): Promise<HeldOutPrediction[]> {
  const groupIds = corpus.map(({ groupId }) => groupId);
  const folds = crossValidationFolds(groupIds, { folds: OUTER_FOLD_COUNT, seed: options.seed });
  const predictions: HeldOutPrediction[] = [];
  for (const [index, { train, test }] of folds.entries()) {
    const [training, heldOut] = [pick(corpus, train), sampleEvenly(pick(corpus, test), MAX_OUTER_TEST_COUNT)];
    const checkpoint = addPathSuffix(options.checkpoint, `.fold${index + 1}`);
    const network = await trainNetwork(training, settings, { ...options, checkpoint });
    predictions.push(...(await predictDocuments(network, heldOut, settings, options)));
    if (hasEnoughGroups(predictions)) break;
  }
  return predictions;
}

function calibrateAndScore(
  predictions: HeldOutPrediction[],
  splitBy: SplitUnit,
  baselineYear: number,
): Pick<StoredModel, 'calibration' | 'validation'> {
  // Imputed bounds are no ground truth, and are used only if most dates have one.
  const closed = predictions.filter(({ document }) => !document.isOpen);
  const cases = closed.length >= predictions.length / 2 ? closed : predictions;
  const distributions = cases.map(({ distribution }) => distribution);
  const truths = cases.map(({ document }) => document.date);
  const groups = splitBy === 'group' ? cases.map(({ document }) => document.groupId) : undefined;
  const calibration = fitDateCalibration(distributions, truths, { groups });
  const estimates = distributions.map((distribution) => estimateDate(distribution, calibration));
  const { count, mae, distance, baseline, coverage, width } = scoreDates(estimates, truths, {
    baselineYear,
    resamples: 1,
  });
  return {
    calibration,
    validation: { count, mae: mae.value, distance: distance.value, baselineMae: baseline.mae, coverage, width },
  };
}
