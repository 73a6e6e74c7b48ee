import { z } from 'zod';
import { KalamosError } from '../error.js';
import { parseOptions, type OptionsShape } from '../internal/index.js';
import type { ArrayInputs } from './arrays.js';
import { createStatistics, type Backend, type BackendName, type Device, type EngineStatistics } from './backend.js';
import { selectBackend, type BackendSelection } from './load-backend.js';
import type { EngineCheck } from './self-test.js';
import type { Session } from './session.js';

export interface EngineOptions {
  /** Default `'auto'`: `tensorflow` if it is installed and has a GPU, else `onnx`, else `wasm`. */
  backend?: BackendName | 'auto';
  /**
   * Requires a device. `'gpu'` is the first of CUDA and WebGPU that works. By default `tensorflow` uses a GPU if it has
   * one, and the other backends use the CPU.
   */
  device?: Device | 'gpu';
  /** Threads of the `onnx` backend. Default: one for each core. */
  threads?: number;
}

/** Where models run. It owns no memory, and any number of models can share it. */
export interface Engine {
  readonly backend: BackendName;
  readonly device: Device;
  readonly threads: number;
  /** Why `onnx` did not load, if `'auto'` selected the much slower `wasm`. */
  readonly fallbackReason?: string;
  readonly statistics: Readonly<EngineStatistics>;
  /** Copies the state. A `frozen` state cannot be updated, runs faster, and may share the given arrays. */
  open(state?: ArrayInputs, options?: { frozen?: boolean }): Session;
}

/** The option of every call that runs a model. */
export interface EngineOption {
  /** Default: `await createEngine()`. */
  engine?: Engine;
}

export interface EngineReport {
  backend: BackendName;
  device: Device;
  /** Whether every check passed. */
  passed: boolean;
  checks: EngineCheck[];
}

const isEngine = (value: unknown): boolean => typeof (value as Engine | null)?.open === 'function';

export const ENGINE_OPTION = {
  engine: z.custom<Engine>(isEngine, 'expected the awaited result of createEngine()').optional(),
} satisfies OptionsShape<EngineOption>;

const ENGINE_OPTIONS = z.strictObject({
  backend: z.enum(['auto', 'onnx', 'tensorflow', 'wasm']).default('auto'),
  device: z.enum(['cpu', 'gpu', 'cuda', 'webgpu']).optional(),
  threads: z
    .int()
    .positive()
    .default(() => navigator.hardwareConcurrency),
} satisfies OptionsShape<EngineOptions>);

const OPEN_OPTIONS = z.strictObject({ frozen: z.boolean().default(false) });

/** Successful selections by request, so that a default engine costs nothing after the first. */
const selections = new Map<string, BackendSelection>();

/** Selects a backend. A GPU is first compared with the CPU, and one that gives wrong values is not used. */
export async function createEngine(options?: EngineOptions): Promise<Engine> {
  const request = parseOptions('createEngine', ENGINE_OPTIONS, options);
  const key = JSON.stringify(request);
  if (!selections.has(key)) selections.set(key, await selectBackend(request, verifyGpu));
  const { backend, ...fallback } = selections.get(key)!;
  const { Session } = await import('./session.js');
  const statistics = createStatistics();
  return {
    backend: backend.name,
    device: backend.device,
    threads: request.threads,
    ...fallback,
    statistics,
    open: (state = {}, openOptions) =>
      new Session(backend, state, { ...parseOptions('engine.open', OPEN_OPTIONS, openOptions), statistics }),
  };
}

/**
 * Compares each kind of operation, with its gradients, between the engine that `options` select and another backend on
 * the CPU, and times both. The last check is a training step.
 */
export async function checkEngine(options?: EngineOptions): Promise<EngineReport> {
  const { backend } = await selectBackend(parseOptions('checkEngine', ENGINE_OPTIONS, options));
  const { runSelfTest } = await import('./self-test.js');
  const checks = await runSelfTest(backend, await loadReference(backend), { timed: true });
  return { backend: backend.name, device: backend.device, passed: checks.every(({ passed }) => passed), checks };
}

async function loadReference({ name, device }: Backend): Promise<Backend> {
  const backend = name === 'onnx' && device === 'cpu' ? 'wasm' : 'auto';
  return (await selectBackend({ backend, device: 'cpu', threads: navigator.hardwareConcurrency })).backend;
}

async function verifyGpu(backend: Backend): Promise<void> {
  if (backend.device === 'cpu') return;
  const { runSelfTest } = await import('./self-test.js');
  const checks = await runSelfTest(backend, await loadReference(backend), { timed: false });
  const failures = checks.filter(({ passed }) => !passed).map(({ name, error }) => `${name} (relative error ${error})`);
  if (failures.length === 0) return;
  throw new KalamosError(
    'BACKEND_UNAVAILABLE',
    `The backend '${backend.name}' on '${backend.device}' disagrees with the CPU in: ${failures.join(', ')}. ` +
      "Update the GPU driver, or use the device 'cpu'.",
  );
}
