import { z } from 'zod';
import { assertFinite, type ArrayInput, type Matrix, type MatrixInput } from '../array/index.js';
import { parseOptions } from '../internal/index.js';
import type { ModelSource } from '../io/model-file/index.js';
import { multiplyVector } from '../linalg/index.js';
import { assertFiniteFeatures, readFeatures, readTargets, readTrainingFeatures } from './input.js';
import { LINEAR_SCHEMA, trainPenalized, type LinearParameters } from './linear/penalized.js';
import { LOAD_OPTIONS, splitOptions, type ComputeOptions, type TrainingOptions } from './options.js';
import { parseSettings, REGRESSOR_SETTINGS, type RegressorSettings } from './settings.js';
import { createFittedModel, readFittedModel, type FittedModel } from './storage.js';
import { predictSvr, SVR_SCHEMA, trainSvr, type SvrParameters } from './svm/svr.js';
import { createEnsemblePredictor, ENSEMBLE_SCHEMA, trainEnsemble, type TreeEnsemble } from './tree-ensembles/index.js';

const schema = z.object({ settings: REGRESSOR_SETTINGS, columns: z.int().positive(), alpha: z.number().optional() });
const REGRESSOR_FORMAT = { kind: 'regressor', version: 1, schema };

export interface Regressor extends FittedModel {
  /** The model's name and settings, with the defaults applied. */
  readonly settings: RegressorSettings;
  /** Ridge and lasso: the chosen penalty. */
  readonly alpha?: number;
  /** Ridge and lasso: each feature's coefficient. */
  readonly weights?: Float64Array;
  /** Tree models: each feature's fraction of the gain of all splits. */
  readonly importances?: Float64Array;
  predict(features: MatrixInput): Promise<Float64Array>;
}

type RegressorParameters = TreeEnsemble | LinearParameters | SvrParameters;

function createPredictor(
  parameters: RegressorParameters,
  { engine, threads }: ComputeOptions,
): (matrix: Matrix) => Float64Array | Promise<Float64Array> {
  if ('weights' in parameters) return (matrix) => multiplyVector(matrix, parameters.weights, parameters.intercept[0]);
  if ('roots' in parameters) {
    const predictOutputs = createEnsemblePredictor(parameters, threads);
    return async (matrix) => (await predictOutputs(matrix)).data;
  }
  return (matrix) => {
    // The RBF kernel maps an infinite feature to 0, so the predictions would not reveal one.
    assertFinite(matrix, 'features');
    return predictSvr(parameters, matrix, { engine });
  };
}

function createRegressor(
  details: z.output<typeof schema>,
  parameters: RegressorParameters,
  compute: ComputeOptions,
): Regressor {
  const predictTargets = createPredictor(parameters, compute);
  return {
    ...createFittedModel(REGRESSOR_FORMAT, details, parameters),
    ...('importances' in parameters && { importances: parameters.importances }),
    ...('weights' in parameters && { weights: parameters.weights }),
    async predict(features) {
      const matrix = readFeatures(features, details.columns);
      const predictions = await predictTargets(matrix);
      assertFiniteFeatures(matrix, predictions);
      return predictions;
    },
  };
}

/** Trains the model that `options.model` names to predict one number for each row. */
export async function trainRegressor(
  features: MatrixInput,
  targets: ArrayInput,
  options: RegressorSettings & TrainingOptions,
): Promise<Regressor> {
  const [job, rest] = splitOptions('trainRegressor', options);
  const settings = parseSettings('trainRegressor', REGRESSOR_SETTINGS, rest);
  const values = readTargets(targets);
  const matrix = readTrainingFeatures(features, { targets: values, groups: job.groups });
  const details = { settings, columns: matrix.shape[1] };
  switch (settings.model) {
    case 'ridge':
    case 'lasso': {
      const { parameters, alpha } = await trainPenalized(matrix, values, settings, job);
      return createRegressor({ ...details, alpha }, parameters, job);
    }
    case 'svr':
      return createRegressor(details, await trainSvr(matrix, values, settings, job), job);
    default:
      return createRegressor(
        details,
        await trainEnsemble({ matrix, targets: values, classCount: 0, settings }, job),
        job,
      );
  }
}

/** Loads a regressor from a path or from the bytes of its file. */
export async function loadRegressor(source: ModelSource, options?: ComputeOptions): Promise<Regressor> {
  const compute = parseOptions('loadRegressor', LOAD_OPTIONS, options);
  const { details, parseParameters } = await readFittedModel(source, REGRESSOR_FORMAT);
  return createRegressor(details, parseParameters(z.union([ENSEMBLE_SCHEMA, LINEAR_SCHEMA, SVR_SCHEMA])), compute);
}
