import { isSparse } from '../../array/csr.js';
import type { WorkerContext } from '../threads/worker-context.js';
import { growBoostedTrees } from './boosting.js';
import { countBlocks, DenseFeatures, fillBins } from './dense-features.js';
import type { IndexedTree } from './ensemble.js';
import { growForestTrees } from './forest.js';
import type { BinnedFeatures } from './histograms.js';
import { isBoosting, type TreeJob } from './job.js';
import { SparseFeatures } from './sparse-features.js';

/** Boosting is feature-parallel: each worker searches some features. In a forest each worker searches all. */
function binFeatures({ matrix, bins, settings }: TreeJob, worker: WorkerContext): BinnedFeatures {
  const isFeatureParallel = isBoosting(settings);
  if (isSparse(matrix)) {
    return new SparseFeatures(matrix, (feature) => !isFeatureParallel || feature % worker.workerCount === worker.rank);
  }
  const blockCount = countBlocks(matrix.shape[1]);
  fillBins(matrix, bins!, worker.getRange(blockCount));
  worker.allGather();
  return new DenseFeatures(matrix, bins!, isFeatureParallel ? worker.getRange(blockCount) : [0, blockCount]);
}

/** Runs one worker's part of a job. */
export function growTrees(job: TreeJob, worker: WorkerContext): Generator<IndexedTree> {
  const { settings } = job;
  const features = binFeatures(job, worker);
  return isBoosting(settings)
    ? growBoostedTrees({ ...job, settings }, features, worker)
    : growForestTrees({ ...job, settings }, features, worker);
}
