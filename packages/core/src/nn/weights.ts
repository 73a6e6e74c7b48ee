import { countElements } from '../array/index.js';
import { toArrays, type ArrayInputs, type Arrays } from '../engine/arrays.js';
import { createPlaceholders, getSignature } from '../engine/ir/graph.js';
import { trace } from '../engine/tracing/trace.js';
import type { Tensors } from '../engine/index.js';
import { createRandom } from '../random/index.js';
import { Scope, ParameterUsage, type Parameter } from './scope.js';

export type ModelFunction = (scope: Scope, inputs: Tensors) => unknown;

/** The weights and statistics that a network reads when it trains on inputs of these shapes. It is only traced. */
export function listParameters(network: ModelFunction, inputs: ArrayInputs): Parameter[] {
  const usage = new ParameterUsage();
  trace(() => {
    const scope = new Scope(
      true,
      ({ name, shape }) => createPlaceholders('state', { [name]: { shape, dtype: 'float32' } })[name],
      usage,
    );
    network(scope, createPlaceholders('input', getSignature(toArrays(inputs))));
  });
  return [...usage.parameters.values()];
}

/** A network's initial weights. Each depends on the seed and its own name alone. */
export function initializeWeights(
  network: ModelFunction,
  inputs: ArrayInputs,
  { seed = 0 }: { seed?: number } = {},
): Arrays {
  return Object.fromEntries(
    listParameters(network, inputs).map(({ name, shape, initializer }) => {
      const data = new Float32Array(countElements(shape));
      initializer(data, createRandom(seed, 'weights', name));
      return [name, { shape, data }];
    }),
  );
}
