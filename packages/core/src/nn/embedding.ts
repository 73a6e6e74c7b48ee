import { KalamosError } from '../error.js';
import { tf, type NumericArray, type Tensor } from '../engine/index.js';
import { createNormalInitializer, type Initializer } from './initializers.js';
import type { Scope } from './scope.js';

export interface EmbeddingOptions {
  /** Ids run from 0 to count − 1. */
  count: number;
  units: number;
  /** Default: standard normal. */
  initializer?: Initializer;
}

/** ids [...] → [..., units], for small tables: training updates the whole table. */
export function embedding(scope: Scope, ids: Tensor, { count, units, initializer }: EmbeddingOptions): Tensor {
  return tf.gather(scope.weight('table', [count, units], initializer ?? createNormalInitializer(1)), ids);
}

/** One sparse example: its features' ids and their weights (default 1). */
export interface Bag {
  ids: ArrayLike<number>;
  weights?: ArrayLike<number>;
}

/** A batch of bags: the distinct ids [distinct] that occur in it, and each bag's weight on them [batch, distinct]. */
export interface PackedBags<Values> {
  ids: Values;
  weights: Values;
}

/**
 * Σ weight · table[id] for each bag: [batch, units]. Training updates only the rows that the batch touches. The table
 * has `count + 1` rows; the last is for padding, and never counts.
 */
export function embeddingBag(scope: Scope, bags: PackedBags<Tensor>, options: EmbeddingOptions): Tensor {
  const { count, units, initializer = createNormalInitializer(1) } = options;
  return tf.matMul(bags.weights, scope.rows('table', [count + 1, units], initializer, bags.ids));
}

/**
 * The inputs of `embeddingBag`. Their size grows with the square of the batch, so keep to some hundreds of bags in
 * training and some dozens in prediction. The ids are padded to one of a few lengths, so that few shapes are compiled.
 */
export function packBags(bags: readonly Bag[], count: number): PackedBags<NumericArray> {
  const columnById = new Int32Array(count); // 1 + the id's column, or 0 if it is not in the batch
  const uniqueIds: number[] = [];
  for (const { ids } of bags) {
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      if (!(id >= 0 && id < count)) throw new KalamosError('INVALID_INPUT', `Id ${id} is not in 0 … ${count - 1}.`);
      columnById[id] ||= uniqueIds.push(id);
    }
  }
  const width = getPaddedLength(uniqueIds.length);
  const paddedIds = new Int32Array(width).fill(count);
  paddedIds.set(uniqueIds);
  const matrix = new Float32Array(bags.length * width);
  bags.forEach(({ ids, weights }, row) => {
    for (let index = 0; index < ids.length; index++) {
      matrix[row * width + columnById[ids[index]] - 1] += weights ? weights[index] : 1;
    }
  });
  return { ids: { shape: [width], data: paddedIds }, weights: { shape: [bags.length, width], data: matrix } };
}

/** A multiple of 256 and, for longer lists, one of four lengths between consecutive powers of two. */
function getPaddedLength(length: number): number {
  const unit = Math.max(256, 2 ** (Math.floor(Math.log2(length)) - 2));
  return Math.max(1, Math.ceil(length / unit)) * unit;
}
