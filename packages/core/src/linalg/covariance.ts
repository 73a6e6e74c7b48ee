import { createZeros, type DenseMatrix, type Float64Matrix } from '../array/index.js';
import { tf, type Computation } from '../engine/index.js';
import { computeColumnMoments } from './moments.js';
import type { ProductContext } from './product-context.js';
import { iterateRowBlocks } from './products.js';
import { axpyFloat32 } from './vector-kernels.js';

const scatterMatrix: Computation = ({ rows, center }) => {
  const centered = tf.sub(rows, center);
  return { outputs: { result: tf.matMul(centered, centered, true) } };
};

/** The column means and the sample covariance matrix, whose divisor is rows − 1. It always runs on the engine. */
export async function computeCovariance(
  matrix: DenseMatrix,
  context: ProductContext,
): Promise<{ means: Float64Array; covariance: Float64Matrix }> {
  const [rowCount, columnCount] = matrix.shape;
  const { means } = computeColumnMoments(matrix);
  const center = { shape: [columnCount], data: new Float32Array(means) };
  const covariance = createZeros([columnCount, columnCount], 'float64');
  for (const [, rows] of iterateRowBlocks({ matrix })) {
    const { data } = await context.run(scatterMatrix, { rows, center });
    axpyFloat32(covariance.data, data as Float32Array, 1 / (rowCount - 1));
  }
  return { means, covariance };
}
