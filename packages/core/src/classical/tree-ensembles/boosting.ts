import { softmaxRows } from '../../array/softmax.js';
import { softThreshold, sumAtIndices } from '../../linalg/vector-kernels.js';
import { createRandom } from '../../random/index.js';
import type { BoostingSettings } from '../settings.js';
import type { WorkerContext } from '../threads/worker-context.js';
import type { IndexedTree, Leaf } from './ensemble.js';
import { TreeGrower } from './grower.js';
import type { BinnedFeatures } from './histograms.js';
import type { TreeJob } from './job.js';
import { packRows } from './packing.js';
import { isBetterSplit, type ScoredSplit } from './split-search.js';

/** XGBoost's lower bounds on a split's gain and on a row's hessian. */
const [MIN_GAIN, MIN_HESSIAN] = [1e-6, 1e-16];

/** The outputs that get a tree in each round. With two classes the first logit is constant, as in binary logistic loss. */
export const listBoostedOutputs = (classCount: number): number[] =>
  classCount === 2 ? [1] : Array.from({ length: classCount || 1 }, (_, output) => output);

function reduceBestSplit(
  worker: WorkerContext,
  { score, feature, bin, threshold }: ScoredSplit,
  salt: number,
): ScoredSplit {
  return worker
    .allGather([score, feature, bin, threshold])
    .map(([score, feature, bin, threshold]) => ({ score, feature: feature | 0, bin: bin | 0, threshold }))
    .reduce((best, split) => (isBetterSplit(split.score, split.feature, best, salt) ? split : best));
}

/**
 * Second-order gradient boosting on squared error or cross-entropy. Every worker grows every tree: it searches its own
 * features, and an all-gather selects each split. The worker of rank 0 yields the trees.
 */
export function* growBoostedTrees(
  { settings, targets, classCount, base, seed }: TreeJob<BoostingSettings>,
  features: BinnedFeatures,
  worker: WorkerContext,
): Generator<IndexedTree> {
  const { learningRate, l1, l2, featureFraction } = settings;
  const grower = new TreeGrower(features, {
    ...settings,
    minGain: Math.max(settings.minGain, settings.model === 'xgboost' ? MIN_GAIN : 0),
    reduceSplits: worker.workerCount > 1 ? (split, salt) => reduceBestSplit(worker, split, salt) : undefined,
  });
  // XGBoost and LightGBM scale the diagonal of the softmax hessian differently.
  const hessianScale = classCount === 2 ? 1 : settings.model === 'xgboost' ? 2 : classCount / (classCount - 1);
  const outputCount = base.length;
  const scores = new Float64Array(targets.length * outputCount).map((_, offset) => base[offset % outputCount]);
  // Gradients are negated, so that they point toward the targets.
  const gradients = new Float64Array(targets.length);
  const hessians = new Float64Array(targets.length).fill(1);
  const rows = new Int32Array(targets.length);

  const fillGradients = (predictions: Float64Array, output: number): void => {
    for (let row = 0; row < rows.length; row++) {
      const prediction = predictions[row * outputCount + output];
      rows[row] = row;
      gradients[row] = (classCount ? Number(targets[row] === output) : targets[row]) - prediction;
      if (classCount) hessians[row] = Math.max(MIN_HESSIAN, hessianScale * prediction * (1 - prediction));
    }
  };

  for (let round = 0, index = 0; round < settings.trees; round++) {
    const predictions = classCount ? softmaxRows({ shape: [targets.length, outputCount], data: scores }).data : scores;
    for (const output of listBoostedOutputs(classCount)) {
      fillGradients(predictions, output);
      const random = createRandom(seed, 'tree', index);
      const allowedCount = Math.max(1, Math.floor(featureFraction * features.featureCount));
      const featureMask = Uint8Array.from(random.permutation(features.featureCount), (rank) =>
        Number(rank < allowedCount),
      );

      const createLeaf = (leafRows: Int32Array): Leaf => {
        const gradient = sumAtIndices(gradients, leafRows);
        const hessian = classCount ? sumAtIndices(hessians, leafRows) : leafRows.length;
        const hasMinWeight = hessian >= settings.minChildWeight || leafRows.length < rows.length;
        const value = hasMinWeight ? Math.fround((learningRate * softThreshold(gradient, l1)) / (hessian + l2)) : 0;
        for (let position = 0; position < leafRows.length; position++) {
          scores[leafRows[position] * outputCount + output] += value;
        }
        return { outputs: [output], values: [value] };
      };
      const tree = grower.grow({ ...packRows(gradients, hessians), rows, random, featureMask, createLeaf });
      if (worker.rank === 0) yield [index, tree];
      index++;
    }
  }
}
