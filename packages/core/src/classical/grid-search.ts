import { z } from 'zod';
import { gatherRows, type ArrayInput, type MatrixInput } from '../array/index.js';
import { KalamosError } from '../error.js';
import { crossValidationFolds, meanAbsoluteError, pick } from '../evaluation/index.js';
import { parseOptions, type OptionsShape } from '../internal/index.js';
import { mean } from '../statistics/index.js';
import { readTargets, readTrainingFeatures } from './input.js';
import { TRAINING_OPTIONS, type TrainingOptions } from './options.js';
import { trainRegressor, type Regressor } from './regressor.js';
import { parseSettings, REGRESSOR_SETTINGS, type RegressorSettings, type ResolvedSettings } from './settings.js';
import { areNestedForests, predictNestedForests, type FoldData } from './tree-ensembles/index.js';

/** A model's name, with a value or a list of candidate values for any of its settings. */
export type Grid<Settings = RegressorSettings> = Settings extends unknown
  ? {
      [Name in keyof Settings]: Name extends 'model'
        ? Settings[Name]
        : Exclude<Settings[Name], readonly unknown[]> | readonly Settings[Name][];
    }
  : never;

export interface GridSearchOptions extends TrainingOptions {
  grid: Grid;
  /** Default 5. */
  folds?: number;
}

export interface GridSearchResult {
  /** The model with the best settings, refitted to all rows. */
  model: Regressor;
  /** Every combination with its mean absolute error over the folds, best first. Empty if there is only one. */
  scores: { settings: RegressorSettings; error: number }[];
}

const GRID_SCHEMA = z.record(z.string(), z.unknown());

const GRID_SEARCH_OPTIONS = z.strictObject({
  ...TRAINING_OPTIONS,
  grid: GRID_SCHEMA,
  folds: z.int().min(2).default(5),
} satisfies OptionsShape<GridSearchOptions>);

/** Every combination in a grid, validated and with its defaults applied. */
export function listSettings(grid: Grid): ResolvedSettings[] {
  const { model, ...lists } = parseOptions('grid', GRID_SCHEMA, grid);
  let combinations: Record<string, unknown>[] = [{ model }];
  for (const [name, list] of Object.entries(lists)) {
    const values = [list].flat();
    if (values.length === 0) throw new KalamosError('INVALID_OPTION', `grid.${name} must list at least one value.`);
    combinations = combinations.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value })));
  }
  return combinations.map((settings) => parseSettings('grid', REGRESSOR_SETTINGS, settings));
}

/** Trains each candidate on a fold, and returns its predictions for the fold's test rows. */
async function predictCandidates(
  candidates: ResolvedSettings[],
  fold: FoldData,
  job: TrainingOptions,
): Promise<Float64Array[]> {
  if (areNestedForests(candidates)) return predictNestedForests(candidates, fold, job);
  const predictions: Float64Array[] = [];
  for (const settings of candidates) {
    const model = await trainRegressor(fold.matrix, fold.targets, { ...settings, ...job, onProgress: undefined });
    predictions.push(await model.predict(fold.testMatrix));
    job.onProgress?.({ stage: 'grid search', done: predictions.length, total: candidates.length });
  }
  return predictions;
}

/** Chooses a regressor's settings by cross-validation over every combination in the grid. */
export async function gridSearch(
  features: MatrixInput,
  targets: ArrayInput,
  options: GridSearchOptions,
): Promise<GridSearchResult> {
  const { grid, folds, ...job } = parseOptions('gridSearch', GRID_SEARCH_OPTIONS, options);
  const { groups, seed, onProgress } = job;
  const candidates = listSettings(grid as Grid);
  const values = readTargets(targets);
  const matrix = readTrainingFeatures(features, { targets: values, groups });
  const refit = (settings: RegressorSettings): Promise<Regressor> =>
    trainRegressor(matrix, values, { ...settings, ...job });
  if (candidates.length === 1) return { model: await refit(candidates[0]), scores: [] };

  const errors = candidates.map((): number[] => []);
  for (const [foldIndex, { train, test }] of crossValidationFolds(groups ?? values.length, { folds, seed }).entries()) {
    const fold = {
      matrix: gatherRows(matrix, train),
      targets: Float64Array.from(pick(values, train)),
      testMatrix: gatherRows(matrix, test),
    };
    const predictions = await predictCandidates(candidates, fold, {
      ...job,
      groups: groups && pick(groups, train),
      onProgress: (progress) => onProgress?.({ ...progress, stage: `grid search, fold ${foldIndex + 1} of ${folds}` }),
    });
    predictions.forEach((predicted, index) => errors[index].push(meanAbsoluteError(pick(values, test), predicted)));
  }
  const scores = candidates.map((settings, index) => ({ settings, error: mean(errors[index]) }));
  scores.sort((a, b) => a.error - b.error);
  return { model: await refit(scores[0].settings), scores };
}
