import type { Random } from '../random/index.js';

/** Fills a new weight, which starts as zeros. */
export type Initializer = (values: Float32Array, random: Random) => void;

export function createConstantInitializer(value: number): Initializer {
  return (values) => void values.fill(value);
}

/** Uniform in ±bound. */
export function createUniformInitializer(bound: number): Initializer {
  return (values, random) => {
    for (let index = 0; index < values.length; index++) values[index] = (2 * random.uniform() - 1) * bound;
  };
}

export function createNormalInitializer(standardDeviation: number): Initializer {
  return (values, random) => {
    for (let index = 0; index < values.length; index++) values[index] = random.normal() * standardDeviation;
  };
}
