import { isSparse, type Matrix } from '../../array/index.js';
import { yieldToEventLoop } from '../../internal/index.js';
import { mean } from '../../statistics/index.js';
import type { TrainingOptions } from '../options.js';
import { allocateSynchronizationMemory, WorkerContext } from '../threads/worker-context.js';
import { getCoreCount } from '../threads/workers.js';
import { listBoostedOutputs } from './boosting.js';
import { allocateBins, countBlocks } from './dense-features.js';
import { concatenateTrees, type IndexedTree, type Tree, type TreeEnsemble } from './ensemble.js';
import { growTrees } from './grow-trees.js';
import { isBoosting, type TreeJob } from './job.js';
import { growTreesInWorkers } from './parallel-training.js';

type EnsembleTask = Omit<TreeJob, 'base' | 'seed' | 'bins'>;

/** With fewer stored entries × trees, a job finishes before workers would have started. */
const MIN_PARALLEL_WORK = 2e6;

/**
 * The number of threads that repay a barrier at every node. They partition the features, but each reads all rows, which
 * is most of the work for a sparse matrix unless it is very large or wide.
 */
function countBoostingThreads(matrix: Matrix): number {
  const [columnCount, entryCount] = [matrix.shape[1], matrix.data.length];
  const denseLimit = Math.min(countBlocks(columnCount), entryCount / 1e5);
  return Math.ceil(isSparse(matrix) ? Math.min(denseLimit, entryCount / 1e6 + columnCount / 1e4) : denseLimit);
}

/** The mean target. For classes, the log priors in boosting, and zeros in a forest. */
function computeBaseOutputs({ targets, classCount, settings }: EnsembleTask): Float64Array {
  if (classCount === 0) return Float64Array.of(mean(targets));
  const counts = new Float64Array(classCount);
  if (!isBoosting(settings)) return counts;
  for (const target of targets) counts[target]++;
  return counts.map((count) => Math.log(count / targets.length));
}

export async function trainTrees(
  task: EnsembleTask,
  { seed = 0, signal, onProgress, threads }: TrainingOptions,
): Promise<{ trees: Tree[]; base: Float64Array }> {
  signal?.throwIfAborted();
  const { matrix, settings } = task;
  const job = {
    ...task,
    seed,
    base: computeBaseOutputs(task),
    bins: isSparse(matrix) ? undefined : allocateBins(matrix),
  };
  const total = settings.trees * (isBoosting(settings) ? listBoostedOutputs(task.classCount).length : 1);
  const usefulThreads = isBoosting(settings) ? countBoostingThreads(matrix) : total;
  const threadCount =
    threads ?? (matrix.data.length * total < MIN_PARALLEL_WORK ? 1 : Math.min(getCoreCount(), usefulThreads));

  const trees = new Array<Tree>(total);
  let done = 0;
  const onTree = ([index, tree]: IndexedTree): void => {
    trees[index] = tree;
    done++;
    onProgress?.({ stage: settings.model, done, total });
  };
  if (threadCount > 1) {
    await growTreesInWorkers(job, threadCount, onTree, signal);
  } else {
    for (const tree of growTrees(job, new WorkerContext(0, allocateSynchronizationMemory(1)))) {
      onTree(tree);
      await yieldToEventLoop({ signal });
    }
  }
  return { trees, base: job.base };
}

export async function trainEnsemble(task: EnsembleTask, options: TrainingOptions): Promise<TreeEnsemble> {
  const { trees, base } = await trainTrees(task, options);
  return concatenateTrees(trees, base, task.matrix.shape[1]);
}
