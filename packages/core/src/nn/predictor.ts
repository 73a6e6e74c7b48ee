import { z } from 'zod';
import { countElements, createZeros, sliceRows } from '../array/index.js';
import { checkArrays, getDType, toArrays, type ArrayInputs, type Arrays } from '../engine/arrays.js';
import { createEngine, ENGINE_OPTION, type EngineOption } from '../engine/engine.js';
import type { Computation, Session, Tensors } from '../engine/index.js';
import { KalamosError } from '../error.js';
import {
  delegateDispose,
  JOB_OPTIONS,
  mapValues,
  parseOptions,
  type DisposableResource,
  type OptionsShape,
} from '../internal/index.js';
import type { StoredTensor } from '../io/model-file/index.js';
import { createScope, type Network } from './scope.js';

export interface RunOptions {
  /**
   * Runs this many rows at a time. Every input and output must then have one row for each example. Default: the inputs
   * are one batch.
   */
  batchSize?: number;
  /** Checked before each batch. */
  signal?: AbortSignal;
}

/** Runs a network in inference mode. It is traced once for each function and input signature. */
export type RunNetwork = (network: Network, inputs: ArrayInputs, options?: RunOptions) => Promise<Arrays>;

/** Trained weights, ready to run. */
export interface Predictor extends DisposableResource {
  /** Runs any network that uses these weights: the model itself, a part of it, or its gradient by the input. */
  run: RunNetwork;
}

const PREDICTOR_OPTIONS = z.strictObject(ENGINE_OPTION);
const RUN_OPTIONS = z.strictObject({
  batchSize: z.int().positive().optional(),
  signal: JOB_OPTIONS.signal,
} satisfies OptionsShape<RunOptions>);

export async function createPredictor(
  weights: Record<string, StoredTensor>,
  options?: EngineOption,
): Promise<Predictor> {
  const { engine = await createEngine() } = parseOptions('createPredictor', PREDICTOR_OPTIONS, options);
  const session = engine.open(checkArrays(weights), { frozen: true });
  return { run: createNetworkRunner(session), ...delegateDispose(session) };
}

/** `selectWeights` maps the session's state to the weights that networks read. */
export function createNetworkRunner(
  session: Session,
  selectWeights: (state: Tensors) => Tensors = (state) => state,
): RunNetwork {
  // A session caches compiled graphs by the identity of the computation.
  const computations = new WeakMap<Network, Computation>();
  const run: RunNetwork = async (network, inputs, options) => {
    const { batchSize, signal } = parseOptions('predictor.run', RUN_OPTIONS, options);
    if (batchSize) return runInBatches(run, network, inputs, { batchSize, signal });
    signal?.throwIfAborted();
    const computation = computations.getOrInsertComputed(network, () => (tensors, state) => ({
      outputs: network(createScope(selectWeights(state)), tensors),
    }));
    return session.run(computation, inputs);
  };
  return run;
}

/**
 * Runs a network whose inputs and outputs all have one row for each example, `batchSize` (default 32) rows at a time.
 * The last batch is padded to a power of two, so that few shapes are compiled.
 */
export async function runInBatches(
  run: RunNetwork,
  network: Network,
  inputs: ArrayInputs,
  options?: RunOptions,
): Promise<Arrays> {
  const { batchSize = 32, signal } = parseOptions('runInBatches', RUN_OPTIONS, options);
  const arrays = toArrays(inputs);
  const rowCounts = [...new Set(Object.values(arrays).map(({ shape }) => shape[0]))];
  if (rowCounts.length !== 1 || !rowCounts[0]) {
    throw new KalamosError(
      'INVALID_INPUT',
      `The inputs have ${rowCounts.join(' and ')} rows; expected one count above 0.`,
    );
  }
  const [rowCount] = rowCounts;
  const results: Arrays = {};
  for (let start = 0; start < rowCount; start += batchSize) {
    signal?.throwIfAborted();
    const size = Math.min(batchSize, rowCount - start);
    const paddedSize = Math.min(batchSize, 2 ** Math.ceil(Math.log2(size)));
    const batch = mapValues(arrays, (array) => {
      const rows = sliceRows(array, start, start + size);
      if (size === paddedSize) return rows;
      const padded = createZeros(array.shape.with(0, paddedSize), getDType(array));
      padded.data.set(rows.data);
      return padded;
    });
    for (const [name, output] of Object.entries(await run(network, batch))) {
      results[name] ??= createZeros(output.shape.with(0, rowCount), getDType(output));
      results[name].data.set(sliceRows(output, 0, size).data, start * countElements(output.shape.slice(1)));
    }
  }
  return results;
}
