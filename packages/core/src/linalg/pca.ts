import { z } from 'zod';
import {
  assertFinite,
  createZeros,
  splitRows,
  stackRows,
  toArray,
  transpose,
  type ArrayInput,
  type DenseMatrix,
} from '../array/index.js';
import { KalamosError } from '../error.js';
import { parseOptions } from '../internal/index.js';
import { computeMeanVector, sum } from '../statistics/index.js';
import { computeSquaredRowNorms } from './moments.js';
import { ProductContext } from './product-context.js';
import { computeGram } from './products.js';
import { decomposeGram, normalizeSigns } from './truncated-svd.js';

/** A component with a smaller fraction of the variance is rounding error. */
const RANK_TOLERANCE = 1e-12;

const PCA_OPTIONS = z.strictObject({ components: z.int().nonnegative().default(2) });

export interface Pca {
  /** Shape [rows, components]: the centered rows, projected on the axes. */
  coordinates: DenseMatrix;
  /** Shape [components, columns]: unit vectors whose element of largest magnitude is positive, as in scikit-learn. */
  loadings: DenseMatrix;
  /** Each component's fraction of the total variance. */
  explainedVariance: Float64Array;
}

/** Subtracts the column means before rounding to float32, so that a large mean costs no precision. */
function readCentered(input: ArrayInput): DenseMatrix {
  const matrix = toArray(input, { name: 'rows', dtype: 'float64' });
  if (matrix.shape.length !== 2 || matrix.data.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `rows must be a non-empty matrix; got the shape [${matrix.shape.join(', ')}].`,
    );
  }
  assertFinite(matrix, 'rows');
  const rows = splitRows(matrix);
  const means = computeMeanVector(rows);
  return stackRows(rows.map((row) => row.map((value, column) => value - means[column])));
}

/**
 * Exact principal component analysis on the CPU, from XᵀX or XXᵀ, whichever is smaller. Components beyond the rank are
 * zero. `components` is 2 by default. For large or sparse data, or to project other rows, use `fitSvd` with `center`.
 */
export async function computePca(rows: ArrayInput, options?: { components?: number }): Promise<Pca> {
  const { components } = parseOptions('computePca', PCA_OPTIONS, options);
  const centered = readCentered(rows);
  const [rowCount, columnCount] = centered.shape;
  using context = new ProductContext({}, 0);
  const isTall = rowCount >= columnCount;
  const matrix = isTall ? centered : transpose(centered);
  const count = Math.min(components, rowCount, columnCount);
  const { vectors, singularValues } = await decomposeGram(await computeGram({ matrix }, context), count);
  // The eigenvectors of XXᵀ are the left singular vectors u, and Xᵀ u = σ v.
  const axes = transpose(normalizeSigns(isTall ? vectors : await context.multiply(matrix, vectors)));

  const totalVariance = sum(computeSquaredRowNorms(centered));
  const [loadings, explainedVariance] = [createZeros([components, columnCount]), new Float64Array(components)];
  splitRows(axes).forEach((axis, component) => {
    const singularValue = singularValues[component];
    if (!(singularValue ** 2 > RANK_TOLERANCE * totalVariance)) return;
    explainedVariance[component] = singularValue ** 2 / totalVariance;
    loadings.data.set(isTall ? axis : axis.map((value) => value / singularValue), component * columnCount);
  });
  return { coordinates: await context.multiplyRows(centered, loadings), loadings, explainedVariance };
}
