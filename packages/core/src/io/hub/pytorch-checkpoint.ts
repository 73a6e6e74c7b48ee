import { unzipSync } from 'fflate';
import { Parser } from 'pickleparser';
import { KalamosError, getErrorMessage } from '../../error.js';
import type { StoredTensor } from '../model-file/index.js';

/** A persistent id in the pickle: ('storage', storage class, archive entry, device, length). */
type StorageId = [string, { className: string }, string];

const STORAGE_DECODERS: Partial<Record<string, (buffer: ArrayBufferLike) => Float32Array>> = {
  FloatStorage: (buffer) => new Float32Array(buffer),
  HalfStorage: (buffer) => new Float32Array(new Float16Array(buffer)),
  // bfloat16 is the upper half of a float32.
  BFloat16Storage: (buffer) =>
    new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
};

/**
 * The floating-point tensors of a `torch.save` file, as float32. The file is a zip archive of a pickled dictionary and
 * the tensors' storages. Every global that the pickle imports resolves to a stub, so no code from the file runs.
 */
export function decodePytorchCheckpoint(bytes: Uint8Array, source: string): Record<string, StoredTensor> {
  try {
    const archive = new Map(
      Object.entries(unzipSync(bytes)).map(([path, data]) => [path.replace(/^[^/]*\//, ''), data]),
    );
    const tensors = new WeakMap<object, StoredTensor>();
    const rebuildTensor = ([, type, key]: StorageId, offset: number, shape: number[], strides: number[]): object => {
      const handle = {};
      const storage = STORAGE_DECODERS[type.className]?.(archive.get(`data/${key}`)!.buffer);
      if (storage) tensors.set(handle, { shape, data: toRowMajor(storage.subarray(offset), shape, strides) });
      return handle;
    };
    // The parser calls classes with `new`, so a stub cannot be an arrow function.
    const createStub = (name: string): ((...parameters: unknown[]) => unknown) =>
      Object.assign(
        function (...parameters: unknown[]): unknown {
          if (name === '_rebuild_tensor_v2') return rebuildTensor(...(parameters as Parameters<typeof rebuildTensor>));
          return name === '_rebuild_parameter' ? parameters[0] : {};
        },
        { className: name },
      );
    const parser = new Parser({
      nameResolver: { resolve: (_module, name) => createStub(name) },
      persistentResolver: { resolve: (id) => id },
    });
    const entries = Object.entries(parser.parse<Record<string, object>>(archive.get('data.pkl')!));
    return Object.fromEntries(
      entries.flatMap(([name, handle]) => (tensors.has(handle) ? [[name, tensors.get(handle)!]] : [])),
    );
  } catch (cause) {
    throw new KalamosError(
      'INVALID_MODEL_FILE',
      `${source} is corrupt or older than PyTorch 1.6 (${getErrorMessage(cause)}). Save the model again as safetensors.`,
      { cause },
    );
  }
}

/** Checkpoints converted from TensorFlow store their matrices with transposed strides. */
function toRowMajor(storage: Float32Array, shape: number[], strides: number[]): Float32Array {
  const length = shape.reduce((product, size) => product * size, 1);
  if (length > storage.length) throw new Error(`a tensor of ${length} values has a storage of ${storage.length}`);
  const isRowMajor = shape.every(
    (size, axis) => size === 1 || strides[axis] === shape.slice(axis + 1).reduce((a, b) => a * b, 1),
  );
  if (isRowMajor) return storage.subarray(0, length);
  return new Float32Array(length).map((_, index) => {
    let offset = 0;
    for (let axis = shape.length - 1, rest = index; axis >= 0; rest = Math.floor(rest / shape[axis--])) {
      offset += (rest % shape[axis]) * strides[axis];
    }
    return storage[offset];
  });
}
