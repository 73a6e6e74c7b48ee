import { z } from 'zod';
import {
  assertFinite,
  createZeros,
  gatherRows,
  isSparse,
  transposeToSparse,
  type Matrix,
  type MatrixInput,
} from '../../array/index.js';
import { KalamosError } from '../../error.js';
import { parseOptions } from '../../internal/index.js';
import { readFeatures } from '../input.js';
import { createFittedModel, INT32_ARRAY } from '../storage.js';
import { TRANSFORM_FORMAT, type Transform } from './format.js';
import { readWithMoments } from './moments.js';

export interface VarianceFilter extends Transform {
  readonly method: 'variance-filter';
  /** The indices of the retained columns, ascending. */
  readonly kept: Int32Array;
}

const VARIANCE_FILTER_OPTIONS = z.strictObject({ threshold: z.number().nonnegative().default(0) });
export const VARIANCE_FILTER_SCHEMA = z.object({ kept: INT32_ARRAY });

function gatherColumns(matrix: Matrix, columnIndices: Int32Array): Matrix {
  assertFinite(matrix, 'features');
  if (isSparse(matrix)) return transposeToSparse(gatherRows(transposeToSparse(matrix), columnIndices));
  const { shape, data } = matrix;
  const [rowCount, columnCount] = shape;
  if (columnIndices.length === columnCount) return { shape, data: data.slice() };
  const result = createZeros([rowCount, columnIndices.length]);
  const output = result.data;
  for (let start = 0, next = 0; start < data.length; start += columnCount) {
    for (let index = 0; index < columnIndices.length; index++) output[next++] = data[start + columnIndices[index]];
  }
  return result;
}

export function createVarianceFilter(
  columns: number,
  parameters: z.output<typeof VARIANCE_FILTER_SCHEMA>,
): VarianceFilter {
  return {
    ...createFittedModel(TRANSFORM_FORMAT, { method: 'variance-filter', columns }, parameters),
    ...parameters,
    transform: (features) => Promise.try(() => gatherColumns(readFeatures(features, columns), parameters.kept)),
  };
}

/** Keeps the columns whose variance is above `threshold` (default 0). Sparse features stay sparse. */
export function fitVarianceFilter(features: MatrixInput, options?: { threshold?: number }): VarianceFilter {
  const { threshold } = parseOptions('fitVarianceFilter', VARIANCE_FILTER_OPTIONS, options);
  const { variances } = readWithMoments(features);
  const kept = Int32Array.from(variances.keys()).filter((column) => variances[column] > threshold);
  if (kept.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `None of the ${variances.length} columns has a variance above ${threshold}.`,
    );
  }
  return createVarianceFilter(variances.length, { kept });
}
