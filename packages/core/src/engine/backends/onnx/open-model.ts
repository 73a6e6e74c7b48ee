import type { Device, EngineStatistics } from '../../backend.js';
import { getOnnxRuntime, type HostTensor } from './runtime/index.js';
import { runAndCountTransfers } from './transfers.js';

/** An ONNX model that the engine did not trace. */
export interface OnnxModel {
  readonly inputNames: readonly string[];
  run(feeds: Record<string, HostTensor>): Promise<Record<string, HostTensor>>;
  release(): Promise<void>;
}

/** Loads an `.onnx` file or its bytes into ONNX Runtime, with the device and threads of an engine of any backend. */
export async function openOnnxModel(
  { device, threads, statistics }: { device: Device; threads: number; statistics: EngineStatistics },
  model: Uint8Array | string,
): Promise<OnnxModel> {
  const session = await getOnnxRuntime(device, threads).load(model);
  if (session.usesCpuFallback) statistics.cpuFallbackCount++;
  return {
    inputNames: session.inputNames,
    async run(feeds) {
      statistics.runCount++;
      const outputs = await runAndCountTransfers(session, feeds, device === 'cpu' ? undefined : statistics);
      return outputs as Record<string, HostTensor>;
    },
    release: () => session.release(),
  };
}
