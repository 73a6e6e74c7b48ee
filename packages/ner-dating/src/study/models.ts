import { gatherRows, type DenseMatrix } from '@kalamos/core/array';
import { gridSearch, trainRegressor, type GridSearchResult, type Regressor } from '@kalamos/core/classical';
import { pick } from '@kalamos/core/evaluation';
import { blendPredictions, computeInverseErrorWeights } from './ensembles.js';
import { trainFoldNetwork, type FoldNetwork } from './network.js';
import { getClassicalSettings, type StudyConfig } from './options.js';
import type { SplitPlan } from './protocol.js';
import type { ClassicalName } from './types.js';

export interface NetworkEnsemble {
  members: FoldNetwork[];
  weights: number[];
  /** The member with the lowest validation error. */
  best: number;
  predict(features: DenseMatrix): Promise<Float64Array>;
}

export async function trainNetworks(
  features: DenseMatrix,
  targets: readonly number[],
  { folds }: SplitPlan,
  { epochs, checkpoints, seed = 0, signal, onProgress, engine }: StudyConfig,
): Promise<NetworkEnsemble> {
  const members: FoldNetwork[] = [];
  for (const [index, fold] of folds.entries()) {
    const stage = `network ${index + 1} of ${folds.length}`;
    members.push(
      await trainFoldNetwork(features, targets, fold, {
        epochs,
        engine,
        signal,
        seed: seed * folds.length + index,
        checkpoint: checkpoints && `${checkpoints}/network-${index + 1}.safetensors`,
        onProgress: (progress) => onProgress?.({ ...progress, stage }),
      }),
    );
  }
  const weights = computeInverseErrorWeights(members.map(({ validationError }) => validationError));
  const predict = async (rows: DenseMatrix): Promise<Float64Array> => {
    const predictions: Float64Array[] = [];
    for (const member of members) predictions.push(await member.predict(rows));
    return blendPredictions(predictions, weights);
  };
  return { members, weights, best: weights.indexOf(Math.max(...weights)), predict };
}

export async function trainClassicalModels(
  features: DenseMatrix,
  targets: readonly number[],
  { rows, groups }: { rows: number[]; groups: string[] },
  options: StudyConfig,
): Promise<{ models: Record<ClassicalName, Regressor>; forestSearch: GridSearchResult['scores'] }> {
  const [x, y] = [gatherRows(features, rows), pick(targets, rows)];
  const { forest, xgboost, lightgbm, svr } = getClassicalSettings(options);
  const { seed, signal, onProgress, engine, threads } = options;
  const job = { groups: pick(groups, rows), seed, signal, onProgress, engine, threads };
  const untuned = {
    lasso: await trainRegressor(x, y, { model: 'lasso', ...job }),
    ridge: await trainRegressor(x, y, { model: 'ridge', ...job }),
    xgboost: await trainRegressor(x, y, { ...xgboost, ...job }),
    lightgbm: await trainRegressor(x, y, { ...lightgbm, ...job }),
    svr: await trainRegressor(x, y, { ...svr, ...job }),
  };
  const { model, scores } = await gridSearch(x, y, { grid: forest, ...job });
  return { models: { ...untuned, 'random-forest': model }, forestSearch: scores };
}
