import { createZeros, type DenseMatrix, type Float64Matrix, type NumericArray } from '../array/index.js';
import { tf, type Computation } from '../engine/index.js';
import { KalamosError } from '../error.js';
import { assertInteger } from '../internal/index.js';
import { computeColumnMoments, computeSquaredRowNorms } from './moments.js';
import type { ProductContext } from './product-context.js';
import { centerColumns } from './products.js';

// Distances come from one matrix product: ‖a − b‖² = ‖a‖² + ‖b‖² − 2 a·b.

export interface Neighbors {
  /** Shape [queries, k]: rows of the references, nearest first. */
  indices: NumericArray<Int32Array>;
  /** Shape [queries, k]: Euclidean distances. */
  distances: Float64Matrix;
}

/** Subtracts the mean of `b` from both. Distances do not change, and the subtraction of norms cancels fewer digits. */
function centerPair(a: DenseMatrix, b: DenseMatrix): [DenseMatrix, DenseMatrix] {
  if (a.shape[1] !== b.shape[1]) {
    throw new KalamosError('INVALID_INPUT', `The column counts must be equal; got ${a.shape[1]} and ${b.shape[1]}.`);
  }
  const { means } = computeColumnMoments(b);
  const centered = centerColumns(b, means);
  return [a === b ? centered : centerColumns(a, means), centered];
}

/** ‖aᵢ − bⱼ‖², as [rows of a, rows of b]. The absolute error is about 10⁻⁶ of the squared distances to b's mean. */
export async function computeSquaredDistances(
  a: DenseMatrix,
  b: DenseMatrix,
  context: ProductContext,
): Promise<DenseMatrix> {
  const [left, right] = centerPair(a, b);
  const [leftNorms, rightNorms] = [computeSquaredRowNorms(left), computeSquaredRowNorms(right)];
  const distances = await context.multiplyRows(left, right);
  const { data } = distances;
  for (let row = 0, offset = 0; row < leftNorms.length; row++) {
    for (let column = 0; column < rightNorms.length; column++, offset++) {
      data[offset] = Math.max(0, leftNorms[row] + rightNorms[column] - 2 * data[offset]);
    }
  }
  return distances;
}

/** One computation per k, so that a context compiles it once. */
const rankings: Map<number, Computation> = new Map();

/** Ranks by a·b − ‖b‖² / 2, which is greatest for the nearest b. */
function createRanking(k: number): Computation {
  return ({ rows, others, biases }) => {
    const scores = tf.add(tf.matMul(rows, others, false, true), biases); // [block, references]
    return { outputs: { result: tf.topk(scores, k).indices } };
  };
}

function computeRowDistance(a: DenseMatrix, rowA: number, b: DenseMatrix, rowB: number): number {
  const columnCount = a.shape[1];
  let sum = 0;
  for (let column = 0; column < columnCount; column++) {
    const difference = a.data[rowA * columnCount + column] - b.data[rowB * columnCount + column];
    sum += difference * difference;
  }
  return Math.sqrt(sum);
}

/**
 * The `k` nearest references of each query, by brute force on the engine. The distances are recomputed from
 * differences, so that a duplicate row is at exactly 0.
 */
export async function findNearestNeighbors(
  queries: DenseMatrix,
  references: DenseMatrix,
  k: number,
  context: ProductContext,
): Promise<Neighbors> {
  assertInteger('k', k, 1, references.shape[0]);
  const [rows, others] = centerPair(queries, references);
  const biases = {
    shape: [others.shape[0]],
    data: new Float32Array(computeSquaredRowNorms(others).map((norm) => -norm / 2)),
  };
  const ranked = await context.mapRowBlocks(rankings.getOrInsertComputed(k, createRanking), { rows, others, biases });
  const shape = [queries.shape[0], k];
  const [indices, distances] = [new Int32Array(ranked.data), createZeros(shape, 'float64')];
  for (let offset = 0; offset < indices.length; offset++) {
    distances.data[offset] = computeRowDistance(queries, Math.floor(offset / k), references, indices[offset]);
  }
  return { indices: { shape, data: indices }, distances };
}
