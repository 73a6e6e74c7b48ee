import { toArrays, type ArrayInputs, type Arrays } from '../engine/arrays.js';
import { createRandom, type Random } from '../random/index.js';

/**
 * Returns the inputs for the examples at `indices`. Draw any augmentation from `random`, which is seeded for this step.
 * The next batch is prefetched while this one trains, so return new arrays each time.
 */
export type BatchMaker = (
  indices: Int32Array,
  random: Random,
  position: { epoch: number; step: number },
) => ArrayInputs | Promise<ArrayInputs>;

export interface Batch {
  inputs: Arrays;
  size: number;
}

interface Batches {
  countPerEpoch: number;
  get(step: number): Promise<Batch>;
}

/** Each epoch visits every example once, in an order that depends on the seed and the epoch alone. */
export function createShuffledBatches(
  makeBatch: BatchMaker,
  exampleCount: number,
  batchSize: number,
  seed: number,
): Batches {
  // A last batch of one example is merged with the previous one, since batch statistics need two.
  const hasSingletonBatch = batchSize > 1 && exampleCount > batchSize && exampleCount % batchSize === 1;
  const countPerEpoch = Math.ceil(exampleCount / batchSize) - Number(hasSingletonBatch);
  let shuffled: { epoch: number; order: Int32Array } | undefined;
  return {
    countPerEpoch,
    async get(step) {
      const [epoch, batchIndex] = [Math.floor(step / countPerEpoch), step % countPerEpoch];
      if (shuffled?.epoch !== epoch) {
        shuffled = { epoch, order: createRandom(seed, 'order', epoch).permutation(exampleCount) };
      }
      const end = batchIndex === countPerEpoch - 1 ? exampleCount : (batchIndex + 1) * batchSize;
      const indices = shuffled.order.slice(batchIndex * batchSize, end);
      const inputs = await makeBatch(indices, createRandom(seed, 'batch', step), { epoch, step });
      return { inputs: toArrays(inputs), size: indices.length };
    },
  };
}
