import { fork } from 'node:child_process';
import { KalamosError } from '../../../../error.js';
import { mapValues } from '../../../../internal/index.js';
import { resolveAsset } from '../../../../io/files/index.js';
import type { Device } from '../../../backend.js';
import type { CallMessage, ReplyMessage, RuntimeService, WireValue } from './protocol.js';
import { isHostTensor, type OnnxRuntime, type OnnxValue } from './types.js';

type Call = <Method extends keyof RuntimeService>(
  method: Method,
  request: Parameters<RuntimeService[Method]>[0],
) => ReturnType<RuntimeService[Method]>;

interface RemoteTensor {
  tensorId: number;
  dispose(): void;
}

const WORKER_FILE = 'dist/engine/backends/onnx/runtime/subprocess.worker.js';

/**
 * onnxruntime-node in a subprocess, for use from a worker thread. If a worker is terminated while it is inside the
 * binding, the binding throws a C++ exception that aborts the whole host process.
 */
export function createSubprocessRuntime(device: Device, threadCount: number): OnnxRuntime {
  const call = startSubprocess();
  // Nothing is left to free if the subprocess has exited.
  const ignoreExit = (): void => {};
  const toWireValue = (value: OnnxValue): WireValue => (isHostTensor(value) ? value : (value as RemoteTensor).tensorId);
  const fromWireValue = (value: WireValue): OnnxValue | RemoteTensor =>
    typeof value === 'number'
      ? { tensorId: value, dispose: () => void call('disposeTensor', value).catch(ignoreExit) }
      : value;
  return {
    hasResidentTensors: true,
    async load(model, residentOutputs = []) {
      const { sessionId, ...description } = await call('load', { device, threadCount, model, residentOutputs });
      return {
        ...description,
        run: async (feeds) =>
          mapValues(await call('run', { sessionId, feeds: mapValues(feeds, toWireValue) }), fromWireValue),
        release: () => call('releaseSession', sessionId).catch(ignoreExit),
      };
    },
  };
}

function startSubprocess(): Call {
  const child = fork(resolveAsset('@kalamos/core', WORKER_FILE, import.meta.url), {
    execArgv: [],
    serialization: 'advanced',
  });
  const pendingCalls = new Map<number, PromiseWithResolvers<unknown>>();
  let nextCallId = 0;
  let failure: KalamosError | undefined;

  // The subprocess keeps this thread's event loop alive only while a call is pending.
  const updateReference = (): void => {
    for (const handle of [child, child.channel]) handle?.[pendingCalls.size > 0 ? 'ref' : 'unref']();
  };
  const rejectAll = (reason: string): void => {
    failure ??= new KalamosError('BACKEND_UNAVAILABLE', `The ONNX Runtime subprocess ended: ${reason}.`);
    for (const { reject } of pendingCalls.values()) reject(failure);
    pendingCalls.clear();
  };
  child.on('error', ({ message }) => rejectAll(message));
  child.on('exit', (code, signal) => rejectAll(signal ?? `exit code ${code}`));
  child.on('message', ({ callId, result, error }: ReplyMessage) => {
    const pending = pendingCalls.get(callId);
    pendingCalls.delete(callId);
    updateReference();
    if (error) pending?.reject(new KalamosError(error.code, error.message));
    else pending?.resolve(result);
  });

  return ((method, request) => {
    if (failure) return Promise.reject(failure);
    const message: CallMessage = { callId: nextCallId++, method, request };
    const pending = Promise.withResolvers();
    pendingCalls.set(message.callId, pending);
    updateReference();
    child.send(message);
    return pending.promise;
  }) as Call;
}
