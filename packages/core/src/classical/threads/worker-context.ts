import { allocateShared } from './shared-memory.js';

/** The maximum number of values that one worker can pass to `allGather`. */
const MAX_VALUES = 4;
/** Indices into `counters`. */
const [ARRIVAL_COUNT, GENERATION, NEXT_TASK] = [0, 1, 2];

export interface SynchronizationMemory {
  counters: Int32Array;
  /** [2, workers, MAX_VALUES]. Generations alternate halves, so that a fast worker cannot overwrite unread values. */
  sharedBuffer: Float64Array;
}

export function allocateSynchronizationMemory(workerCount: number): SynchronizationMemory {
  return {
    counters: allocateShared(Int32Array, 3),
    sharedBuffer: allocateShared(Float64Array, 2 * workerCount * MAX_VALUES),
  };
}

/** One of several workers that run the same program on shared memory, in the manner of an MPI process. */
export class WorkerContext {
  readonly workerCount: number;

  constructor(
    readonly rank: number,
    private readonly memory: SynchronizationMemory,
  ) {
    this.workerCount = memory.sharedBuffer.length / (2 * MAX_VALUES);
  }

  /** This worker's part [start, end) of an even partition of 0 … count − 1. */
  getRange(count: number): [number, number] {
    const { rank, workerCount } = this;
    return [Math.floor((count * rank) / workerCount), Math.floor((count * (rank + 1)) / workerCount)];
  }

  /** Returns 0, 1, 2, …, each to only one of the workers. */
  nextTaskIndex(): number {
    return Atomics.add(this.memory.counters, NEXT_TASK, 1);
  }

  /** Blocks until every worker has called it, and returns the values of each. With no values it is a barrier. */
  allGather(values: readonly number[] = []): Float64Array[] {
    const { counters, sharedBuffer } = this.memory;
    const { workerCount } = this;
    const generation = Atomics.load(counters, GENERATION);
    const getOffset = (rank: number): number => ((generation & 1) * workerCount + rank) * MAX_VALUES;
    sharedBuffer.set(values, getOffset(this.rank));
    if (Atomics.add(counters, ARRIVAL_COUNT, 1) === workerCount - 1) {
      Atomics.store(counters, ARRIVAL_COUNT, 0);
      Atomics.add(counters, GENERATION, 1);
      Atomics.notify(counters, GENERATION);
    }
    while (Atomics.load(counters, GENERATION) === generation) Atomics.wait(counters, GENERATION, generation);
    return Array.from({ length: workerCount }, (_, rank) =>
      sharedBuffer.subarray(getOffset(rank), getOffset(rank) + values.length),
    );
  }
}
