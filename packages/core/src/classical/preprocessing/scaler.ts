import { z } from 'zod';
import {
  assertFinite,
  createZeros,
  toDense,
  type DenseMatrix,
  type Matrix,
  type MatrixInput,
} from '../../array/index.js';
import { readFeatures } from '../input.js';
import { createFittedModel, FLOAT64_ARRAY } from '../storage.js';
import { TRANSFORM_FORMAT, type Transform } from './format.js';
import { readWithMoments } from './moments.js';

export interface Scaler extends Transform<DenseMatrix> {
  readonly method: 'scaler';
  readonly means: Float64Array;
  /** Standard deviations, or 1 for a constant column. */
  readonly scales: Float64Array;
}

export const SCALER_SCHEMA = z.object({ means: FLOAT64_ARRAY, scales: FLOAT64_ARRAY });
type ScalerParameters = z.output<typeof SCALER_SCHEMA>;

/** Rows per pass of `standardizeBlock`: few enough to stay in the L1 cache. */
const BLOCK_ROWS = 16;

/** Iterates down each column, so that its mean and scale stay in registers. Returns the sum of the outputs. */
function standardizeBlock(input: Float32Array, output: Float32Array, { means, scales }: ScalerParameters): number {
  const columnCount = means.length;
  let sum = 0;
  for (let column = 0; column < columnCount; column++) {
    const mean = means[column];
    const factor = 1 / scales[column];
    for (let offset = column; offset < input.length; offset += columnCount) {
      sum += output[offset] = (input[offset] - mean) * factor;
    }
  }
  return sum;
}

function standardize(matrix: Matrix, parameters: ScalerParameters): DenseMatrix {
  const { shape, data } = toDense(matrix);
  const result = createZeros(shape);
  for (let start = 0; start < data.length; start += BLOCK_ROWS * shape[1]) {
    const end = start + BLOCK_ROWS * shape[1];
    const sum = standardizeBlock(data.subarray(start, end), result.data.subarray(start, end), parameters);
    if (!Number.isFinite(sum)) assertFinite(matrix, 'features');
  }
  return result;
}

export function createScaler(columns: number, parameters: ScalerParameters): Scaler {
  return {
    ...createFittedModel(TRANSFORM_FORMAT, { method: 'scaler', columns }, parameters),
    ...parameters,
    transform: (features) => Promise.try(() => standardize(readFeatures(features, columns), parameters)),
  };
}

/** Standardizes each column to mean 0 and variance 1. */
export function fitScaler(features: MatrixInput): Scaler {
  const { means, variances } = readWithMoments(features);
  return createScaler(means.length, { means, scales: variances.map((variance) => Math.sqrt(variance) || 1) });
}
