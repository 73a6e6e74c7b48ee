import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { createSha256 } from '../internal/index.js';

/** A seeded source of random draws. */
export interface Random {
  /** Uniform in [0, 1). */
  uniform(): number;
  /** Uniform among 0 … bound − 1. */
  integer(bound: number): number;
  /** Standard normal. */
  normal(): number;
  /** 0 … count − 1 in random order. */
  permutation(count: number): Int32Array;
}

/**
 * The random stream identified by a seed and any labels, as in `createRandom(seed, 'dropout', step)`.
 * Streams with different labels are independent, so a resumed or parallel job needs no stored generator state.
 */
export function createRandom(seed: number, ...labels: (string | number)[]): Random {
  const digest = createSha256()
    .update(JSON.stringify([seed, ...labels]))
    .digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  const uniform = (): number => (generator.next() >>> 0) / 2 ** 32;
  const integer = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    uniform,
    integer,
    // Box–Muller; 1 − u keeps the logarithm finite.
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    permutation(count) {
      const order = new Int32Array(count);
      for (let index = 0; index < count; index++) {
        const other = integer(index + 1);
        order[index] = order[other];
        order[other] = index;
      }
      return order;
    },
  };
}
