import { z } from 'zod';
import {
  assertFinite,
  isArrayLike,
  splitRows,
  toArray,
  type ArrayInput,
  type Float64Matrix,
} from '../../array/index.js';
import { KalamosError } from '../../error.js';
import { assertSameLength, parseOptions, type OptionsShape } from '../../internal/index.js';
import { axpyFloat64, dotFloat64 } from '../../linalg/index.js';
import { sum } from '../../statistics/index.js';
import { backpropagateCrossEntropy, type ClassTarget } from './cross-entropy.js';
import { minimizeLbfgs, type Evaluation } from './lbfgs.js';

/** The probabilities of the classes are softmax(weights × features + intercepts). */
export interface LogisticModel {
  /** [classes, columns] */
  weights: Float64Matrix;
  intercepts: Float64Array;
}

export interface LogisticOptions {
  /** Default: the number of columns of soft targets, or the greatest class index plus one. */
  classCount?: number;
  /** The penalty is l2 ‖weights‖² / 2; intercepts have none. Default 1, which is scikit-learn's `C=1`. */
  l2?: number;
  /** Multiplies each row's loss. Default 1. */
  sampleWeights?: ArrayLike<number>;
  /** The greatest magnitude of a component of the gradient at the solution. Default 10⁻⁷ of the total sample weight. */
  tolerance?: number;
}

const LOGISTIC_OPTIONS = z.strictObject({
  classCount: z.int().positive().optional(),
  l2: z.number().nonnegative().default(1),
  sampleWeights: z
    .custom<ArrayLike<number>>(
      (value) =>
        isArrayLike(value) && Array.from(value).every((weight) => Number.isFinite(weight) && Number(weight) >= 0),
      'expected an array of non-negative numbers',
    )
    .optional(),
  tolerance: z.number().positive().optional(),
} satisfies OptionsShape<LogisticOptions>);

function readClassTargets(input: ArrayInput, requestedCount?: number): { targets: ClassTarget[]; classCount: number } {
  const array = toArray(input, { name: 'targets', dtype: 'float64' });
  const { shape, data } = array;
  assertFinite(array, 'targets');
  const isSoft = shape.length > 1;
  const classCount = requestedCount ?? (isSoft ? shape[1] : data.reduce((max, index) => Math.max(max, index), 0) + 1);
  const targets = isSoft ? splitRows(array) : [...data];
  const row = targets.findIndex((target) =>
    typeof target === 'number'
      ? !(Number.isInteger(target) && target >= 0 && target < classCount)
      : target.length !== classCount || Math.min(...target) < 0 || Math.abs(sum(target) - 1) > 1e-5,
  );
  if (row < 0) return { targets, classCount };
  const expected = isSoft ? `${classCount} probabilities that sum to 1` : `a class index below ${classCount}`;
  throw new KalamosError('INVALID_INPUT', `targets[${row}] must be ${expected}; got ${targets[row].toString()}.`);
}

/**
 * Multinomial logistic regression: minimizes Σ sampleWeight × cross-entropy + l2 ‖weights‖² / 2 by L-BFGS. `targets` are
 * class indices [rows] or probabilities [rows, classes]. It runs synchronously in float64, which suits many small
 * fits; for large or sparse data, use `trainClassifier` with `model: 'logistic'`.
 */
export function fitLogisticRegression(
  features: ArrayInput,
  classTargets: ArrayInput,
  options?: LogisticOptions,
): LogisticModel {
  const settings = parseOptions('fitLogisticRegression', LOGISTIC_OPTIONS, options);
  const matrix = toArray(features, { name: 'features', dtype: 'float64' });
  assertFinite(matrix, 'features');
  const rows = splitRows(matrix);
  const { targets, classCount } = readClassTargets(classTargets, settings.classCount);
  const { l2, sampleWeights = rows.map(() => 1), tolerance = 1e-7 * sum(sampleWeights) } = settings;
  assertSameLength({ features: rows, targets, sampleWeights });

  // The parameters are the flattened weights, followed by the intercepts.
  const columnCount = rows[0]?.length ?? 0;
  const weightCount = classCount * columnCount;
  const unpack = (parameters: Float64Array): LogisticModel => ({
    weights: { shape: [classCount, columnCount], data: parameters.subarray(0, weightCount) },
    intercepts: parameters.subarray(weightCount),
  });
  const logits = new Float64Array(classCount);
  const evaluate = (parameters: Float64Array): Evaluation => {
    const gradient = new Float64Array(parameters.length);
    const [weightRows, gradientRows] = [splitRows(unpack(parameters).weights), splitRows(unpack(gradient).weights)];
    let loss = (l2 * dotFloat64(parameters, parameters, weightCount)) / 2;
    axpyFloat64(gradient, parameters, l2, weightCount);
    for (let row = 0; row < rows.length; row++) {
      for (let index = 0; index < classCount; index++) {
        logits[index] = dotFloat64(weightRows[index], rows[row]) + parameters[weightCount + index];
      }
      loss += backpropagateCrossEntropy(logits, targets[row], sampleWeights[row]);
      for (let index = 0; index < classCount; index++) {
        axpyFloat64(gradientRows[index], rows[row], logits[index]);
        gradient[weightCount + index] += logits[index];
      }
    }
    return { loss, gradient };
  };
  return unpack(minimizeLbfgs(evaluate, new Float64Array(weightCount + classCount), { tolerance }));
}

/** The logit of each class for one row of features. */
export function computeLogits({ weights, intercepts }: LogisticModel, row: ArrayLike<number>): Float64Array {
  const columnCount = weights.shape[1];
  if (row.length !== columnCount) {
    throw new KalamosError('INVALID_INPUT', `row must have ${columnCount} values; got ${row.length}.`);
  }
  const values = new Float64Array(row);
  return Float64Array.from(splitRows(weights), (weightRow, index) => dotFloat64(weightRow, values) + intercepts[index]);
}
