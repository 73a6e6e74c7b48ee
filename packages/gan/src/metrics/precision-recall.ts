import type { DenseMatrix } from '@kalamos/core/array';
import { tf, type Computation } from '@kalamos/core/engine';
import { parseOptions } from '@kalamos/core/internal';
import {
  centerColumns,
  computeColumnMoments,
  computeSquaredRowNorms,
  findNearestNeighbors,
  ProductContext,
} from '@kalamos/core/linalg';
import { mean } from '@kalamos/core/statistics';
import { z } from 'zod';
import { COMPARISON_OPTIONS, toFeatureMatrices, type ComparisonOptions, type Features } from './features.js';

export interface PrecisionRecall {
  /** Fidelity: the fraction of synthetic rows within the manifold of the real ones. */
  precision: number;
  /** Diversity: the fraction of real rows within the manifold of the synthetic ones. */
  recall: number;
}

const PRECISION_RECALL_OPTIONS = COMPARISON_OPTIONS.extend({ neighbours: z.int().positive().default(3) });

/** For each row a, the maximum over the other rows b of 2 a·b + bias(b). */
const maximizeScore: Computation = ({ rows, others, biases }) => ({
  outputs: { result: tf.max(tf.add(tf.matMul(tf.mul(rows, 2), others, false, true), biases), 1) },
});

/** The fraction of `queries` within some ball around a row of `references` that reaches its k-th nearest neighbor. */
async function computeCoverage(
  queries: DenseMatrix,
  references: DenseMatrix,
  k: number,
  context: ProductContext,
): Promise<number> {
  // Column 0 is each row itself.
  const { distances } = await findNearestNeighbors(references, references, k + 1, context);
  // ‖a − b‖² ≤ radius² exactly if 2 a·b − ‖b‖² + radius² ≥ ‖a‖².
  const biases = Float32Array.from(
    computeSquaredRowNorms(references),
    (norm, row) => distances.data[row * (k + 1) + k] ** 2 - norm,
  );
  const inputs = { rows: queries, others: references, biases: { shape: [biases.length], data: biases } };
  const scores = await context.mapRowBlocks(maximizeScore, inputs);
  return mean(computeSquaredRowNorms(queries).map((norm, row) => Number(scores.data[row] >= norm)));
}

/** Improved precision and recall (Kynkäänniemi et al. 2019). `neighbours` is their k, by default 3. */
export async function precisionRecall(
  real: Features,
  synthetic: Features,
  options?: ComparisonOptions & { neighbours?: number },
): Promise<PrecisionRecall> {
  const { neighbours: k, ...job } = parseOptions('precisionRecall', PRECISION_RECALL_OPTIONS, options);
  const matrices = toFeatureMatrices({ real, synthetic }, k + 1);
  // Centering changes no distance, and avoids cancellation in the subtraction of norms.
  const { means } = computeColumnMoments(matrices[0]);
  const [a, b] = matrices.map((matrix) => centerColumns(matrix, means));
  using context = new ProductContext(job);
  return { precision: await computeCoverage(b, a, k, context), recall: await computeCoverage(a, b, k, context) };
}
