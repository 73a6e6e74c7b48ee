// The subprocess of subprocess.ts. It exits when its IPC channel closes, as it does when the parent thread ends.
import { getErrorMessage, KalamosError } from '../../../../error.js';
import { mapValues } from '../../../../internal/index.js';
import { createNativeRuntime } from './native.js';
import type { CallMessage, ReplyMessage, RuntimeService } from './protocol.js';
import { isHostTensor, type HostTensor, type OnnxSession, type OnnxValue } from './types.js';

const sessions = new Map<number, { session: OnnxSession; residentOutputs: Set<string> }>();
const tensors = new Map<number, OnnxValue>();
let lastId = 0;

const service: RuntimeService = {
  async load({ device, threadCount, model, residentOutputs }) {
    const session = await createNativeRuntime(device, threadCount).load(model, residentOutputs);
    sessions.set(++lastId, { session, residentOutputs: new Set(residentOutputs) });
    return { sessionId: lastId, inputNames: session.inputNames, usesCpuFallback: session.usesCpuFallback };
  },
  async run({ sessionId, feeds }) {
    const { session, residentOutputs } = sessions.get(sessionId)!;
    const outputs = await session.run(
      mapValues(feeds, (feed) => (typeof feed === 'number' ? tensors.get(feed)! : feed)),
    );
    return mapValues(outputs, (output, name) => {
      if (!residentOutputs.has(name)) return output as HostTensor;
      tensors.set(++lastId, output);
      return lastId;
    });
  },
  async releaseSession(sessionId) {
    await sessions.get(sessionId)!.session.release();
    sessions.delete(sessionId);
  },
  disposeTensor(tensorId) {
    const tensor = tensors.get(tensorId)!;
    if (!isHostTensor(tensor)) tensor.dispose();
    tensors.delete(tensorId);
    return Promise.resolve();
  },
};

async function handleCall({ callId, method, request }: CallMessage): Promise<ReplyMessage> {
  try {
    return { callId, result: await service[method](request as never) };
  } catch (error) {
    const code = error instanceof KalamosError ? error.code : 'BACKEND_UNAVAILABLE';
    return { callId, error: { code, message: getErrorMessage(error) } };
  }
}

// A reply fails only if the parent thread has ended, and 'disconnect' then follows.
process.on('message', (call: CallMessage) => void handleCall(call).then((reply) => process.send!(reply, () => {})));
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the parent may still want to save a checkpoint.
process.on('SIGINT', () => {});
