import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { gatherRows, isSparse, sliceRows, splitRows, toDense, type Matrix } from '../../array/index.js';
import type { JobOptions } from '../../internal/index.js';
import {
  centerColumns,
  computeColumnMoments,
  multiplyVector,
  ProductContext,
  type ProductOptions,
} from '../../linalg/index.js';
import { mean, variance } from '../../statistics/index.js';
import type { ResolvedSettings } from '../settings.js';
import { FLOAT32_ARRAY, FLOAT64_ARRAY, INT32_ARRAY } from '../storage.js';
import { createRbfKernel, type Kernel } from './kernel.js';
import { solveDual, WORKING_SET_SIZE, type DualProblem } from './smo.js';

/** `values` is the data of the matrix of support vectors. */
const COMMON_PARAMETERS = {
  coefficients: FLOAT64_ARRAY,
  intercept: FLOAT64_ARRAY,
  gamma: FLOAT64_ARRAY,
  values: FLOAT32_ARRAY,
};

/** The support vectors are sparse, or else dense and centered on `center`, which keeps float32 distances accurate. */
export const SVR_SCHEMA = z.union([
  z.object({ ...COMMON_PARAMETERS, rowStarts: INT32_ARRAY, columnIndices: INT32_ARRAY }),
  z.object({ ...COMMON_PARAMETERS, center: FLOAT64_ARRAY }),
]);
export type SvrParameters = z.output<typeof SVR_SCHEMA>;

/** 1 GiB of float32. */
const MAX_CACHED_VALUES = 2 ** 28;
const PREDICTION_BATCH_SIZE = 128;

function createKernelCache(points: Matrix, kernel: Kernel): DualProblem['getKernelRows'] {
  const [pointCount] = points.shape;
  const cache = new LRUCache<number, Float32Array>({
    max: Math.max(2 * WORKING_SET_SIZE, Math.min(pointCount, Math.floor(MAX_CACHED_VALUES / pointCount))),
  });
  return async (indices) => {
    const missing = indices.filter((index) => !cache.get(index));
    if (missing.length > 0) {
      // A view keeps its whole block alive, so rows are copied if the cache can evict them.
      const rows = splitRows(await kernel(gatherRows(points, missing)));
      missing.forEach((index, row) => cache.set(index, cache.max >= pointCount ? rows[row] : rows[row].slice()));
    }
    return indices.map((index) => cache.get(index)!);
  };
}

/** ε-support-vector regression with an RBF kernel. */
export async function trainSvr(
  matrix: Matrix,
  targets: Float64Array,
  settings: ResolvedSettings<'svr'>,
  job: JobOptions & ProductOptions,
): Promise<SvrParameters> {
  const [rowCount, columnCount] = matrix.shape;
  const { means, variances } = computeColumnMoments(matrix);
  const elementVariance = mean(variances) + variance(means, { ddof: 0 });
  const gamma = settings.gamma ?? 1 / (columnCount * elementVariance || 1);
  const points = isSparse(matrix) ? matrix : centerColumns(matrix, means);
  using context = new ProductContext(job, points.data.length * rowCount);
  const getKernelRows = createKernelCache(points, createRbfKernel(points, gamma, context));
  const { coefficients, intercept } = await solveDual({ ...settings, targets, getKernelRows }, job);

  const support = gatherRows(
    points,
    [...coefficients.keys()].filter((index) => coefficients[index] !== 0),
  );
  return {
    coefficients: coefficients.filter((coefficient) => coefficient !== 0),
    intercept: Float64Array.of(intercept),
    gamma: Float64Array.of(gamma),
    values: support.data,
    ...(isSparse(support) ? { rowStarts: support.rowStarts, columnIndices: support.columnIndices } : { center: means }),
  };
}

export async function predictSvr(
  parameters: SvrParameters,
  matrix: Matrix,
  options: ProductOptions,
): Promise<Float64Array> {
  const { coefficients, intercept, gamma, values } = parameters;
  const [rowCount, columnCount] = matrix.shape;
  const predictions = new Float64Array(rowCount).fill(intercept[0]);
  if (coefficients.length === 0) return predictions;
  const supportVectors = { ...parameters, shape: [coefficients.length, columnCount], data: values };
  using context = new ProductContext(options, values.length * rowCount);
  const kernel = createRbfKernel(supportVectors, gamma[0], context);
  for (let start = 0; start < rowCount; start += PREDICTION_BATCH_SIZE) {
    const batch = sliceRows(matrix, start, Math.min(rowCount, start + PREDICTION_BATCH_SIZE));
    const similarities = await kernel(
      'center' in parameters ? centerColumns(toDense(batch), parameters.center) : batch,
    );
    predictions.set(multiplyVector(similarities, coefficients, intercept[0]), start);
  }
  return predictions;
}
