import { z } from 'zod';
import { assertArrayLike, softmaxRows, type Float64Matrix, type Matrix, type MatrixInput } from '../array/index.js';
import { KalamosError } from '../error.js';
import { assertWithinLimit, describeType, parseOptions } from '../internal/index.js';
import type { ModelSource } from '../io/model-file/index.js';
import { assertFiniteFeatures, readFeatures, readTrainingFeatures } from './input.js';
import {
  LOGISTIC_SCHEMA,
  predictLogits,
  trainLogistic,
  type LogisticParameters,
} from './linear/logistic-classifier.js';
import { LOAD_OPTIONS, splitOptions, type ComputeOptions, type TrainingOptions } from './options.js';
import { CLASSIFIER_SETTINGS, parseSettings, type ClassifierSettings } from './settings.js';
import { createFittedModel, readFittedModel, type FittedModel } from './storage.js';
import {
  createEnsemblePredictor,
  ENSEMBLE_SCHEMA,
  isBoosting,
  trainEnsemble,
  type TreeEnsemble,
} from './tree-ensembles/index.js';

const schema = z.object({
  settings: CLASSIFIER_SETTINGS,
  columns: z.int().positive(),
  labels: z.array(z.string()).min(2),
});
const CLASSIFIER_FORMAT = { kind: 'classifier', version: 1, schema };

const MAX_CLASSES = 1000;

export interface Classification {
  label: string;
  probabilities: Record<string, number>;
}

export interface Classifier extends FittedModel {
  /** The model's name and settings, with the defaults applied. */
  readonly settings: ClassifierSettings;
  /** The classes, sorted. */
  readonly labels: readonly string[];
  /** Each feature's fraction of the gain of all splits; in logistic regression, of the squared standardized weights. */
  readonly importances: Float64Array;
  predict(features: MatrixInput): Promise<Classification[]>;
}

function toClassifications({ shape, data }: Float64Matrix, labels: readonly string[]): Classification[] {
  // Cloning a template is faster than adding each key, and keeps a label named __proto__ an ordinary property.
  const template = Object.fromEntries(labels.map((label) => [label, 0]));
  const classifications = new Array<Classification>(shape[0]);
  for (let row = 0, start = 0; row < shape[0]; row++, start += labels.length) {
    const probabilities = { ...template };
    let best = 0;
    for (let index = 0; index < labels.length; index++) {
      if (data[start + index] > data[start + best]) best = index;
      // Rounding can take a forest's sum slightly above 1.
      if (data[start + index] > 0) probabilities[labels[index]] = Math.min(1, data[start + index]);
    }
    classifications[row] = { label: labels[best], probabilities };
  }
  return classifications;
}

function createClassifier(
  details: z.output<typeof schema>,
  parameters: TreeEnsemble | LogisticParameters,
  { engine, threads }: ComputeOptions,
): Classifier {
  const { settings, columns, labels } = details;
  const predictOutputs: (matrix: Matrix) => Promise<Float64Matrix> =
    'roots' in parameters
      ? createEnsemblePredictor(parameters, threads)
      : (matrix) => predictLogits(parameters, matrix, { engine });
  const outputsLogits = settings.model === 'logistic' || isBoosting(settings);
  return {
    ...createFittedModel(CLASSIFIER_FORMAT, details, parameters),
    importances: parameters.importances,
    async predict(features) {
      const matrix = readFeatures(features, columns);
      const outputs = await predictOutputs(matrix);
      assertFiniteFeatures(matrix, outputs.data);
      return toClassifications(outputsLogits ? softmaxRows(outputs) : outputs, labels);
    },
  };
}

/** Returns the sorted classes, and the class index of each label. */
function encodeLabels(labels: ArrayLike<string>): { classes: string[]; targets: Float64Array } {
  const list = Array.from(labels);
  const row = list.findIndex((label) => typeof label !== 'string');
  if (row >= 0)
    throw new KalamosError('INVALID_INPUT', `labels[${row}] must be a string; got ${describeType(list[row])}.`);
  const classes = [...new Set(list)].sort();
  if (classes.length < 2) {
    throw new KalamosError('INVALID_INPUT', `labels must have at least two classes; got only '${classes[0]}'.`);
  }
  assertWithinLimit('classes', classes.length, MAX_CLASSES, 'Merge rare classes, or use trainRegressor for numbers.');
  const classIndices = new Map(classes.map((label, index) => [label, index]));
  return { classes, targets: Float64Array.from(list, (label) => classIndices.get(label)!) };
}

/** Trains the model that `options.model` names to predict a label for each row. */
export async function trainClassifier(
  features: MatrixInput,
  labels: ArrayLike<string>,
  options: ClassifierSettings & TrainingOptions,
): Promise<Classifier> {
  const [job, rest] = splitOptions('trainClassifier', options);
  const settings = parseSettings('trainClassifier', CLASSIFIER_SETTINGS, rest);
  assertArrayLike('labels', labels);
  const matrix = readTrainingFeatures(features, { labels, groups: job.groups });
  const { classes, targets } = encodeLabels(labels);
  const data = { matrix, targets, classCount: classes.length };
  const parameters =
    settings.model === 'logistic'
      ? await trainLogistic(data, settings, job)
      : await trainEnsemble({ ...data, settings }, job);
  return createClassifier({ settings, columns: matrix.shape[1], labels: classes }, parameters, job);
}

/** Loads a classifier from a path or from the bytes of its file. */
export async function loadClassifier(source: ModelSource, options?: ComputeOptions): Promise<Classifier> {
  const compute = parseOptions('loadClassifier', LOAD_OPTIONS, options);
  const { details, parseParameters } = await readFittedModel(source, CLASSIFIER_FORMAT);
  const parameters =
    details.settings.model === 'logistic' ? parseParameters(LOGISTIC_SCHEMA) : parseParameters(ENSEMBLE_SCHEMA);
  return createClassifier(details, parameters, compute);
}
