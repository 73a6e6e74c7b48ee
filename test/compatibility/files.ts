import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { constants, createBrotliCompress, createBrotliDecompress } from 'node:zlib';
import { decodeSafetensors, writeModelFile } from '@kalamos/core/model-file';

const getFixturePath = (file) => fileURLToPath(new URL(`fixtures/${file}`, import.meta.url));

export const getPackedPath = (name) => getFixturePath(`${name}.safetensors.br`);
export const getResultsPath = (name) => getFixturePath(`${name}.json`);

export function pack(name, path) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return pipeline(createReadStream(path), createBrotliCompress({ params }), createWriteStream(getPackedPath(name)));
}

export function unpack(name, path) {
  const decompress = createBrotliDecompress({ chunkSize: 2 ** 22 });
  return pipeline(createReadStream(getPackedPath(name)), decompress, createWriteStream(path));
}

/** A model file of any kind, unchecked. */
export function readStored(bytes) {
  const { metadata, tensors } = decodeSafetensors(bytes, 'The file');
  return { kind: metadata.kind, version: Number(metadata.version), details: JSON.parse(metadata.details), tensors };
}

export function writeStored(path, { kind, version, ...model }) {
  return writeModelFile(path, { kind, version, schema: { safeParse: () => ({ success: true }) } }, model);
}
