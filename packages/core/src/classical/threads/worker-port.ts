/** Inside a worker, handles each message from the parent thread. `reply` sends a message back. */
export function onParentMessage<Message>(handle: (message: Message, reply: (message: unknown) => void) => void): void {
  const { parentPort } = process.getBuiltinModule('node:worker_threads');
  parentPort?.on('message', (message: Message) => handle(message, (reply) => parentPort.postMessage(reply)));
}
