import { getErrorMessage, KalamosError } from '../../../error.js';
import { mapValues } from '../../../internal/index.js';
import { copyArray, createScalar, type Arrays } from '../../arrays.js';
import type { Backend, Device, DeviceState, StateOptions } from '../../backend.js';
import { lowerGraph } from '../../passes/lower.js';
import { createInPlaceState } from './in-place-state.js';
import { createPackedState } from './packed-state.js';
import { createResidentState } from './resident-state.js';
import { selectRewrites } from './rewrites.js';
import { getOnnxRuntime, type NativeRuntime, type OnnxRuntime } from './runtime/index.js';
import { transferTensor } from './transfers.js';

/** Larger frozen weights stay inputs, since each compiled shape would hold its own copy of a constant. */
const MAX_CONSTANT_ELEMENTS = 2 ** 20;

/** From this size of state, the binding's copy of each updated array is a measurable part of a CPU step. */
const MIN_IN_PLACE_ELEMENTS = 2 ** 20;

const REQUIREMENTS: Record<Device, string> = {
  cpu: "The backend 'wasm' needs no native library.",
  cuda: "It needs an NVIDIA GPU, CUDA 13, cuDNN 9 and the provider that onnxruntime-node's install script downloads.",
  webgpu: 'It needs a GPU with a Vulkan, Metal or Direct3D 12 driver.',
};

export async function loadOnnxBackend(device: Device, threadCount: number): Promise<Backend> {
  const runtime = await openRuntime(device, threadCount);
  return {
    name: 'onnx',
    device,
    createState(initial, options) {
      const rewrites = selectRewrites(device, options.frozen);
      const state = createState(runtime, device, initial, options);
      return { ...state, compile: (graph) => state.compile(lowerGraph(graph, rewrites)) };
    },
  };
}

async function openRuntime(device: Device, threadCount: number): Promise<OnnxRuntime> {
  try {
    const runtime = getOnnxRuntime(device, threadCount);
    // A device or subprocess is initialized only when a model is loaded.
    if (device !== 'cpu' || runtime.hasResidentTensors) {
      const probe = await transferTensor(runtime, createScalar(0), { dtype: 'float32', shape: [] }, undefined);
      if ('dispose' in probe) probe.dispose();
    }
    return runtime;
  } catch (cause) {
    throw new KalamosError(
      'BACKEND_UNAVAILABLE',
      `ONNX Runtime cannot use the device '${device}'. ${REQUIREMENTS[device]} ${getErrorMessage(cause)}`,
      { cause },
    );
  }
}

function createState(runtime: OnnxRuntime, device: Device, initial: Arrays, options: StateOptions): DeviceState {
  const statistics = device === 'cpu' ? undefined : options.statistics;
  if (options.frozen) {
    // On CUDA, only constants stay on the device.
    const maxConstantElements = device === 'cuda' ? Infinity : MAX_CONSTANT_ELEMENTS;
    return createResidentState(runtime, initial, { maxConstantElements, statistics });
  }
  const createMutableState = (arrays: Arrays): DeviceState =>
    createResidentState(runtime, mapValues(arrays, copyArray), { maxConstantElements: 0, statistics });
  if (device === 'cuda') return createPackedState(initial, createMutableState);
  const elementCount = Object.values(initial).reduce((total, { data }) => total + data.length, 0);
  // Without resident tensors, this is the CPU provider in this thread.
  return !runtime.hasResidentTensors && elementCount >= MIN_IN_PLACE_ELEMENTS
    ? createInPlaceState(runtime as NativeRuntime, mapValues(initial, copyArray))
    : createMutableState(initial);
}
