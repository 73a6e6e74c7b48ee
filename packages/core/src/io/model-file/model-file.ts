import { z } from 'zod';
import { KalamosError } from '../../error.js';
import { createSha256, assertWithinLimit, describeType } from '../../internal/index.js';
import { MAX_FILE_BYTES, readBytes, writeAtomically } from '../files/bytes.js';
import { viewBytes, decodeSafetensors, encodeSafetensors, type StoredTensor } from './safetensors.js';

/** One kind of model file. */
export interface ModelFormat<Details> {
  /** Such as `'text-dater'`. */
  kind: string;
  /** The newest format version of this kind, counted from 1. */
  version: number;
  /** Validates the details of the newest version: settings, labels or year range, and validation metrics. */
  schema: z.ZodType<Details>;
  /** Migrates a file from `version` to `version + 1`. It is called once for each version that the file is behind. */
  upgrade?(version: number, file: ModelFile<unknown>): ModelFile<unknown> | Promise<ModelFile<unknown>>;
}

export interface ModelFile<Details> {
  /** Any JSON value. */
  details: Details;
  tensors: Record<string, StoredTensor>;
}

/** The path of a model file, or its content. */
export type ModelSource = string | Uint8Array | ArrayBuffer;

/** The methods by which every trained model is stored. */
export interface Serializable {
  /** The content of the model file. */
  toBytes(): Promise<Uint8Array>;
  /** Writes the model file atomically. */
  save(path: string): Promise<void>;
}

const FORMAT_NAME = 'kalamos';

/** Encodes a model as safetensors, with its kind, version, details and checksum in the metadata. */
export function encodeModelFile<Details>(
  { kind, version, schema }: ModelFormat<Details>,
  model: ModelFile<Details>,
): Uint8Array {
  const details = JSON.stringify(model.details);
  // JSON turns NaN into null, which must fail now and not when the file is loaded.
  const roundTrip = schema.safeParse(JSON.parse(details));
  if (!roundTrip.success) {
    throw new KalamosError('INVALID_INPUT', `This ${kind} cannot be saved: ${z.prettifyError(roundTrip.error)}`);
  }
  const { tensors } = model;
  const sha256 = computeChecksum(details, tensors);
  const metadata = { format: FORMAT_NAME, kind, version: String(version), details, sha256 };
  const bytes = encodeSafetensors({ metadata, tensors });
  assertWithinLimit('bytes', bytes.length, MAX_FILE_BYTES, `This ${kind} is too large for one file.`);
  return bytes;
}

export async function writeModelFile<Details>(
  path: string,
  format: ModelFormat<Details>,
  model: ModelFile<Details>,
): Promise<void> {
  await writeAtomically(path, encodeModelFile(format, model));
}

/** `toBytes` and `save` for a model whose file `getFile` returns. */
export function createSerializable<Details>(
  format: ModelFormat<Details>,
  getFile: () => ModelFile<Details> | Promise<ModelFile<Details>>,
): Serializable {
  const toBytes = async (): Promise<Uint8Array> => encodeModelFile(format, await getFile());
  return { toBytes, save: async (path) => writeAtomically(path, await toBytes()) };
}

function isModelSource(value: unknown): value is ModelSource {
  return typeof value === 'string' || value instanceof Uint8Array || value instanceof ArrayBuffer;
}

/** Resolves the overloads `loadX(options?)` and `loadX(source, options?)`. Without a source, the model is bundled. */
export function splitLoadArguments<Options extends object>(
  sourceOrOptions?: ModelSource | Options,
  options?: Options,
): { source?: ModelSource; options?: Options } {
  const isOptions = Object.prototype.toString.call(sourceOrOptions) === '[object Object]' && options === undefined;
  return isOptions ? { options: sourceOrOptions as Options } : { source: sourceOrOptions as ModelSource, options };
}

/** The name of a source in error messages. */
export function describeSource(source: ModelSource): string {
  return typeof source === 'string' ? source : 'The buffer';
}

/**
 * Reads a model file of one kind and migrates it to the newest version. A truncated, damaged, foreign or newer file is
 * an error that says which.
 */
export async function readModelFile<Details>(
  source: ModelSource,
  format: ModelFormat<Details>,
): Promise<ModelFile<Details>> {
  if (!isModelSource(source)) {
    throw new KalamosError(
      'INVALID_INPUT',
      `Expected the path or the bytes of a ${format.kind} file; got ${describeType(source)}.`,
    );
  }
  const name = describeSource(source);
  const createError = (reason: string): KalamosError => new KalamosError('INVALID_MODEL_FILE', `${name} ${reason}`);
  // The tensors are views of these bytes, so a caller's buffer is copied.
  const bytes = typeof source === 'string' ? await readBytes(source) : new Uint8Array(new Uint8Array(source));
  const { metadata, tensors } = decodeSafetensors(bytes, name);
  if (metadata.format !== FORMAT_NAME) throw createError('is a safetensors file that Kalamos did not write.');
  if (metadata.kind !== format.kind) {
    throw createError(`holds a model of the kind '${metadata.kind}'; expected '${format.kind}'.`);
  }
  if (!/^[1-9]\d*$/.test(metadata.version ?? '')) throw createError('is damaged: it has no format version.');
  const storedVersion = Number(metadata.version);
  if (storedVersion > format.version) {
    throw new KalamosError(
      'NEWER_MODEL_FILE',
      `${name} is in version ${storedVersion} of the ${format.kind} format, and this release reads up to ` +
        `version ${format.version}. Upgrade Kalamos to open it.`,
    );
  }
  if (metadata.sha256 !== computeChecksum(metadata.details ?? '', tensors)) {
    throw createError('is damaged: its content does not match its checksum.');
  }
  try {
    let file: ModelFile<unknown> = { details: JSON.parse(metadata.details), tensors };
    for (let version = storedVersion; version < format.version; version++) {
      file = (await format.upgrade?.(version, file)) ?? file;
    }
    return { details: format.schema.parse(file.details), tensors: file.tensors };
  } catch (cause) {
    if (cause instanceof KalamosError) throw cause;
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw createError(`is not a valid ${format.kind}: ${reason}`);
  }
}

/** SHA-256 of the details, then of each tensor's name, shape, array type and bytes, in order of name. */
function computeChecksum(details: string, tensors: Record<string, StoredTensor>): string {
  const hash = createSha256().update(details);
  for (const name of Object.keys(tensors).sort()) {
    const { shape, data } = tensors[name];
    hash.update(JSON.stringify([name, shape, data[Symbol.toStringTag]])).update(viewBytes(data));
  }
  return hash.digest('hex');
}
