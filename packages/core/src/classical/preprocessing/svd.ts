import { z } from 'zod';
import { assertFinite, createZeros, isSparse, type DenseMatrix, type MatrixInput } from '../../array/index.js';
import { JOB_OPTIONS, parseOptions, type JobOptions, type OptionsShape } from '../../internal/index.js';
import { ProductContext } from '../../linalg/index.js';
import { multiplyView } from '../../linalg/products.js';
import { padFactor } from '../../linalg/sparse-product.js';
import { computeTruncatedSvd } from '../../linalg/truncated-svd.js';
import { sum } from '../../statistics/index.js';
import { readFeatures } from '../input.js';
import { COMPUTE_OPTIONS, type ComputeOptions } from '../options.js';
import { createFittedModel, FLOAT32_ARRAY, FLOAT64_ARRAY } from '../storage.js';
import { createRowMapper, type RowMapper } from '../threads/map-rows.js';
import { TRANSFORM_FORMAT, type Transform } from './format.js';
import { readWithMoments } from './moments.js';
import { PROJECTION_KERNEL } from './projection-kernel.js';

export interface Svd extends Transform<DenseMatrix> {
  readonly method: 'svd';
  /** Shape [columns, components]: the right singular vectors. The element of largest magnitude in each is positive. */
  readonly loadings: DenseMatrix;
  readonly singularValues: Float64Array;
  /** Each component's fraction of the variance of the training features. */
  readonly explainedVariance: Float64Array;
}

export interface SvdOptions extends JobOptions, ComputeOptions {
  /** The number of components; at most min(rows, columns) are returned. */
  components: number;
  /** Subtracts the column means first, which gives principal components. Default false. */
  center?: boolean;
  /** Rounds of subspace iteration, where the decomposition is randomized. Default 5. */
  iterations?: number;
}

const SVD_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...COMPUTE_OPTIONS,
  components: z.int().positive(),
  center: z.boolean().default(false),
  iterations: z.int().nonnegative().default(5),
} satisfies OptionsShape<SvdOptions>);

export const SVD_SCHEMA = z.object({
  loadings: FLOAT32_ARRAY,
  /** Empty if the features are not centered. */
  center: FLOAT64_ARRAY,
  singularValues: FLOAT64_ARRAY,
  explainedVariance: FLOAT64_ARRAY,
});

/** The cost of one sparse multiply-add on one core. */
const NANOSECONDS_PER_PRODUCT = 0.7;
/** Sparse rows that a thread projects at a time. */
const BLOCK_ROWS = 64;

export function createSvd(
  columns: number,
  parameters: z.output<typeof SVD_SCHEMA>,
  { engine, threads }: ComputeOptions,
): Svd {
  const { singularValues, explainedVariance } = parameters;
  const componentCount = singularValues.length;
  const loadings = { shape: [columns, componentCount], data: parameters.loadings };
  const center = parameters.center.length > 0 ? parameters.center : undefined;
  let projectSparse: RowMapper<Float32Array> | undefined;
  return {
    ...createFittedModel(TRANSFORM_FORMAT, { method: 'svd', columns }, parameters),
    loadings,
    singularValues,
    explainedVariance,
    async transform(features) {
      const matrix = readFeatures(features, columns);
      assertFinite(matrix, 'features');
      const operationCount = matrix.data.length * componentCount;
      if (isSparse(matrix)) {
        const output = createZeros([matrix.shape[0], componentCount]);
        projectSparse ??= createRowMapper(PROJECTION_KERNEL, padFactor(loadings, center), {
          threads,
          blockRows: BLOCK_ROWS,
        });
        await projectSparse(matrix, output, operationCount * NANOSECONDS_PER_PRODUCT);
        return output;
      }
      using context = new ProductContext({ engine }, operationCount);
      return await multiplyView({ matrix, center }, loadings, context);
    },
  };
}

/** Truncated singular value decomposition: exact for few columns, and otherwise randomized. */
export async function fitSvd(features: MatrixInput, options: SvdOptions): Promise<Svd> {
  const { components, center: isCentered, ...job } = parseOptions('fitSvd', SVD_OPTIONS, options);
  const { matrix, means, variances } = readWithMoments(features);
  const [rowCount, columnCount] = matrix.shape;
  const center = isCentered ? means : undefined;
  const count = Math.min(components, rowCount, columnCount);
  using context = new ProductContext(job, rowCount * columnCount ** 2);
  const { vectors, singularValues } = await computeTruncatedSvd({ matrix, center }, count, job, context);

  // The variance along an axis v is σ² / rows − (mean · v)².
  const totalVariance = sum(variances);
  const explainedVariance = singularValues.map((value, component) => {
    const projectedMean = center
      ? 0
      : sum(means.map((mean, column) => mean * vectors.data[column * count + component]));
    return totalVariance && Math.max(0, value ** 2 / rowCount - projectedMean ** 2) / totalVariance;
  });
  const parameters = {
    loadings: vectors.data,
    center: center ?? new Float64Array(0),
    singularValues,
    explainedVariance,
  };
  return createSvd(columnCount, parameters, job);
}
