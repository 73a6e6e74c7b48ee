import { z } from 'zod';
import { countElements } from '../../array/index.js';
import { KalamosError } from '../../error.js';

/**
 * The safetensors format: the header's length as a little-endian uint64, a JSON header that gives each tensor's type,
 * shape and byte range, and then the tensors' bytes.
 */

const ARRAY_TYPES = {
  F64: Float64Array,
  I64: BigInt64Array,
  F32: Float32Array,
  I32: Int32Array,
  U16: Uint16Array,
  I16: Int16Array,
  I8: Int8Array,
  U8: Uint8Array,
} as const;

type StoredType = keyof typeof ARRAY_TYPES;

export type StoredData =
  Float64Array | BigInt64Array | Float32Array | Int32Array | Uint16Array | Int16Array | Int8Array | Uint8Array;

export interface StoredTensor {
  shape: readonly number[];
  data: StoredData;
}

export interface Safetensors {
  metadata: Record<string, string>;
  tensors: Record<string, StoredTensor>;
}

const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 100_000_000; // the format's own limit

export function viewBytes(data: StoredData): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

export function encodeSafetensors({ metadata, tensors }: Safetensors): Uint8Array {
  // Widest elements first, so that every tensor starts on a multiple of its element size.
  const entries = Object.entries(tensors).sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  const header: Record<string, unknown> = { __metadata__: metadata };
  let offset = 0;
  for (const [name, { shape, data }] of entries) {
    if (countElements(shape) !== data.length) {
      throw new KalamosError('INVALID_INPUT', `Tensor ${name} has ${data.length} values but shape [${shape.join()}].`);
    }
    const dtype = (Object.keys(ARRAY_TYPES) as StoredType[]).find((type) => data instanceof ARRAY_TYPES[type]);
    header[name] = { dtype, shape, data_offsets: [offset, (offset += data.byteLength)] };
  }
  const json = Buffer.from(JSON.stringify(header));
  if (json.length > MAX_HEADER_BYTES) {
    throw new KalamosError(
      'LIMIT_EXCEEDED',
      `The metadata has ${json.length} bytes; the limit is ${MAX_HEADER_BYTES}.`,
    );
  }
  const padding = Buffer.alloc(-json.length & 7, ' ');
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(json.length + padding.length));
  return Buffer.concat([length, json, padding, ...entries.map(([, { data }]) => viewBytes(data))]);
}

/** Half-precision tensors (F16, BF16) are widened to float32. `source` names the file in errors. */
export function decodeSafetensors(bytes: Uint8Array, source: string): Safetensors {
  const createError = (reason: string): KalamosError => new KalamosError('INVALID_MODEL_FILE', `${source} ${reason}.`);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.length <= LENGTH_BYTES) throw createError(`is truncated: it has only ${file.length} bytes`);
  const bodyStart = LENGTH_BYTES + Number(file.readBigUInt64LE(0));
  if (bodyStart > LENGTH_BYTES + MAX_HEADER_BYTES || file[LENGTH_BYTES] !== '{'.charCodeAt(0)) {
    throw createError('is not a safetensors model file');
  }
  if (bodyStart > file.length) throw createError(`is truncated: it ends inside its header, at byte ${file.length}`);

  const header = parseHeader(file.toString('utf8', LENGTH_BYTES, bodyStart));
  if (!header) throw createError('is damaged: its header is not that of a safetensors file');
  const tensors = Object.entries(header.entries).map(([name, { dtype, shape, data_offsets }]) => {
    const [start, end] = data_offsets.map((offset) => bodyStart + offset);
    if (end > file.length) throw createError(`is truncated: it has ${file.length} bytes, and ${name} ends at ${end}`);
    const storedType = dtype === 'F16' || dtype === 'BF16' ? 'U16' : dtype;
    if (!Object.hasOwn(ARRAY_TYPES, storedType)) throw createError(`holds ${name} in the unsupported type ${dtype}`);
    const ArrayType = ARRAY_TYPES[storedType as StoredType];
    if (end - start !== countElements(shape) * ArrayType.BYTES_PER_ELEMENT) {
      throw createError(`is damaged: the bytes of ${name} do not fit its shape [${shape.join()}]`);
    }
    // A view needs alignment, which other writers do not promise.
    const stored = file.subarray(start, end);
    const aligned = stored.byteOffset % ArrayType.BYTES_PER_ELEMENT === 0 ? stored : new Uint8Array(stored);
    const data = new ArrayType(aligned.buffer as ArrayBuffer, aligned.byteOffset, countElements(shape));
    return [name, { shape, data: storedType === dtype ? data : toFloat32(data as Uint16Array, dtype) }] as const;
  });
  return { metadata: header.metadata, tensors: Object.fromEntries(tensors) };
}

interface Header {
  metadata: Record<string, string>;
  entries: Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;
}

function parseHeader(json: string): Header | undefined {
  const count = z.int().nonnegative();
  const entry = z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) });
  try {
    const { __metadata__: metadata = {}, ...entries } = JSON.parse(json) as Record<string, unknown>;
    return {
      metadata: z.record(z.string(), z.string()).parse(metadata),
      entries: z.record(z.string(), entry).parse(entries),
    };
  } catch {
    return undefined;
  }
}

/** BF16 is the top half of a float32. */
function toFloat32(halves: Uint16Array, dtype: string): Float32Array {
  if (dtype === 'F16') return new Float32Array(new Float16Array(halves.buffer, halves.byteOffset, halves.length));
  const bits = new Uint32Array(halves);
  for (let index = 0; index < bits.length; index++) bits[index] <<= 16;
  return new Float32Array(bits.buffer);
}
