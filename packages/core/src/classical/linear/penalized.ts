import { z } from 'zod';
import { stackRows, transpose, type DenseMatrix, type Matrix } from '../../array/index.js';
import { crossValidationFolds } from '../../evaluation/index.js';
import { createScheduler } from '../../internal/index.js';
import { dotFloat64, ProductContext } from '../../linalg/index.js';
import { multiplyView } from '../../linalg/products.js';
import type { TrainingOptions } from '../options.js';
import type { ResolvedSettings } from '../settings.js';
import { FLOAT64_ARRAY } from '../storage.js';
import { createProblemFactory, type LeastSquaresProblem } from './least-squares.js';
import { solveLassoPath, solveRidgePath } from './regularization-path.js';

export const LINEAR_SCHEMA = z.object({ weights: FLOAT64_ARRAY, intercept: FLOAT64_ARRAY });
export type LinearParameters = z.output<typeof LINEAR_SCHEMA>;

const RIDGE_ALPHAS = [1e-2, 1e-1, 1, 1e1, 1e2, 1e3, 1e4];

/** As in scikit-learn: 100 penalties, from the smallest at which all weights are zero down to a thousandth of it. */
function createLassoAlphas({ correlations, rowCount }: LeastSquaresProblem): number[] {
  const maxAlpha = correlations.reduce((max, value) => Math.max(max, Math.abs(value)), 0) / rowCount || 1;
  return Array.from({ length: 100 }, (_, step) => maxAlpha * 1e-3 ** (step / 99));
}

async function collectPath(solutions: Iterable<Float64Array>, signal?: AbortSignal): Promise<Float64Array[]> {
  const path: Float64Array[] = [];
  const scheduler = createScheduler({ signal });
  for (const weights of solutions) {
    path.push(weights);
    if (scheduler.shouldYield()) await scheduler.yield();
  }
  return path;
}

/** `predictions` is [rows, penalties], and `errors` is [penalties]. */
function accumulateSquaredErrors(errors: Float64Array, predictions: DenseMatrix, targets: number[]): void {
  const { data } = predictions;
  for (let row = 0, offset = 0; row < targets.length; row++) {
    for (let column = 0; column < errors.length; column++) {
      const error = data[offset++] - targets[row];
      errors[column] += error * error;
    }
  }
}

/** Ridge or lasso regression, with the penalty that has the least squared error in cross-validation. */
export async function trainPenalized(
  matrix: Matrix,
  targets: Float64Array,
  settings: ResolvedSettings<'ridge' | 'lasso'>,
  { groups, seed, onProgress, signal, engine }: TrainingOptions,
): Promise<{ parameters: LinearParameters; alpha: number }> {
  using context = new ProductContext({ engine, signal }, matrix.data.length * matrix.shape[1]);
  const splits =
    settings.alphas?.length === 1
      ? []
      : crossValidationFolds(groups ?? targets.length, { folds: settings.folds, seed });
  const folds = splits.map(({ test }) => test);
  const createProblem = await createProblemFactory(
    matrix,
    targets,
    folds.length > 0 ? folds : [[...targets.keys()]],
    context,
  );
  const fullProblem = createProblem();
  const isRidge = settings.model === 'ridge';
  const solvePath = isRidge ? solveRidgePath : solveLassoPath;
  const alphas = (settings.alphas ?? (isRidge ? RIDGE_ALPHAS : createLassoAlphas(fullProblem))).toSorted(
    (a, b) => b - a,
  );

  const errors = new Float64Array(alphas.length);
  for (const [fold, rowIndices] of folds.entries()) {
    const problem = createProblem(fold);
    const path = transpose(stackRows(await collectPath(solvePath(problem, alphas, false), signal))); // [columns, penalties]
    const predictions = await multiplyView({ matrix, rowIndices, center: problem.means }, path, context);
    accumulateSquaredErrors(
      errors,
      predictions,
      rowIndices.map((row) => targets[row] - problem.targetMean),
    );
    onProgress?.({ stage: settings.model, done: fold + 1, total: folds.length });
  }

  signal?.throwIfAborted();
  const best = errors.indexOf(Math.min(...errors));
  const weights = (await collectPath(solvePath(fullProblem, alphas.slice(0, best + 1), true), signal))[best];
  const intercept = Float64Array.of(fullProblem.targetMean - dotFloat64(weights, fullProblem.means));
  return { parameters: { weights, intercept }, alpha: alphas[best] };
}
