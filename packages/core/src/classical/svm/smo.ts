import { KalamosError } from '../../error.js';
import { pick } from '../../evaluation/index.js';
import { yieldToEventLoop, type JobOptions } from '../../internal/index.js';
import { axpyRowsFloat32 } from '../../linalg/vector-kernels.js';
import { mean } from '../../statistics/index.js';

/**
 * The dual of support-vector regression: minimize ½ βᵀKβ − yᵀβ + epsilon ‖β‖₁, where Σβ = 0 and |β| ≤ cost.
 * Sequential minimal optimization (SMO) runs on a working set of the β, whose kernel rows are one matrix product.
 */
export interface DualProblem {
  targets: Float64Array;
  cost: number;
  epsilon: number;
  getKernelRows(indices: number[]): Promise<Float32Array[]>;
}

export const WORKING_SET_SIZE = 512;
/** LIBSVM's default bound on the violation of the optimality conditions. */
const TOLERANCE = 1e-3;
/** Added to the curvature, which is zero between two identical points. */
const MIN_CURVATURE = 1e-6;
const MAX_ITERATIONS = 100_000;

const computeCurvature = (kernelValue: number): number => 2 + MIN_CURVATURE - 2 * kernelValue;

/** The dual variables, with the gradient Kβ − y of the objective's smooth part. */
class DualVariables {
  /**
   * What the L1 term and the bounds add to the gradient, in the right and the left derivative. At the optimum, no right
   * derivative is less than any left derivative.
   */
  readonly rightOffsets: Float64Array;
  readonly leftOffsets: Float64Array;

  constructor(
    private readonly problem: DualProblem,
    readonly values: Float64Array,
    readonly gradient: Float64Array,
  ) {
    this.rightOffsets = new Float64Array(values.length);
    this.leftOffsets = new Float64Array(values.length);
    for (let index = 0; index < values.length; index++) this.set(index, values[index]);
  }

  set(index: number, value: number): void {
    const { cost, epsilon } = this.problem;
    this.values[index] = value;
    this.rightOffsets[index] = value >= cost ? Infinity : value >= 0 ? epsilon : -epsilon;
    this.leftOffsets[index] = value <= -cost ? -Infinity : value > 0 ? epsilon : -epsilon;
  }

  /** The index of the variable to increase: the one with the least right derivative. */
  selectIncreased(): number {
    const { gradient, rightOffsets } = this;
    let best = 0;
    for (let index = 0, minDerivative = Infinity; index < gradient.length; index++) {
      const derivative = gradient[index] + rightOffsets[index];
      if (derivative >= minDerivative) continue;
      best = index;
      minDerivative = derivative;
    }
    return best;
  }

  /** The variable to decrease, by second-order selection (Fan, Chen and Lin 2005), or −1 if optimal within `tolerance`. */
  selectDecreased(increased: number, kernelRow: Float32Array, tolerance: number): number {
    const { gradient, leftOffsets } = this;
    const minDerivative = gradient[increased] + this.rightOffsets[increased];
    let best = -1;
    let violation = 0;
    for (let index = 0, bestGain = 0; index < gradient.length; index++) {
      const gap = gradient[index] + leftOffsets[index] - minDerivative;
      if (gap > violation) violation = gap;
      const gain = gap * Math.abs(gap);
      const curvature = computeCurvature(kernelRow[index]);
      if (!(gain > bestGain * curvature)) continue;
      best = index;
      bestGain = gain / curvature;
    }
    return violation > tolerance ? best : -1;
  }

  /** Increases one variable and decreases another equally. Each stops at its bound, or at the kink at zero. */
  updatePair(increased: number, decreased: number, increasedRow: Float32Array, decreasedRow: Float32Array): void {
    const { values, gradient } = this;
    const gap =
      gradient[decreased] + this.leftOffsets[decreased] - (gradient[increased] + this.rightOffsets[increased]);
    const upperBound = values[increased] < 0 ? 0 : this.problem.cost;
    const lowerBound = values[decreased] > 0 ? 0 : -this.problem.cost;
    const maxIncrease = upperBound - values[increased];
    const maxDecrease = values[decreased] - lowerBound;
    const step = Math.min(gap / computeCurvature(increasedRow[decreased]), maxIncrease, maxDecrease);
    this.set(increased, step === maxIncrease ? upperBound : values[increased] + step);
    this.set(decreased, step === maxDecrease ? lowerBound : values[decreased] - step);
    for (let index = 0; index < gradient.length; index++) {
      gradient[index] += step * (increasedRow[index] - decreasedRow[index]);
    }
  }
}

function gather(row: Float32Array, workingSet: Int32Array, output: Float32Array): Float32Array {
  for (let position = 0; position < workingSet.length; position++) output[position] = row[workingSet[position]];
  return output;
}

function optimizeWorkingSet(
  problem: DualProblem,
  variables: DualVariables,
  workingSet: Int32Array,
  rows: Float32Array[],
  tolerance: number,
  scratch: Float32Array,
): void {
  const size = workingSet.length;
  const gatherWorkingSet = (source: Float64Array): Float64Array =>
    new Float64Array(size).map((_, position) => source[workingSet[position]]);
  const local = new DualVariables(problem, gatherWorkingSet(variables.values), gatherWorkingSet(variables.gradient));
  // Late iterations change few variables, so the rows of the working set's kernel are gathered lazily.
  const kernel = new Array<Float32Array>(size);
  const getKernelRow = (position: number): Float32Array =>
    (kernel[position] ??= gather(rows[position], workingSet, scratch.subarray(position * size, (position + 1) * size)));
  for (let steps = 0; steps < 20 * WORKING_SET_SIZE; steps++) {
    const increased = local.selectIncreased();
    const decreased = local.selectDecreased(increased, getKernelRow(increased), tolerance);
    if (decreased < 0) break;
    local.updatePair(increased, decreased, getKernelRow(increased), getKernelRow(decreased));
  }
  const changed = [...workingSet.keys()].filter(
    (position) => local.values[position] !== variables.values[workingSet[position]],
  );
  axpyRowsFloat32(
    variables.gradient,
    pick(rows, changed),
    changed.map((position) => local.values[position] - variables.values[workingSet[position]]),
  );
  for (const position of changed) variables.set(workingSet[position], local.values[position]);
}

/** The indices of the `count` smallest finite values and of their ties, in ascending order of value. */
function findSmallest(values: Float64Array, count: number): number[] {
  const cutoff = Math.min(Number.MAX_VALUE, values.toSorted()[Math.min(count, values.length) - 1]);
  const indices: number[] = [];
  for (let index = 0; index < values.length; index++) if (values[index] <= cutoff) indices.push(index);
  return indices.sort((a, b) => values[a] - values[b]);
}

export async function solveDual(
  problem: DualProblem,
  { signal, onProgress }: JobOptions,
): Promise<{ coefficients: Float64Array; intercept: number }> {
  const { targets, cost } = problem;
  const variables = new DualVariables(
    problem,
    new Float64Array(targets.length),
    targets.map((target) => -target),
  );
  const scratch = new Float32Array(Math.min(targets.length, WORKING_SET_SIZE + 1) ** 2);
  let newest: number[] = [];
  let firstViolation: number | undefined;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    await yieldToEventLoop({ signal });
    const rightDerivatives = variables.gradient.map((derivative, index) => derivative + variables.rightOffsets[index]);
    const negatedLeftDerivatives = variables.gradient.map(
      (derivative, index) => -derivative - variables.leftOffsets[index],
    );
    const [increaseOrder, decreaseOrder] = [
      findSmallest(rightDerivatives, WORKING_SET_SIZE),
      findSmallest(negatedLeftDerivatives, WORKING_SET_SIZE),
    ];
    const violation = -negatedLeftDerivatives[decreaseOrder[0]] - rightDerivatives[increaseOrder[0]];
    // Progress counts the orders of magnitude by which the violation has decreased.
    const total = Math.max(1, Math.ceil(Math.log10((firstViolation ??= Math.max(violation, TOLERANCE)) / TOLERANCE)));
    const done = violation <= TOLERANCE ? total : Math.max(0, Math.floor(Math.log10(firstViolation / violation)));
    onProgress?.({ stage: 'svr', done, total, metrics: { violation } });
    if (violation <= TOLERANCE) {
      const free = rightDerivatives.filter(
        (_, index) => variables.values[index] !== 0 && Math.abs(variables.values[index]) < cost,
      );
      return {
        coefficients: variables.values,
        intercept: -mean(
          free.length > 0 ? free : [rightDerivatives[increaseOrder[0]], -negatedLeftDerivatives[decreaseOrder[0]]],
        ),
      };
    }

    // The working set keeps the variables that entered it last, which prevents zigzagging, and adds the worst violators.
    const chosen = new Set(newest);
    for (let rank = 0; chosen.size < WORKING_SET_SIZE && rank < targets.length; rank++) {
      for (const order of [increaseOrder, decreaseOrder]) if (rank < order.length) chosen.add(order[rank]);
    }
    const workingSet = [...chosen];
    newest = workingSet.slice(newest.length, newest.length + WORKING_SET_SIZE / 2);
    workingSet.sort((a, b) => a - b); // Kernel rows are then read in the order of memory.
    const tolerance = Math.max(TOLERANCE / 2, violation / 10);
    optimizeWorkingSet(
      problem,
      variables,
      Int32Array.from(workingSet),
      await problem.getKernelRows(workingSet),
      tolerance,
      scratch,
    );
  }
  throw new KalamosError(
    'TRAINING_DIVERGED',
    `Support-vector regression did not converge in ${MAX_ITERATIONS} iterations with cost=${cost}. Lower the cost, or scale the targets.`,
  );
}
