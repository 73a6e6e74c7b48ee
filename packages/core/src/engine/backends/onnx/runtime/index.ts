import { isMainThread } from 'node:worker_threads';
import type { Device } from '../../../backend.js';
import { createNativeRuntime } from './native.js';
import { createSubprocessRuntime } from './subprocess.js';
import type { OnnxRuntime } from './types.js';

export { SENTINEL_OUTPUT, type NativeRuntime } from './native.js';
export {
  isHostTensor,
  type HostTensor,
  type OnnxRuntime,
  type OnnxSession,
  type OnnxValue,
  type OnnxValues,
} from './types.js';

const runtimes = new Map<string, OnnxRuntime>();

/** The runtime that is safe to use from the calling thread. Callers with the same arguments share it. */
export function getOnnxRuntime(device: Device, threadCount: number): OnnxRuntime {
  const createRuntime = isMainThread ? createNativeRuntime : createSubprocessRuntime;
  return runtimes.getOrInsertComputed(`${device}:${threadCount}`, () => createRuntime(device, threadCount));
}
