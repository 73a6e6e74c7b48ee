import type { NumericArray } from '../array/index.js';
import type { Arrays } from './arrays.js';
import type { Graph } from './ir/graph.js';
import type { Node } from './ir/node.js';

export type BackendName = 'onnx' | 'tensorflow' | 'wasm';
export type Device = 'cpu' | 'cuda' | 'webgpu';

/** Running totals over all the models that use an engine. */
export interface EngineStatistics {
  /** Training steps and prediction batches. */
  runCount: number;
  /** Operators that those runs submitted, before the backend's own fusion. */
  operatorCount: number;
  /** Bytes copied to a GPU, not counting the constants of a graph, which are copied once when it is compiled. */
  uploadedBytes: number;
  /** Bytes copied from a GPU. */
  downloadedBytes: number;
  /** Graphs compiled for a GPU in which ONNX Runtime assigned some operator to the CPU. */
  cpuFallbackCount: number;
}

export function createStatistics(): EngineStatistics {
  return { runCount: 0, operatorCount: 0, uploadedBytes: 0, downloadedBytes: 0, cpuFallbackCount: 0 };
}

export interface StateOptions {
  /** A frozen state is never updated, so its arrays need not be copied. */
  frozen: boolean;
  statistics: EngineStatistics;
}

/** What the engine requires of a backend. */
export interface Backend {
  name: BackendName;
  device: Device;
  createState(initial: Arrays, options: StateOptions): DeviceState;
}

/** Named arrays, stored where the backend computes. */
export interface DeviceState {
  compile(graph: Graph): Promise<Program>;
  /** Returns a copy. */
  read(name: string): Promise<NumericArray>;
  dispose(): void;
}

/** Returns the value of an `input` or `draw` node for one run. */
export type GetFeed = (node: Node) => NumericArray;

/** A graph that is compiled for one state. */
export interface Program {
  readonly operatorCount: number;
  /** Returns the outputs and updates the state. */
  run(getFeed: GetFeed): Promise<Arrays>;
  release(): Promise<void>;
}
