import { sliceRows, type Matrix, type NumericArray } from '../../array/index.js';
import { createScheduler, range } from '../../internal/index.js';
import { RowQueue, type OutputData, type RowBlock, type RowKernel } from './row-queue.js';
import { acquireWorker, getCoreCount, releaseWorker } from './workers.js';

/** By default, each thread must have at least this much work. */
const MIN_NANOSECONDS_PER_THREAD = 4e6;
/** The main thread cannot copy blocks fast enough for more. */
const MAX_DEFAULT_THREADS = 8;

/** Writes the results of all rows to `output`. `nanoseconds` estimates how long that takes on one core. */
export type RowMapper<Output extends OutputData> = (
  matrix: Matrix,
  output: NumericArray<Output>,
  nanoseconds: number,
) => Promise<void>;

function chooseThreadCount(nanoseconds: number): number {
  const usefulThreads = Math.min(Math.floor(nanoseconds / MIN_NANOSECONDS_PER_THREAD), MAX_DEFAULT_THREADS);
  return usefulThreads > 1 ? Math.min(usefulThreads, getCoreCount()) : 1;
}

/**
 * Applies a kernel to blocks of rows on `threads` threads, of which the main thread is one. It computes a block whenever
 * the workers' queues are full, and finally any block that a worker has not returned. It therefore never waits, and a
 * worker that starts late or fails costs only speed.
 */
export function createRowMapper<Model, Output extends OutputData>(
  kernel: RowKernel<Model, Output>,
  model: Model,
  { threads, blockRows }: { threads?: number; blockRows: number },
): RowMapper<Output> {
  const computeRows = kernel.bind(model);
  return async (matrix, output, nanoseconds) => {
    const [rowCount] = matrix.shape;
    const blocks = range(Math.ceil(rowCount / blockRows)).map((index): RowBlock<Output> => {
      const [start, end] = [index * blockRows, Math.min(rowCount, (index + 1) * blockRows)];
      return { rows: sliceRows(matrix, start, end), output: sliceRows(output, start, end).data };
    });
    // A queue's slots have a fixed shape, so only full blocks can be submitted.
    const fullBlocks = blocks.splice(0, Math.floor(rowCount / blockRows));
    const threadCount = Math.min(threads ?? chooseThreadCount(nanoseconds), fullBlocks.length);

    const queues: RowQueue<Output>[] = [];
    using cleanup = new DisposableStack();
    for (let thread = 1; thread < threadCount; thread++) {
      const queue = new RowQueue(fullBlocks.reduce((a, b) => (b.rows.data.length > a.rows.data.length ? b : a)));
      const worker = cleanup.adopt(acquireWorker(kernel.workerName), (acquired) => {
        queue.close();
        releaseWorker(kernel.workerName, acquired);
      });
      worker.postMessage({ model, ...queue.memory });
      queues.push(queue);
    }

    const scheduler = createScheduler({});
    for (const block of fullBlocks) {
      if (!queues.some((queue) => queue.trySubmit(block))) computeRows(block.rows, block.output);
      if (scheduler.shouldYield()) await scheduler.yield();
    }
    for (const block of blocks) computeRows(block.rows, block.output);
    for (const queue of queues) {
      // The worker continues from the oldest pending block, and this thread from the newest.
      for (let block = queue.reclaimNewest(); block; block = queue.reclaimNewest())
        computeRows(block.rows, block.output);
    }
  };
}
