import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { resolveAsset } from '../../io/files/index.js';

export type { Worker };

export const getCoreCount = (): number => navigator.hardwareConcurrency;

/**
 * Starting a worker and optimizing its code takes longer than a job of a few thousand rows, so a released worker waits
 * this long for the next job, such as the next fold. It does not keep the process alive.
 */
const IDLE_TIMEOUT_MS = 1000;

const idleWorkers = new Map<Worker, { name: string; timer: NodeJS.Timeout }>();

function removeIdleWorker(worker: Worker): Worker {
  clearTimeout(idleWorkers.get(worker)?.timer);
  idleWorkers.delete(worker);
  return worker;
}

/** Reuses an idle worker that runs `classical/NAME.worker.ts`, or starts one. */
export function acquireWorker(name: string): Worker {
  const idle = idleWorkers.entries().find(([, entry]) => entry.name === name);
  if (idle) {
    idle[0].ref();
    return removeIdleWorker(idle[0]);
  }
  const path = resolveAsset('@kalamos/core', `dist/classical/${name}.worker.js`, import.meta.url);
  // The host's flags, such as --input-type, do not apply to the worker module.
  const worker = new Worker(path, { execArgv: [] });
  // A job that depends on the worker listens for errors itself. At other times a failure must not end the process.
  return worker.on('error', () => removeIdleWorker(worker));
}

/** Iterates over a worker's messages until it exits, and throws if it fails. */
export function receiveMessages<Message>(worker: Worker): AsyncIterable<[Message]> {
  return on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>;
}

export function releaseWorker(name: string, worker: Worker): void {
  worker.unref();
  const timer = setTimeout(() => void removeIdleWorker(worker).terminate(), IDLE_TIMEOUT_MS).unref();
  idleWorkers.set(worker, { name, timer });
}
