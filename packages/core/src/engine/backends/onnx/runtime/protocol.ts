import type { ErrorCode } from '../../../../error.js';
import type { Device } from '../../../backend.js';
import type { HostTensor } from './types.js';

/** A host tensor, or the id of a tensor that stays in the subprocess. */
export type WireValue = HostTensor | number;

/** The calls that the subprocess serves. Sessions and resident tensors are known by id. */
export interface RuntimeService {
  load(request: {
    device: Device;
    threadCount: number;
    model: Uint8Array | string;
    residentOutputs: readonly string[];
  }): Promise<{ sessionId: number; inputNames: readonly string[]; usesCpuFallback: boolean }>;
  run(request: { sessionId: number; feeds: Record<string, WireValue> }): Promise<Record<string, WireValue>>;
  releaseSession(sessionId: number): Promise<void>;
  disposeTensor(tensorId: number): Promise<void>;
}

export interface CallMessage {
  callId: number;
  method: keyof RuntimeService;
  request: unknown;
}

export interface ReplyMessage {
  callId: number;
  result?: unknown;
  error?: { code: ErrorCode; message: string };
}
