import type { JobOptions, Progress } from './options.js';

/** Reports progress, lets timers and I/O callbacks run, and throws if the job has been aborted. */
export async function yieldToEventLoop({ signal, onProgress }: JobOptions = {}, progress?: Progress): Promise<void> {
  if (progress) onProgress?.(progress);
  await new Promise((resolve) => setImmediate(resolve));
  signal?.throwIfAborted();
}

/** Time slicing for loops of many short iterations: `if (scheduler.shouldYield()) await scheduler.yield(progress)`. */
export interface Scheduler {
  shouldYield(): boolean;
  /** Calls `yieldToEventLoop` and starts the next time slice. */
  yield(progress?: Progress): Promise<void>;
}

const TIME_SLICE_MS = 50;

export function createScheduler(job: JobOptions): Scheduler {
  let sliceStart = performance.now();
  return {
    shouldYield: () => performance.now() - sliceStart > TIME_SLICE_MS,
    async yield(progress) {
      await yieldToEventLoop(job, progress);
      sliceStart = performance.now();
    },
  };
}
