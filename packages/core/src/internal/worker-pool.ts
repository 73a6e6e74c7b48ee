/** Worker threads that all run one function. Declare it with `await using`. */
export interface WorkerPool<Task, Result> extends AsyncDisposable {
  run(task: Task): Promise<Result>;
}

/**
 * Starts `threadCount` workers on the module at `path`, whose default export maps a task to its result. The module
 * receives `workerData` from `getWorkerData()`.
 */
export async function createWorkerPool<Task, Result>(
  path: string,
  { threadCount, workerData }: { threadCount: number; workerData?: unknown },
): Promise<WorkerPool<Task, Result>> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: path,
    minThreads: threadCount,
    maxThreads: threadCount,
    // Queued tasks keep a worker busy while the main thread computes.
    concurrentTasksPerWorker: 4,
    // The host's flags, such as --input-type, do not apply to the worker module.
    execArgv: [],
    workerData,
  });
  return { run: (task) => pool.run(task) as Promise<Result>, [Symbol.asyncDispose]: () => pool.destroy() };
}

/** Inside a worker of a pool, the `workerData` that the pool was created with. */
export function getWorkerData<Data>(): Data {
  // Tinypool puts its own settings first.
  return (process.getBuiltinModule('node:worker_threads').workerData as [unknown, Data])[1];
}
