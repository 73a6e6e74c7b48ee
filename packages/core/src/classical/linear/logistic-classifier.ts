import { z } from 'zod';
import { splitRows, transpose, type Float64Matrix, type Matrix } from '../../array/index.js';
import type { JobOptions } from '../../internal/index.js';
import {
  axpyFloat64,
  computeColumnMoments,
  dotFloat64,
  ProductContext,
  type ProductOptions,
} from '../../linalg/index.js';
import { createLinearOperator, multiplyView } from '../../linalg/products.js';
import { sum } from '../../statistics/index.js';
import type { ResolvedSettings } from '../settings.js';
import { FLOAT64_ARRAY } from '../storage.js';
import { backpropagateCrossEntropy } from './cross-entropy.js';
import { minimizeLbfgsAsync, type Evaluation } from './lbfgs.js';

export const LOGISTIC_SCHEMA = z.object({
  /** [classes, columns] */
  weights: FLOAT64_ARRAY,
  intercepts: FLOAT64_ARRAY,
  importances: FLOAT64_ARRAY,
});
export type LogisticParameters = z.output<typeof LOGISTIC_SCHEMA>;

/** For the gradient of the mean loss with respect to the standardized weights. scikit-learn uses the same value. */
const TOLERANCE = 1e-4;
/** Only estimates the size of the job and its progress. */
const TYPICAL_EVALUATIONS = 50;

/**
 * The objective of `fitLogisticRegression` for large or sparse features, whose products run in float32. The optimizer's
 * variables are the weights of centered, rescaled columns, which conditions the problem and leaves its minimum unchanged.
 */
export async function trainLogistic(
  { matrix, targets, classCount }: { matrix: Matrix; targets: Float64Array; classCount: number },
  settings: ResolvedSettings<'logistic'>,
  job: JobOptions & ProductOptions,
): Promise<LogisticParameters> {
  const [rowCount, columnCount] = matrix.shape;
  // Two classes have the weights ±w / 2, where scikit-learn penalizes the single vector w.
  const l2 = classCount === 2 ? 2 * settings.l2 : settings.l2;
  const { means, variances } = computeColumnMoments(matrix);
  // The inverse square root of the Hessian's diagonal at uniform probabilities, relative to that of the intercepts.
  const scales = variances.map((variance) => 1 / Math.sqrt(variance + (l2 * classCount) / rowCount));
  using context = new ProductContext(job, 2 * TYPICAL_EVALUATIONS * matrix.data.length * classCount);
  const features = createLinearOperator(matrix, means, context);

  // The variables are [columns + 1, classes]; the last row holds the intercepts.
  const weightCount = columnCount * classCount;
  const getScale = (index: number): number => scales[Math.floor(index / classCount)];
  const toWeights = (variables: Float64Array): Float64Array =>
    variables.subarray(0, weightCount).map((value, index) => value * getScale(index));
  const rowLogits = new Float64Array(classCount);
  let done = 0;
  const evaluate = async (variables: Float64Array): Promise<Evaluation> => {
    const weights = toWeights(variables);
    const gradient = new Float64Array(variables.length);
    const [intercepts, interceptGradient] = [variables.subarray(weightCount), gradient.subarray(weightCount)];
    // The logits [rows, classes] are overwritten with their gradient.
    const logits = await features.multiply({ shape: [columnCount, classCount], data: new Float32Array(weights) });
    const { data } = logits;
    let loss = (l2 * dotFloat64(weights, weights)) / 2;
    for (let row = 0, start = 0; row < rowCount; row++, start += classCount) {
      for (let index = 0; index < classCount; index++) rowLogits[index] = data[start + index] + intercepts[index];
      loss += backpropagateCrossEntropy(rowLogits, targets[row]);
      axpyFloat64(interceptGradient, rowLogits, 1);
      for (let index = 0; index < classCount; index++) data[start + index] = rowLogits[index];
    }
    (await features.multiplyTransposed(logits)).data.forEach((value, index) => {
      gradient[index] = (value + l2 * weights[index]) * getScale(index);
    });
    done++;
    job.onProgress?.({
      stage: 'logistic',
      done,
      total: Math.max(TYPICAL_EVALUATIONS, done + 1),
      metrics: { loss: loss / rowCount },
    });
    return { loss, gradient };
  };
  const variables = await minimizeLbfgsAsync(evaluate, new Float64Array(weightCount + classCount), {
    tolerance: TOLERANCE * rowCount,
  });

  const weights = transpose({ shape: [columnCount, classCount], data: toWeights(variables) });
  const weightRows = splitRows(weights);
  const contributions = variances.map((variance, column) => variance * sum(weightRows.map((row) => row[column] ** 2)));
  const totalContribution = sum(contributions);
  return {
    weights: weights.data,
    intercepts: variables
      .slice(weightCount)
      .map((intercept, index) => intercept - dotFloat64(weightRows[index], means)),
    importances: contributions.map((value) => value && value / totalContribution),
  };
}

/** The logits [rows, classes]. */
export async function predictLogits(
  { weights, intercepts }: LogisticParameters,
  matrix: Matrix,
  options: ProductOptions,
): Promise<Float64Matrix> {
  const classCount = intercepts.length;
  using context = new ProductContext(options, matrix.data.length * classCount);
  const right = transpose({ shape: [classCount, matrix.shape[1]], data: new Float32Array(weights) });
  const { shape, data } = await multiplyView({ matrix }, right, context);
  const logits = new Float64Array(data);
  for (let start = 0; start < logits.length; start += classCount) {
    for (let index = 0; index < classCount; index++) logits[start + index] += intercepts[index];
  }
  return { shape, data: logits };
}
