import util from 'node:util';
import { KalamosError, getErrorMessage } from '../../../error.js';
import type { Backend } from '../../backend.js';
import { simplifications } from '../../passes/simplify.js';
import { createEagerState } from './eager-state.js';
import { loadTfjsBackend } from './shared-engine.js';

const PACKAGE_NAME = '@tensorflow/tfjs-node-gpu';

export async function loadTensorflowBackend(): Promise<Backend> {
  const instance = await loadTfjsBackend(PACKAGE_NAME, 'tensorflow').catch((cause: unknown) => {
    const [reason] = getErrorMessage(cause).split('\n');
    throw new KalamosError(
      'BACKEND_UNAVAILABLE',
      `The backend 'tensorflow' needs the optional package ${PACKAGE_NAME}: run npm install ${PACKAGE_NAME}. ${reason}`,
      { cause },
    );
  });
  restoreRemovedUtilities();
  // Without a compatible CUDA version, the package falls back to the CPU.
  const hasGpu = 'isUsingGpuDevice' in instance && instance.isUsingGpuDevice === true;
  return {
    name: 'tensorflow',
    device: hasGpu ? 'cuda' : 'cpu',
    createState: (initial, { statistics }) =>
      createEagerState(initial, {
        backendName: 'tensorflow',
        rewrites: simplifications,
        ...(hasGpu && { statistics }),
      }),
  };
}

/** tfjs-node 4.22 calls two functions that Node 23 removed. */
function restoreRemovedUtilities(): void {
  const utilities = util as unknown as Record<string, unknown>;
  utilities.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
  utilities.isArray ??= Array.isArray;
}
