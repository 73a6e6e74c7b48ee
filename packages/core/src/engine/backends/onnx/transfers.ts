import type { EngineStatistics } from '../../backend.js';
import { encodeOnnx, OnnxGraph, type ElementType } from './builder/index.js';
import { isHostTensor, type OnnxRuntime, type OnnxSession, type OnnxValue, type OnnxValues } from './runtime/index.js';

/** Runs a session and counts the host tensors that it was fed and that it returned. */
export async function runAndCountTransfers(
  session: OnnxSession,
  feeds: OnnxValues,
  statistics: EngineStatistics | undefined,
): Promise<OnnxValues> {
  const outputs = await session.run(feeds);
  if (statistics) {
    statistics.uploadedBytes += countHostBytes(feeds);
    statistics.downloadedBytes += countHostBytes(outputs);
  }
  return outputs;
}

function countHostBytes(values: OnnxValues): number {
  return Object.values(values).reduce((total, value) => total + (isHostTensor(value) ? value.data.byteLength : 0), 0);
}

const identitySessions = new WeakMap<OnnxRuntime, Map<string, Promise<OnnxSession>>>();

/** Uploads a host tensor or downloads a resident one. The binding can only do so by running a model: an Identity. */
export async function transferTensor(
  runtime: OnnxRuntime,
  value: OnnxValue,
  { dtype, shape }: { dtype: ElementType; shape: readonly number[] },
  statistics: EngineStatistics | undefined,
): Promise<OnnxValue> {
  const isUpload = isHostTensor(value);
  const sessions = identitySessions.getOrInsert(runtime, new Map());
  const session = sessions.getOrInsertComputed([dtype, shape.length, isUpload].join(), async () => {
    const onnx = new OnnxGraph();
    const symbolicShape = shape.map((_, axis) => `axis${axis}`);
    onnx.output('y', onnx.input('x', dtype, symbolicShape), dtype, symbolicShape);
    return runtime.load(await encodeOnnx(onnx), isUpload ? ['y'] : []);
  });
  return (await runAndCountTransfers(await session, { x: value }, statistics)).y;
}
