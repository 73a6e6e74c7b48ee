import type { Backend } from '../../backend.js';
import { lowerConvFilterToIm2col } from '../../passes/im2col.js';
import { simplifications } from '../../passes/simplify.js';
import { createEagerState } from './eager-state.js';
import { loadTfjsBackend } from './shared-engine.js';

export async function loadWasmBackend(): Promise<Backend> {
  await loadTfjsBackend('@tensorflow/tfjs-backend-wasm', 'wasm');
  // This backend has no kernel for the filter gradient.
  const rewrites = { ...simplifications, convFilter: lowerConvFilterToIm2col };
  return {
    name: 'wasm',
    device: 'cpu',
    createState: (initial) => createEagerState(initial, { backendName: 'wasm', rewrites }),
  };
}
