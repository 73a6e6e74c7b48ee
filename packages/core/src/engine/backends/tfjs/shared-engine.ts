import { createRequire } from 'node:module';
import type * as tfjs from '@tensorflow/tfjs-core';
import { tf } from '../../tf.js';

/** tfjs has one engine for the whole process. These functions use it and restore the host program's settings. */

/** The fields that select tfjs's active backend. `setBackend` is asynchronous, so it cannot be reverted in the same tick. */
interface Selection {
  backendName: string | undefined;
  backendInstance: tfjs.KernelBackend | undefined;
  pendingBackendInit: Promise<boolean> | undefined;
  profiler: unknown;
}

function getSelection(): Selection {
  const { backendName, backendInstance, pendingBackendInit, profiler } = tf.engine() as unknown as Selection;
  return { backendName, backendInstance, pendingBackendInit, profiler };
}

/** Runs synchronous tfjs code on the named backend, and frees every tensor that it does not keep. */
export function runOnBackend<Result>(backendName: string, body: () => Result): Result {
  const engine = tf.engine();
  const selection = getSelection();
  Object.assign(engine, { backendName, backendInstance: engine.registry[backendName], pendingBackendInit: undefined });
  engine.startScope();
  try {
    return body();
  } finally {
    engine.endScope();
    Object.assign(engine, selection);
  }
}

const pendingLoads = new Map<string, Promise<void>>();

/** Loads the package that registers a backend, and starts that backend unless the host program has. */
export async function loadTfjsBackend(packageName: string, backendName: string): Promise<tfjs.KernelBackend> {
  if (!pendingLoads.has(backendName)) {
    loadBackendWithoutActivating(packageName, backendName);
    pendingLoads.set(backendName, initializeBackend(backendName));
  }
  try {
    await pendingLoads.get(backendName);
  } finally {
    pendingLoads.delete(backendName);
  }
  return tf.engine().registry[backendName];
}

/** Backend packages register gradients, take the highest priority, and may activate themselves. This reverts all three. */
function loadBackendWithoutActivating(packageName: string, backendName: string): void {
  const engine = tf.engine();
  const selection = getSelection();
  const wasRegistered = engine.backendNames().includes(backendName);
  const hostGradients = Object.values(tf)
    .map((kernelName) => (typeof kernelName === 'string' ? tf.getGradient(kernelName) : undefined))
    .filter((gradient) => gradient !== undefined);
  try {
    createRequire(import.meta.url)(packageName);
  } finally {
    for (const gradient of hostGradients) tf.registerGradient(gradient);
    if (!wasRegistered && backendName in engine.registryFactory)
      engine.registryFactory[backendName].priority = -Infinity;
    Object.assign(engine, selection);
  }
}

async function initializeBackend(backendName: string): Promise<void> {
  const engine = tf.engine();
  // The host may be starting the same backend, and the wasm kernels can serve only one instance.
  await getSelection().pendingBackendInit;
  if (!engine.registry[backendName]) {
    const started = await tf.findBackendFactory(backendName)();
    engine.registry[backendName] ??= started;
  }
  for (const kernel of tf.getKernelsForBackend(backendName)) kernel.setupFunc?.(engine.registry[backendName]);
}
