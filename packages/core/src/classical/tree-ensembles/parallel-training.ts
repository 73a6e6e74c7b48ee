import { range } from '../../internal/index.js';
import { copyToShared } from '../threads/shared-memory.js';
import { allocateSynchronizationMemory, type SynchronizationMemory } from '../threads/worker-context.js';
import { acquireWorker, receiveMessages, releaseWorker, type Worker } from '../threads/workers.js';
import type { IndexedTree } from './ensemble.js';
import type { TreeJob } from './job.js';

/** The message that starts a worker. It replies with one `IndexedTree` per message, and finally with null. */
export interface TrainingRequest {
  job: TreeJob;
  rank: number;
  memory: SynchronizationMemory;
}

const WORKER_NAME = 'tree-ensembles/train';

/** Calls `onTree` with each tree as it arrives. */
export async function growTreesInWorkers(
  job: TreeJob,
  workerCount: number,
  onTree: (tree: IndexedTree) => void,
  signal?: AbortSignal,
): Promise<void> {
  const sharedJob = { ...job, matrix: { ...job.matrix, data: copyToShared(job.matrix.data) } };
  const memory = allocateSynchronizationMemory(workerCount);
  const workers = range(workerCount).map(() => acquireWorker(WORKER_NAME));
  let termination: Promise<unknown> | undefined;
  const terminateAll = (): void => void (termination ??= Promise.all(workers.map((worker) => worker.terminate())));
  async function runWorker(worker: Worker, rank: number): Promise<void> {
    worker.postMessage({ job: sharedJob, rank, memory } satisfies TrainingRequest);
    for await (const [tree] of receiveMessages<IndexedTree | null>(worker)) {
      if (tree === null || termination) return;
      onTree(tree);
    }
  }
  signal?.addEventListener('abort', terminateAll);
  try {
    await Promise.all(workers.map(runWorker));
    signal?.throwIfAborted();
    for (const worker of workers) releaseWorker(WORKER_NAME, worker);
  } catch (error) {
    // The other workers may be blocked at a barrier.
    terminateAll();
    await termination;
    throw error;
  } finally {
    signal?.removeEventListener('abort', terminateAll);
  }
}
