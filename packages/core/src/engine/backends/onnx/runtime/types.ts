import type { OnnxData } from '../builder/index.js';

export interface HostTensor {
  shape: readonly number[];
  data: OnnxData;
}

/** A handle to an output that stays in the runtime's memory. It can be fed to any session of that runtime. */
export interface ResidentTensor {
  dispose(): void;
}

export type OnnxValue = HostTensor | ResidentTensor;
export type OnnxValues = Record<string, OnnxValue>;

export function isHostTensor(value: OnnxValue): value is HostTensor {
  return 'data' in value;
}

/** One loaded ONNX model. */
export interface OnnxSession {
  readonly inputNames: readonly string[];
  /** Whether some operator runs on the CPU although the runtime has a GPU. */
  readonly usesCpuFallback: boolean;
  run(feeds: OnnxValues): Promise<OnnxValues>;
  release(): Promise<void>;
}

/** ONNX Runtime on one device. */
export interface OnnxRuntime {
  /** If false, `residentOutputs` has no effect. */
  readonly hasResidentTensors: boolean;
  /** Loads a model from its bytes or path. The outputs named in `residentOutputs` are returned as handles. */
  load(model: Uint8Array | string, residentOutputs?: readonly string[]): Promise<OnnxSession>;
}
