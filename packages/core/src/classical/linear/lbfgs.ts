import { axpyFloat64, dotFloat64 } from '../../linalg/index.js';

/** An objective's value and gradient at one point. */
export interface Evaluation {
  loss: number;
  gradient: Float64Array;
}

export interface LbfgsOptions {
  /** The search stops when no component of the projected gradient exceeds this in magnitude. */
  tolerance: number;
  /** One per parameter; `-Infinity` for none. */
  lowerBounds?: ArrayLike<number>;
}

/** One step s and the resulting change y of the gradient. */
interface Correction {
  s: Float64Array;
  y: Float64Array;
  /** s · y */
  curvature: number;
}

const HISTORY_LENGTH = 10;
const MAX_ITERATIONS = 1000;
/** The fraction of the predicted decrease that a step must achieve (the Armijo condition). */
const SUFFICIENT_DECREASE = 1e-4;
/** If no step down to this length decreases the loss, the loss is at its minimum within rounding error. */
const MIN_STEP_LENGTH = 2 ** -30;

/** The two-loop recursion: returns H g, where H approximates the inverse Hessian. */
function applyInverseHessian(history: readonly Correction[], gradient: Float64Array): Float64Array {
  const product = gradient.slice();
  const alphas = new Array<number>(history.length);
  for (let index = history.length - 1; index >= 0; index--) {
    const { s, y, curvature } = history[index];
    alphas[index] = dotFloat64(s, product) / curvature;
    axpyFloat64(product, y, -alphas[index]);
  }
  // The initial H is a multiple of the identity. With no history, it makes the first step at most 1 long.
  const last = history.at(-1);
  const scale = last
    ? last.curvature / dotFloat64(last.y, last.y)
    : 1 / Math.max(1, Math.sqrt(dotFloat64(gradient, gradient)));
  for (let index = 0; index < product.length; index++) product[index] *= scale;
  history.forEach(({ s, y, curvature }, index) =>
    axpyFloat64(product, s, alphas[index] - dotFloat64(y, product) / curvature),
  );
  return product;
}

function subtract(a: Float64Array, b: Float64Array): Float64Array {
  const difference = a.slice();
  axpyFloat64(difference, b, -1);
  return difference;
}

/**
 * L-BFGS (Nocedal 1980) for a smooth convex objective, with a backtracking line search and projection on the bounds.
 * It yields each point to evaluate and returns the minimizer, so that one routine serves synchronous and asynchronous
 * objectives.
 */
function* iterateLbfgs(
  initial: ArrayLike<number>,
  { tolerance, lowerBounds }: LbfgsOptions,
): Generator<Float64Array, Float64Array, Evaluation> {
  const project = (point: Float64Array): Float64Array =>
    lowerBounds ? point.map((value, index) => Math.max(value, lowerBounds[index])) : point;
  const history: Correction[] = [];
  let point = project(new Float64Array(initial));
  let current = yield point;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    // A parameter is fixed for this iteration if it is at its bound and the gradient pushes it outward.
    const isFixed = (index: number): boolean => point[index] <= lowerBounds![index] && current.gradient[index] > 0;
    const maskFixed = (vector: Float64Array): Float64Array =>
      lowerBounds ? vector.map((value, index) => (isFixed(index) ? 0 : value)) : vector;
    const gradient = maskFixed(current.gradient);
    if (gradient.every((value) => Math.abs(value) <= tolerance)) break;
    const direction = maskFixed(applyInverseHessian(history, gradient));

    for (let stepLength = 1; ; stepLength /= 2) {
      if (stepLength < MIN_STEP_LENGTH) return point;
      const unbounded = point.slice();
      axpyFloat64(unbounded, direction, -stepLength);
      const candidate = project(unbounded);
      const next = yield candidate;
      const s = subtract(candidate, point);
      if (!(next.loss < current.loss + SUFFICIENT_DECREASE * Math.min(0, dotFloat64(gradient, s)))) continue;
      const y = maskFixed(subtract(next.gradient, current.gradient));
      const curvature = dotFloat64(s, y);
      if (curvature > 0 && history.push({ s, y, curvature }) > HISTORY_LENGTH) history.shift();
      [point, current] = [candidate, next];
      break;
    }
  }
  return point;
}

export function minimizeLbfgs(
  evaluate: (point: Float64Array) => Evaluation,
  initial: ArrayLike<number>,
  options: LbfgsOptions,
): Float64Array {
  const solver = iterateLbfgs(initial, options);
  let state = solver.next();
  while (!state.done) state = solver.next(evaluate(state.value));
  return state.value;
}

export async function minimizeLbfgsAsync(
  evaluate: (point: Float64Array) => Promise<Evaluation>,
  initial: ArrayLike<number>,
  options: LbfgsOptions,
): Promise<Float64Array> {
  const solver = iterateLbfgs(initial, options);
  let state = solver.next();
  while (!state.done) state = solver.next(await evaluate(state.value));
  return state.value;
}
