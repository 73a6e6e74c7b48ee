import { isSparse, type Matrix } from '../../array/csr.js';
import { allocateShared, allocateSharedLike } from './shared-memory.js';
import { onParentMessage } from './worker-port.js';

export type OutputData = Float32Array | Float64Array;

/** A function of each row of a matrix, which can run in any thread. */
export interface RowKernel<Model, Output extends OutputData> {
  /** The module `classical/NAME.worker.ts`, which calls `serveRowQueue` with this kernel. */
  workerName: string;
  /** Returns a function that overwrites `output` [rows, width] with the results of some rows. */
  bind(model: Model): (rows: Matrix, output: Output) => void;
}

/** Consecutive rows of a matrix, and the destination of their results. */
export interface RowBlock<Output> {
  rows: Matrix;
  output: Output;
}

/** Enough that a worker still has a block when the main thread returns from computing one of its own. */
const SLOT_COUNT = 4;
/** Indices into `counters`. Each counts blocks, and has one writer. */
const [SUBMITTED, COMPLETED] = [0, 1];
/** The value of `counters[SUBMITTED]` that ends the job. */
const CLOSED = -1;

interface QueueMemory<Output> {
  counters: Int32Array;
  slots: RowBlock<Output>[];
}

/**
 * The main thread's end of a single-producer, single-consumer ring buffer of row blocks. Copying through a few slots
 * that stay in the cache is much faster than copying the whole matrix to newly allocated shared memory.
 */
export class RowQueue<Output extends OutputData> {
  readonly memory: QueueMemory<Output>;
  /** The blocks that were submitted and not yet collected, oldest first, each with the destination of its results. */
  readonly #pending: RowBlock<Output>[] = [];
  #collectedCount: number = 0;

  /** All blocks must have the shape and the output size of `largest`, and no more entries. */
  constructor(largest: RowBlock<Output>) {
    const { rows, output } = largest;
    const allocateRows = (): Matrix => ({
      shape: rows.shape,
      data: allocateShared(Float32Array, rows.data.length),
      ...(isSparse(rows) && {
        rowStarts: allocateShared(Int32Array, rows.rowStarts.length),
        columnIndices: allocateShared(Int32Array, rows.data.length),
      }),
    });
    const slots = Array.from({ length: SLOT_COUNT }, () => ({
      rows: allocateRows(),
      output: allocateSharedLike(output, output.length),
    }));
    this.memory = { counters: allocateShared(Int32Array, 2), slots };
  }

  /** Copies the results of completed blocks to their destinations, which frees their slots. */
  #collect(): void {
    const { counters, slots } = this.memory;
    while (this.#pending.length > 0 && this.#collectedCount < Atomics.load(counters, COMPLETED)) {
      this.#pending.shift()!.output.set(slots[this.#collectedCount++ % SLOT_COUNT].output);
    }
  }

  /** Returns false if no slot is free. */
  trySubmit(block: RowBlock<Output>): boolean {
    this.#collect();
    if (this.#pending.length === SLOT_COUNT) return false;
    const { counters, slots } = this.memory;
    const [source, target] = [block.rows, slots[(this.#collectedCount + this.#pending.length) % SLOT_COUNT].rows];
    target.data.set(source.data);
    if (isSparse(source) && isSparse(target)) {
      target.rowStarts.set(source.rowStarts);
      target.columnIndices.set(source.columnIndices);
    }
    this.#pending.push(block);
    Atomics.add(counters, SUBMITTED, 1);
    Atomics.notify(counters, SUBMITTED);
    return true;
  }

  /** Removes the newest incomplete block, whose results will be ignored. Nothing may be submitted afterward. */
  reclaimNewest(): RowBlock<Output> | undefined {
    this.#collect();
    return this.#pending.pop();
  }

  close(): void {
    Atomics.store(this.memory.counters, SUBMITTED, CLOSED);
    Atomics.notify(this.memory.counters, SUBMITTED);
  }
}

/** The worker's end: for each job, computes the submitted blocks in order until the queue is closed. */
export function serveRowQueue<Model, Output extends OutputData>(kernel: RowKernel<Model, Output>): void {
  onParentMessage<QueueMemory<Output> & { model: Model }>(({ model, counters, slots }) => {
    const computeRows = kernel.bind(model);
    for (let completedCount = 0; ;) {
      const submittedCount = Atomics.load(counters, SUBMITTED);
      if (submittedCount === CLOSED) return;
      if (submittedCount === completedCount) {
        Atomics.wait(counters, SUBMITTED, submittedCount);
      } else {
        const { rows, output } = slots[completedCount % SLOT_COUNT];
        computeRows(rows, output);
        Atomics.store(counters, COMPLETED, ++completedCount);
      }
    }
  });
}
