import { axpyFloat64, dotFloat64, softThreshold } from '../../linalg/vector-kernels.js';
import type { LeastSquaresProblem, ResidualTracker } from './least-squares.js';

/**
 * Yields the weights for each penalty in turn, warm-started from the previous solution. The loose tolerance suffices to
 * compare penalties; `refineLast` solves for the last penalty to the tight one.
 */
export type PathSolver = (
  problem: LeastSquaresProblem,
  alphas: readonly number[],
  refineLast: boolean,
) => Generator<Float64Array>;

/** Conjugate gradients stop when the residual's norm is this fraction of that of Xᵀy. */
const RIDGE_TOLERANCES = { loose: 1e-4, tight: 1e-7 };
/** Coordinate descent stops when no step reduces the squared error by more than this fraction of yᵀy. */
const LASSO_TOLERANCES = { loose: 1e-7, tight: 1e-12 };
const MAX_ITERATIONS = 2000;

function multiplyElementwise(a: Float64Array, b: Float64Array): Float64Array {
  const products = new Float64Array(a.length);
  for (let index = 0; index < a.length; index++) products[index] = a[index] * b[index];
  return products;
}

/** Minimizes ‖y − X w‖² + alpha ‖w‖² by conjugate gradients with a Jacobi preconditioner. */
export const solveRidgePath: PathSolver = function* (problem, alphas, refineLast) {
  const { correlations, squaredNorms } = problem;
  const weights = new Float64Array(squaredNorms.length);
  for (const alpha of alphas) {
    const multiplyHessian = (vector: Float64Array): Float64Array => {
      const product = problem.multiplyGram(vector);
      axpyFloat64(product, vector, alpha);
      return product;
    };
    const preconditioner = squaredNorms.map((norm) => norm && 1 / (norm + alpha));
    const tolerance = RIDGE_TOLERANCES[refineLast && alpha === alphas.at(-1) ? 'tight' : 'loose'];
    const threshold = tolerance ** 2 * dotFloat64(correlations, multiplyElementwise(correlations, preconditioner));
    const residual = multiplyHessian(weights).map((value, column) => correlations[column] - value);
    let direction = multiplyElementwise(residual, preconditioner);
    let residualNorm = dotFloat64(residual, direction);
    for (let iteration = 0; iteration < MAX_ITERATIONS && residualNorm > threshold; iteration++) {
      const product = multiplyHessian(direction);
      const curvature = dotFloat64(direction, product);
      // This occurs only through rounding, in the null space of X.
      if (curvature <= 0) break;
      axpyFloat64(weights, direction, residualNorm / curvature);
      axpyFloat64(residual, product, -residualNorm / curvature);
      const nextDirection = multiplyElementwise(residual, preconditioner);
      const nextNorm = dotFloat64(residual, nextDirection);
      axpyFloat64(nextDirection, direction, nextNorm / residualNorm);
      [direction, residualNorm] = [nextDirection, nextNorm];
    }
    yield weights.slice();
  }
};

/** One cycle of coordinate descent. Returns the greatest reduction of the squared error by one step. */
function updateCoordinates(
  weights: Float64Array,
  squaredNorms: Float64Array,
  tracker: ResidualTracker,
  penalty: number,
): number {
  let maxGain = 0;
  for (let column = 0; column < weights.length; column++) {
    const norm = squaredNorms[column];
    if (norm === 0) continue;
    const weight = softThreshold(tracker.getCorrelation(column) + norm * weights[column], penalty) / norm;
    const step = weight - weights[column];
    if (step === 0) continue;
    weights[column] = weight;
    tracker.updateWeight(column, step);
    maxGain = Math.max(maxGain, norm * step * step);
  }
  return maxGain;
}

/** Minimizes ‖y − X w‖² / (2 rows) + alpha ‖w‖₁ by cyclic coordinate descent. */
export const solveLassoPath: PathSolver = function* (problem, alphas, refineLast) {
  const { squaredNorms, rowCount, targetSumOfSquares } = problem;
  const weights = new Float64Array(squaredNorms.length);
  const tracker = problem.createTracker();
  for (const alpha of alphas) {
    const threshold = targetSumOfSquares * LASSO_TOLERANCES[refineLast && alpha === alphas.at(-1) ? 'tight' : 'loose'];
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      if (updateCoordinates(weights, squaredNorms, tracker, alpha * rowCount) <= threshold) break;
    }
    yield weights.slice();
  }
};
