import { getErrorMessage, KalamosError } from '../error.js';
import type { Backend, BackendName, Device } from './backend.js';

export interface BackendRequest {
  backend: BackendName | 'auto';
  device?: Device | 'gpu';
  threads: number;
}

/** A backend on a device or, without one, on the device that it prefers. */
type Candidate = [name: BackendName, device?: Device];

// Imported on demand, so that importing Kalamos loads neither tfjs nor a native library.
const LOADERS: Record<BackendName, (device: Device | undefined, threadCount: number) => Promise<Backend>> = {
  onnx: async (device = 'cpu', threadCount) =>
    (await import('./backends/onnx/backend.js')).loadOnnxBackend(device, threadCount),
  tensorflow: async () => (await import('./backends/tfjs/tensorflow.js')).loadTensorflowBackend(),
  wasm: async () => (await import('./backends/tfjs/wasm.js')).loadWasmBackend(),
};

/** In order of preference. */
const GPU_CANDIDATES: Candidate[] = [
  ['tensorflow', 'cuda'],
  ['onnx', 'cuda'],
  ['onnx', 'webgpu'],
];
const CPU_CANDIDATES: Candidate[] = [
  ['onnx', 'cpu'],
  ['wasm', 'cpu'],
];

function listCandidates({ backend, device }: BackendRequest): Candidate[] {
  if (backend !== 'auto') {
    const gpuCandidates = GPU_CANDIDATES.filter(([name]) => name === backend);
    if (device !== 'gpu') return [[backend, device]];
    return gpuCandidates.length > 0 ? gpuCandidates : [[backend, 'webgpu']];
  }
  // Installing the optional tensorflow package is the one way to get a GPU without asking for it.
  if (!device) return [GPU_CANDIDATES[0], ...CPU_CANDIDATES];
  if (device === 'gpu') return GPU_CANDIDATES;
  return [...GPU_CANDIDATES, ...CPU_CANDIDATES].filter((candidate) => candidate[1] === device);
}

async function loadCandidate([name, device]: Candidate, threadCount: number): Promise<Backend> {
  const backend = await LOADERS[name](device, threadCount);
  if (!device || backend.device === device) return backend;
  const advice =
    name === 'tensorflow' && device === 'cuda'
      ? 'Its stock library needs CUDA 11; for a current driver, run npx kalamos-link-tensorflow.'
      : "Use the backend 'onnx' for that device.";
  throw new KalamosError(
    'BACKEND_UNAVAILABLE',
    `The backend '${name}' has '${backend.device}', not '${device}'. ${advice}`,
  );
}

export interface BackendSelection {
  backend: Backend;
  /** Why the candidate before it was rejected, if `'auto'` ended at `wasm`. */
  fallbackReason?: string;
}

/** Loads the first candidate for a request that loads and that `verify` accepts. */
export async function selectBackend(
  request: BackendRequest,
  verify?: (backend: Backend) => Promise<void>,
): Promise<BackendSelection> {
  const errors: unknown[] = [];
  for (const candidate of listCandidates(request)) {
    try {
      const backend = await loadCandidate(candidate, request.threads);
      await verify?.(backend);
      const isFallback = backend.name === 'wasm' && errors.length > 0;
      return { backend, ...(isFallback && { fallbackReason: getErrorMessage(errors.at(-1)) }) };
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length === 1) throw errors[0];
  const lines = [`No backend works with the device '${request.device ?? 'cpu'}':`, ...errors.map(getErrorMessage)];
  throw new KalamosError('BACKEND_UNAVAILABLE', lines.join('\n- '), { cause: new AggregateError(errors) });
}
