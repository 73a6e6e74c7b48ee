import { LRUCache } from 'lru-cache';
import type { NumericArray } from '../array/index.js';
import { KalamosError } from '../error.js';
import type { Random } from '../random/index.js';
import { toArrays, type ArrayInputs, type Arrays } from './arrays.js';
import type { Backend, DeviceState, Program, StateOptions } from './backend.js';
import { findIndexBounds, getSignature, type Computation, type Signature } from './ir/graph.js';
import { hasOp, type Node } from './ir/node.js';
import { traceComputation } from './tracing/trace-computation.js';

/** The number of pairs of a computation and an input signature that stay compiled. */
const MAX_PROGRAMS = 16;

interface CompiledComputation {
  program: Program;
  indexBounds: Map<string, number>;
}

/** A state, such as a model's weights, and the computations that run on it. Calls run in the order they are made. */
export class Session {
  readonly #state: DeviceState;
  readonly #signature: Signature;
  readonly #options: StateOptions;
  readonly #computationIds: WeakMap<Computation, number> = new WeakMap();
  readonly #cache: LRUCache<string, CompiledComputation> = new LRUCache({
    max: MAX_PROGRAMS,
    dispose: ({ program }) => void program.release(),
  });
  #nextComputationId: number = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #isDisposed: boolean = false;

  constructor(backend: Backend, state: ArrayInputs, options: StateOptions) {
    const arrays = toArrays(state);
    this.#signature = getSignature(arrays);
    this.#state = backend.createState(arrays, options);
    this.#options = options;
  }

  /**
   * Runs a computation, applies its updates to the state and returns its outputs. It is traced once for each input
   * signature, so reuse the same function, and pass whatever changes between runs as an input.
   */
  run(computation: Computation, inputs: ArrayInputs = {}, { random }: { random?: Random } = {}): Promise<Arrays> {
    return this.#enqueue(async () => {
      const arrays = toArrays(inputs);
      const { program, indexBounds } = await this.#compile(computation, getSignature(arrays));
      for (const [name, bound] of indexBounds) assertIndices(name, arrays[name], bound);
      this.#options.statistics.runCount++;
      this.#options.statistics.operatorCount += program.operatorCount;
      return program.run((node) =>
        hasOp(node, 'draw') ? sampleDraw(node, random) : arrays[(node as Node<'input'>).attributes.name],
      );
    });
  }

  /** Returns a copy of the named arrays of the state; by default, of all of them. */
  read(names: readonly string[] = Object.keys(this.#signature)): Promise<Arrays> {
    return this.#enqueue(async () => {
      const arrays: Arrays = {};
      for (const name of names) {
        if (!this.#signature[name]) throw new KalamosError('INVALID_INPUT', `The state has no array named ${name}.`);
        arrays[name] = await this.#state.read(name);
      }
      return arrays;
    });
  }

  /** Frees the native memory, after the calls already made have finished. */
  dispose(): void {
    if (this.#isDisposed) return;
    void this.#enqueue(() => {
      this.#cache.clear();
      this.#state.dispose();
    });
    this.#isDisposed = true;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    if (this.#isDisposed) return Promise.reject(new KalamosError('DISPOSED', 'This model has been disposed.'));
    const result = this.#queue.then(task);
    this.#queue = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  async #compile(computation: Computation, inputs: Signature): Promise<CompiledComputation> {
    const id = this.#computationIds.getOrInsertComputed(computation, () => this.#nextComputationId++);
    const key = JSON.stringify([id, inputs]);
    let compiled = this.#cache.get(key);
    if (!compiled) {
      const graph = traceComputation(computation, inputs, this.#signature);
      if (this.#options.frozen && Object.keys(graph.updates).length > 0) {
        throw new KalamosError('INVALID_OPTION', 'A computation cannot update a frozen state.');
      }
      compiled = { program: await this.#state.compile(graph), indexBounds: findIndexBounds(graph) };
      this.#cache.set(key, compiled);
    }
    return compiled;
  }
}

/** GPU kernels do not check their indices, and would return an arbitrary row. */
function assertIndices(name: string, { data }: NumericArray, bound: number): void {
  for (let offset = 0; offset < data.length; offset++) {
    if (data[offset] >= 0 && data[offset] < bound) continue;
    throw new KalamosError('INVALID_INPUT', `${name}[${offset}] is ${data[offset]}; expected an index below ${bound}.`);
  }
}

/** Every backend requests the draws in the order in which they were traced, so a seed gives the same draws on all. */
function sampleDraw({ attributes, shape, size }: Node<'draw'>, random: Random | undefined): NumericArray {
  if (!random) throw new KalamosError('INVALID_OPTION', 'This computation draws random numbers: pass { random }.');
  const data = new Float32Array(size);
  if (attributes.distribution === 'uniform') {
    // 24 bits, since a finer value could round up to 1 in float32.
    for (let index = 0; index < size; index++) data[index] = Math.floor(random.uniform() * 2 ** 24) / 2 ** 24;
  } else {
    for (let index = 0; index < size; index++) data[index] = random.normal();
  }
  return { shape, data };
}
