import { createRequire } from 'node:module';
import type * as Ort from 'onnxruntime-node';
import { getErrorMessage, KalamosError } from '../../../../error.js';
import { disableOnnxTelemetry, mapValues } from '../../../../internal/index.js';
import type { Device } from '../../../backend.js';
import { getElementType, type OnnxData } from '../builder/index.js';
import { isHostTensor, type HostTensor, type OnnxRuntime, type OnnxSession, type OnnxValue } from './types.js';

/**
 * Each session has a thread pool, which spins while it waits. This duration bridges the gap between two operators, and
 * still leaves the cores to the next session or to another process.
 */
const SPIN_MICROSECONDS = 200;

/** The first output of a model for `runInto`, which must be an empty sequence. */
export const SENTINEL_OUTPUT = 'sentinel';
const SENTINEL_ERROR = 'Non tensor type is temporarily not supported';

export interface NativeSession extends OnnxSession {
  /**
   * Writes the outputs into the caller's arrays. The binding fills those arrays and then also copies each into a new
   * one, which takes twice as long as an Adam update. It stops copying, with an exception, at the first output that is
   * not a tensor, so that exception marks a successful run. Only the training of large states relies on this.
   */
  runInto(feeds: Record<string, HostTensor>, outputs: Record<string, HostTensor>): Promise<void>;
}

export interface NativeRuntime extends OnnxRuntime {
  load(model: Uint8Array | string, residentOutputs?: readonly string[]): Promise<NativeSession>;
}

/** onnxruntime-node, in this thread. */
export function createNativeRuntime(device: Device, threadCount: number): NativeRuntime {
  // cuBLAS and cuDNN would otherwise round their operands to TF32's 10-bit mantissa.
  if (device === 'cuda') process.env.NVIDIA_TF32_OVERRIDE ??= '0';
  const ort = requireOnnxRuntime();
  // The binding has IO binding for WebGPU buffers only.
  const hasResidentTensors = device === 'webgpu';
  return {
    hasResidentTensors,
    async load(model, residentOutputs = []) {
      const createSession = (allowsCpuFallback: boolean): Promise<Ort.InferenceSession> =>
        ort.InferenceSession.create(model as Uint8Array, {
          executionProviders: [device],
          intraOpNumThreads: threadCount,
          logSeverityLevel: 4,
          // The memory pattern would allocate a second block for all tensors, beside what the first run left in the arena.
          enableMemPattern: false,
          ...(hasResidentTensors && {
            preferredOutputLocation: Object.fromEntries(residentOutputs.map((name) => [name, 'gpu-buffer'])),
          }),
          extra: {
            session: {
              intra_op: { spin_duration_us: String(SPIN_MICROSECONDS) },
              disable_cpu_ep_fallback: allowsCpuFallback ? '0' : '1',
            },
          },
        });
      const gpuOnlySession = device === 'cpu' ? undefined : await createSession(false).catch(() => undefined);
      const usesCpuFallback = device !== 'cpu' && !gpuOnlySession;
      return wrapSession(ort, gpuOnlySession ?? (await createSession(true)), usesCpuFallback);
    },
  };
}

function requireOnnxRuntime(): typeof Ort {
  disableOnnxTelemetry();
  try {
    return createRequire(import.meta.url)('onnxruntime-node') as typeof Ort;
  } catch (cause) {
    throw new KalamosError(
      'BACKEND_UNAVAILABLE',
      `onnxruntime-node does not load on ${process.platform} ${process.arch}: ${getErrorMessage(cause)}`,
      { cause },
    );
  }
}

interface GpuTensor {
  tensor: Ort.Tensor;
  dispose(): void;
}

function wrapSession(ort: typeof Ort, session: Ort.InferenceSession, usesCpuFallback: boolean): NativeSession {
  // Freeing a GPU buffer after the session that allocated it crashes the process, so each buffer holds a reference.
  let referenceCount = 1;
  const dropReference = async (): Promise<void> => {
    if (--referenceCount === 0) await session.release();
  };
  const fromOrtTensor = (tensor: Ort.Tensor): HostTensor | GpuTensor => {
    if (tensor.location === 'cpu') return { shape: tensor.dims, data: tensor.data as OnnxData };
    referenceCount++;
    return {
      tensor,
      dispose() {
        tensor.dispose();
        void dropReference();
      },
    };
  };
  const toOrtTensor = (value: OnnxValue): Ort.Tensor => {
    if (!isHostTensor(value)) return (value as GpuTensor).tensor;
    // Node-API cannot read shared memory.
    const data = value.data.buffer instanceof SharedArrayBuffer ? value.data.slice() : value.data;
    return new ort.Tensor(getElementType(data), data, value.shape);
  };
  const throwRunError = (cause: unknown): never => {
    throw new KalamosError('INVALID_INPUT', `ONNX Runtime could not run the model: ${getErrorMessage(cause)}`, {
      cause,
    });
  };

  return {
    inputNames: session.inputNames,
    usesCpuFallback,
    run: async (feeds) =>
      mapValues(await session.run(mapValues(feeds, toOrtTensor)).catch(throwRunError), fromOrtTensor),
    async runInto(feeds, outputs) {
      await session
        .run(mapValues(feeds, toOrtTensor), { [SENTINEL_OUTPUT]: null, ...mapValues(outputs, toOrtTensor) })
        .catch((cause: unknown) => getErrorMessage(cause).includes(SENTINEL_ERROR) || throwRunError(cause));
    },
    release: dropReference,
  };
}
