import {
  createZeros,
  isSparse,
  sliceRows,
  toDense,
  toSparse,
  transposeToSparse,
  type DenseMatrix,
  type Matrix,
} from '../../array/index.js';
import { tf, type Computation } from '../../engine/index.js';
import { yieldToEventLoop } from '../../internal/index.js';
import { computeSquaredRowNorms, type ProductContext } from '../../linalg/index.js';
import { multiplySparseSparse } from '../../linalg/sparse-product.js';

/** Returns the kernel matrix [queries, points]. */
export type Kernel = (queries: Matrix) => Promise<DenseMatrix>;

/** The squared norms, [queries, 1] and [1, points], are already multiplied by gamma, and `scale` is 2 gamma. */
const rbfComputation: Computation = ({ queries, points, queryNorms, pointNorms, scale }) => {
  const products = tf.matMul(tf.mul(queries, scale), points, false, true);
  return { outputs: { result: tf.exp(tf.minimum(tf.sub(tf.sub(products, queryNorms), pointNorms), 0)) } };
};

/** Queries are padded to a multiple of this, so that the engine compiles few shapes. */
const QUERY_ALIGNMENT = 128;

function createEngineKernel(points: DenseMatrix, gamma: number, context: ProductContext): Kernel {
  const computeScaledNorms = (matrix: Matrix): Float32Array =>
    new Float32Array(computeSquaredRowNorms(matrix).map((norm) => gamma * norm));
  const constants = {
    points,
    pointNorms: { shape: [1, points.shape[0]], data: computeScaledNorms(points) },
    scale: { shape: [1, 1], data: Float32Array.of(2 * gamma) },
  };
  return async (unpadded) => {
    const [queryCount, columnCount] = unpadded.shape;
    const queries = createZeros([QUERY_ALIGNMENT * Math.ceil(queryCount / QUERY_ALIGNMENT), columnCount]);
    queries.data.set(toDense(unpadded).data);
    const queryNorms = { shape: [queries.shape[0], 1], data: computeScaledNorms(queries) };
    return sliceRows(
      (await context.run(rbfComputation, { ...constants, queries, queryNorms })) as DenseMatrix,
      0,
      queryCount,
    );
  };
}

/** The radial basis function kernel exp(−gamma ‖q − p‖²), where ‖q − p‖² = ‖q‖² + ‖p‖² − 2 q·p. */
export function createRbfKernel(points: Matrix, gamma: number, context: ProductContext): Kernel {
  if (context.usesEngine && !isSparse(points)) return createEngineKernel(points, gamma, context);
  const pointNorms = computeSquaredRowNorms(points);
  const transposed = isSparse(points) ? transposeToSparse(points) : undefined;
  return async (queries) => {
    await yieldToEventLoop({ signal: context.signal });
    const kernel = transposed
      ? multiplySparseSparse(toSparse(queries), transposed)
      : await context.multiplyRows(toDense(queries), points);
    const { data } = kernel;
    computeSquaredRowNorms(queries).forEach((queryNorm, query) => {
      for (let point = 0, offset = query * pointNorms.length; point < pointNorms.length; point++, offset++) {
        data[offset] = Math.exp(gamma * Math.min(0, 2 * data[offset] - queryNorm - pointNorms[point]));
      }
    });
    return kernel;
  };
}
