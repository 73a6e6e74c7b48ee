import type { DenseMatrix } from '@kalamos/core/array';
import { tf, type Computation } from '@kalamos/core/engine';
import { parseOptions } from '@kalamos/core/internal';
import { computeSquaredRowNorms, ProductContext } from '@kalamos/core/linalg';
import { sum } from '@kalamos/core/statistics';
import { COMPARISON_OPTIONS, toFeatureMatrices, type ComparisonOptions, type Features } from './features.js';

const sumKernelRows: Computation = ({ rows, others }) => {
  const base = tf.add(tf.matMul(tf.div(rows, rows.shape[1]), others, false, true), 1); // [block, others]
  return { outputs: { result: tf.sum(tf.mul(tf.square(base), base), 1) } };
};

/**
 * KID (Bińkowski et al. 2018): the unbiased estimate, over all pairs, of the squared maximum mean discrepancy under the
 * kernel (x·y / features + 1)³. For two samples of one distribution, its expectation is 0 at any sample size.
 */
export async function kernelDistance(
  real: Features,
  synthetic: Features,
  options?: ComparisonOptions,
): Promise<number> {
  using context = new ProductContext(parseOptions('kernelDistance', COMPARISON_OPTIONS, options));
  const [a, b] = toFeatureMatrices({ real, synthetic }, 2);
  const sumKernel = async (rows: DenseMatrix, others: DenseMatrix): Promise<number> =>
    sum((await context.mapRowBlocks(sumKernelRows, { rows, others })).data);

  let distance = (-2 * (await sumKernel(a, b))) / (a.shape[0] * b.shape[0]);
  for (const matrix of [a, b]) {
    const [rowCount, featureCount] = matrix.shape;
    const diagonalSum = sum(computeSquaredRowNorms(matrix).map((norm) => (norm / featureCount + 1) ** 3));
    distance += ((await sumKernel(matrix, matrix)) - diagonalSum) / (rowCount * (rowCount - 1));
  }
  return distance;
}
