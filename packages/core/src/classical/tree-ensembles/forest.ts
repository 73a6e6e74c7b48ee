import { createRandom } from '../../random/index.js';
import { sumAtIndices } from '../../linalg/vector-kernels.js';
import type { ForestSettings } from '../settings.js';
import type { WorkerContext } from '../threads/worker-context.js';
import { ClassChannels } from './class-channels.js';
import type { IndexedTree, Leaf } from './ensemble.js';
import { TreeGrower } from './grower.js';
import type { BinnedFeatures } from './histograms.js';
import type { TreeJob } from './job.js';
import { packRows } from './packing.js';

/** Grows a random forest or extra trees. Each worker takes whole trees from a shared counter. */
export function* growForestTrees(
  { settings, targets, classCount, base, seed }: TreeJob<ForestSettings>,
  features: BinnedFeatures,
  worker: WorkerContext,
): Generator<IndexedTree> {
  const { trees, bootstrap, maxFeatures = classCount ? 'sqrt' : 1 } = settings;
  const { featureCount } = features;
  const triedCount = Math.floor(maxFeatures === 'sqrt' ? Math.sqrt(featureCount) : maxFeatures * featureCount);
  const randomThresholds = settings.model === 'extra-trees';
  const grower = new TreeGrower(features, {
    ...settings,
    nodeFeatureFraction: triedCount / featureCount,
    randomThresholds,
  });
  const classes = classCount ? Int32Array.from(targets) : undefined;
  const channels = classes && new ClassChannels(classes, classCount);
  const allRows = Int32Array.from(targets.keys());

  for (let index = worker.nextTaskIndex(); index < trees; index = worker.nextTaskIndex()) {
    const random = createRandom(seed, 'tree', index);
    const weights = new Float64Array(targets.length).fill(bootstrap ? 0 : 1);
    if (bootstrap) for (let draw = 0; draw < weights.length; draw++) weights[random.integer(weights.length)]++;
    const gradients = targets.map((target, row) => (classes ? 0 : weights[row] * (target - base[0])));

    // A leaf holds its mean target or its class fractions, divided by the number of trees so that the sum is a mean.
    const createLeaf = (rows: Int32Array): Leaf => {
      const weight = sumAtIndices(weights, rows);
      if (!classes) return { outputs: [0], values: [sumAtIndices(gradients, rows) / weight / trees] };
      const outputs: number[] = [];
      const values: number[] = [];
      for (let index = 0; index < rows.length; index++) {
        let entry = outputs.indexOf(classes[rows[index]]);
        if (entry < 0) values[(entry = outputs.push(classes[rows[index]]) - 1)] = 0;
        values[entry] += weights[rows[index]];
      }
      return { outputs, values: values.map((sum) => sum / weight / trees) };
    };
    const rows = allRows.filter((row) => weights[row] > 0);
    const packed = classes ? { statistics: weights, weightUnit: 1, gradientUnit: 1 } : packRows(gradients, weights);
    yield [index, grower.grow({ ...packed, rows, classes: channels, targets, random, createLeaf })];
  }
}
