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
import { assertInteger, parseOptions, type OptionsShape } from '../../internal/index.js';
import { computeCholesky, dotFloat64, invertLowerTriangular, solveCholesky } from '../../linalg/index.js';
import { sum } from '../../statistics/index.js';

export interface KernelRidgeOptions {
  /** The candidates for λ. Of several, the one with the least leave-one-out squared error is chosen. Default `[1]`. */
  penalties?: readonly number[];
  /** Each sample's own addition to the diagonal, for targets of unequal precision. Default 0. */
  noiseVariances?: ArrayLike<number>;
}

/**
 * With G = (K + λI + noise)⁻¹ and α = G y, omitting sample i gives the coefficients α − G[:, i] αᵢ / Gᵢᵢ and the
 * residual αᵢ / Gᵢᵢ, so leave-one-out results need no further factorization. All lists are [target][sample].
 */
export interface KernelRidge {
  /** The chosen λ. */
  readonly penalty: number;
  /** The dual coefficients α. A target's prediction for x is Σⱼ αⱼ k(x, xⱼ). */
  readonly coefficients: Float64Array[];
  /** Each sample's target minus its prediction by the model fitted to the other samples. */
  computeLeaveOneOutResiduals(): Float64Array[];
  /** The coefficients of the model fitted without one sample, whose own coefficient is 0. */
  computeLeaveOneOutCoefficients(sampleIndex: number): Float64Array[];
}

const KERNEL_RIDGE_OPTIONS = z.strictObject({
  penalties: z.array(z.number().nonnegative()).nonempty().default([1]),
  noiseVariances: z.custom<ArrayLike<number>>(isArrayLike, 'expected an array').optional(),
} satisfies OptionsShape<KernelRidgeOptions>);

/** The diagonal of (L Lᵀ)⁻¹: the squared norm of each column of L⁻¹. */
function computeInverseDiagonal(lower: Float64Matrix): Float64Array {
  const diagonal = new Float64Array(lower.shape[0]);
  splitRows(invertLowerTriangular(lower)).forEach((values, row) => {
    for (let column = 0; column <= row; column++) diagonal[column] += values[column] ** 2;
  });
  return diagonal;
}

function solveDual(
  kernel: Float64Matrix,
  targets: Float64Array[],
  penalty: number,
  noiseVariances?: ArrayLike<number>,
): KernelRidge {
  const [size] = kernel.shape;
  const data = kernel.data.slice();
  for (let index = 0; index < size; index++) data[index * (size + 1)] += penalty + (noiseVariances?.[index] ?? 0);
  const lower = computeCholesky({ shape: kernel.shape, data });
  const coefficients = targets.map((values) => solveCholesky(lower, values));
  let inverseDiagonal: Float64Array | undefined;
  return {
    penalty,
    coefficients,
    computeLeaveOneOutResiduals() {
      const diagonal = (inverseDiagonal ??= computeInverseDiagonal(lower));
      return coefficients.map((alphas) => alphas.map((alpha, index) => alpha / diagonal[index]));
    },
    computeLeaveOneOutCoefficients(sampleIndex) {
      assertInteger('sampleIndex', sampleIndex, 0, size - 1);
      const column = solveCholesky(lower, new Float64Array(size).with(sampleIndex, 1));
      return coefficients.map((alphas) =>
        alphas.map((alpha, index) => alpha - (column[index] / column[sampleIndex]) * alphas[sampleIndex]),
      );
    },
  };
}

/**
 * Kernel ridge regression for a precomputed kernel [samples, samples], of which the lower triangle is read, and targets
 * [targets, samples] or [samples]. It has no intercept: center the targets, or add a large constant to the kernel.
 */
export function fitKernelRidge(kernel: ArrayInput, targets: ArrayInput, options?: KernelRidgeOptions): KernelRidge {
  const { penalties, noiseVariances } = parseOptions('fitKernelRidge', KERNEL_RIDGE_OPTIONS, options);
  const matrix = toArray(kernel, { name: 'kernel', dtype: 'float64' });
  const { shape, data } = toArray(targets, { name: 'targets', dtype: 'float64' });
  const [size] = matrix.shape;
  assertFinite(matrix, 'kernel');
  assertFinite({ shape, data }, 'targets');
  for (const [name, length] of [
    ['targets', shape.at(-1)],
    ['noiseVariances', noiseVariances?.length ?? size],
  ]) {
    if (length === size) continue;
    throw new KalamosError('INVALID_INPUT', `${name} must have one value per row of kernel (${size}); got ${length}.`);
  }
  const targetRows = shape.length === 1 ? [data] : splitRows({ shape, data });
  const fits = penalties.map((penalty) => solveDual(matrix, targetRows, penalty, noiseVariances));
  if (fits.length === 1) return fits[0];
  const errors = fits.map((fit) => sum(fit.computeLeaveOneOutResiduals().map((values) => dotFloat64(values, values))));
  return fits[errors.indexOf(Math.min(...errors))];
}
