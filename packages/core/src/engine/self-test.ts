import type { Tensor4D } from '@tensorflow/tfjs-core';
import { createZeros, type NumericArray } from '../array/index.js';
import { mapValues } from '../internal/index.js';
import { createRandom } from '../random/index.js';
import type { Arrays } from './arrays.js';
import { gradients } from './autodiff/gradients.js';
import { createStatistics, type Backend } from './backend.js';
import type { Computation } from './ir/graph.js';
import { Session } from './session.js';
import { tf, type Tensor } from './tf.js';

export interface EngineCheck {
  /** A kind of operation, or `'training step'`. */
  name: string;
  passed: boolean;
  /** The largest difference from the CPU in any result, over the largest magnitude in that result. */
  error: number;
  /** The shortest of five runs on this engine. */
  milliseconds?: number;
  /** The same on the backend that it was compared with. */
  referenceMilliseconds?: number;
}

interface Case {
  shapes: number[][];
  forward: (...operands: Tensor[]) => Tensor;
}

/** Well above float32 rounding and the error of a GPU's transcendental functions, and far below a wrong result. */
const TOLERANCE = 5e-3;
const TIMED_RUN_COUNT = 5;

const convolve = (x: Tensor, filter: Tensor, stride: number = 1): Tensor =>
  tf.conv2d(x as Tensor4D, filter as Tensor4D, stride, 'same');

// prettier-ignore
const OPERATION_CASES: Record<string, Case> = {
  elementwise: {
    shapes: [[5, 7], [7]],
    forward: (a, b) => tf.div(tf.add(tf.tanh(a), tf.erf(tf.abs(b))), tf.sqrt(tf.add(tf.softplus(tf.mul(a, b)), 1))),
  },
  reduction: { shapes: [[3, 50, 6]], forward: (x) => tf.add(tf.max(x, 1), tf.mean(tf.softmax(x), 1)) },
  indexing: { shapes: [[9, 6], [20, 9]], forward: (table, scores) => tf.gather(table, tf.argMax(scores, 1)) },
  'matrix product': { shapes: [[2, 33, 70], [2, 18, 70]], forward: (a, b) => tf.matMul(a, b, false, true) },
  convolution: { shapes: [[2, 9, 10, 6], [3, 3, 6, 8]], forward: (x, filter) => convolve(x, filter) },
  'strided convolution': { shapes: [[2, 8, 8, 3], [3, 3, 3, 9]], forward: (x, filter) => convolve(x, filter, 2) },
  pooling: { shapes: [[2, 6, 8, 5]], forward: (x) => tf.maxPool(x as Tensor4D, 2, 2, 'valid') },
};

// prettier-ignore
const TRAINING_STEP: Case = {
  shapes: [[8, 16, 16, 1], [3, 3, 1, 32], [3, 3, 32, 32], [3, 3, 32, 32]],
  // tanh is smooth, so that rounding cannot flip a unit on or off.
  forward: (images, ...filters) =>
    tf.mean(filters.reduce((x, filter) => tf.tanh(tf.div(convolve(x, filter), filter.shape[2])), images), [1, 2]),
};

/** Runs each case, with its gradients, on both backends. With `timed`, it also times them, and adds a training step. */
export async function runSelfTest(
  backend: Backend,
  reference: Backend,
  { timed }: { timed: boolean },
): Promise<EngineCheck[]> {
  const checks: EngineCheck[] = [];
  for (const [name, testCase] of Object.entries({
    ...OPERATION_CASES,
    ...(timed && { 'training step': TRAINING_STEP }),
  })) {
    const actual = await runCase(backend, testCase, timed);
    const expected = await runCase(reference, testCase, timed);
    const errors = mapValues(expected.results, (array, key) => computeRelativeError(actual.results[key], array));
    const error = Math.max(...Object.values(errors));
    const times = { milliseconds: actual.milliseconds, referenceMilliseconds: expected.milliseconds };
    checks.push({ name, passed: error <= TOLERANCE, error, ...(timed && times) });
  }
  return checks;
}

/** The operands are the state, and each run replaces a second copy of them by their gradients, as an optimizer would. */
async function runCase(
  backend: Backend,
  { shapes, forward }: Case,
  timed: boolean,
): Promise<{ results: Arrays; milliseconds: number }> {
  const random = createRandom(0, 'self-test');
  const initial: Arrays = {};
  shapes.forEach((shape, index) => {
    initial[`gradient${index}`] = createZeros(shape);
    initial[`operand${index}`] = { shape, data: createZeros(shape).data.map(() => random.normal()) };
  });
  const computation: Computation = (_, state) => {
    const operands = shapes.map((_, index) => state[`operand${index}`]);
    const value = forward(...operands);
    const updates = gradients(tf.square(value), operands).map(
      (gradient, index) => [`gradient${index}`, gradient] as const,
    );
    return { outputs: { value }, updates: Object.fromEntries(updates) };
  };

  using session = new Session(backend, initial, { frozen: false, statistics: createStatistics() });
  const results = { ...(await session.run(computation)), ...(await session.read()) };
  let milliseconds = Infinity;
  for (let run = 0; timed && run < TIMED_RUN_COUNT; run++) {
    const start = performance.now();
    await session.run(computation);
    milliseconds = Math.min(milliseconds, performance.now() - start);
  }
  return { results, milliseconds };
}

/** NaN if `actual` has a NaN. */
function computeRelativeError(actual: NumericArray, expected: NumericArray): number {
  let [maxDifference, maxMagnitude] = [0, Number.MIN_VALUE];
  expected.data.forEach((value, index) => {
    maxDifference = Math.max(maxDifference, Math.abs(actual.data[index] - value));
    maxMagnitude = Math.max(maxMagnitude, Math.abs(value));
  });
  return maxDifference / maxMagnitude;
}
