import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createTemporaryPath } from '../../../../../test/support/index.js';
import { KalamosError } from '../../error.js';
import { encodeModelFile, readModelFile, writeModelFile } from './model-file.js';
import { decodeSafetensors } from './safetensors.js';

const format = { kind: 'toy', version: 2, schema: z.object({ labels: z.array(z.string()), error: z.number() }) };
const model = {
  details: { labels: ['Ἄλφα', '"</b>'], error: 0.25 },
  tensors: {
    codes: { shape: [3], data: Int8Array.of(-1, 2, 3) },
    'layer/weight': { shape: [2, 1], data: Float32Array.of(9, 0.5, -4).subarray(1) },
    empty: { shape: [0, 4], data: new Int32Array(0) },
  },
};
const reference = fileURLToPath(new URL('fixtures/reference.safetensors', import.meta.url));

async function savedModel() {
  const path = await createTemporaryPath('new folder/toy.safetensors');
  await writeModelFile(path, format, model);
  return path;
}

test('a model reads back as it was written, and no temporary file is left', async () => {
  const path = await savedModel();
  expect(await readModelFile(path, format)).toEqual(model);
  expect(await readdir(dirname(path))).toEqual(['toy.safetensors']);
});

test("the reference library's file is read, half precision included", async () => {
  const { tensors } = decodeSafetensors(await readFile(reference), reference);
  const expected = { shape: [2, 3], data: Float32Array.of(1.5, -2, 0, 2 ** -20, 1024, Infinity) };
  expect(tensors).toEqual({
    f32: expected,
    f16: expected,
    bf16: expected,
    i8: { shape: [3], data: Int8Array.of(-3, 4, 5) },
  });
});

test('a foreign, newer or missing file says so', async () => {
  const path = await savedModel();
  await expect(readModelFile(reference, format)).rejects.toThrow('Kalamos did not write');
  await expect(readModelFile(fileURLToPath(import.meta.url), format)).rejects.toThrow('not a safetensors');
  await expect(readModelFile(path, { ...format, kind: 'dater' })).rejects.toThrow("kind 'toy'; expected 'dater'");
  await expect(readModelFile(path, { ...format, version: 1 })).rejects.toMatchObject({ code: 'NEWER_MODEL_FILE' });
  await expect(readModelFile(`${path}.gone`, format)).rejects.toMatchObject({ code: 'FILE_UNREADABLE' });
});

test('a file that ends at any earlier byte is reported as truncated', async () => {
  const bytes = await readFile(await savedModel());
  for (let length = 0; length < bytes.length; length++) {
    expect(() => decodeSafetensors(bytes.subarray(0, length), 'toy')).toThrow('is truncated');
  }
});

test('a file with a changed byte gives a KalamosError or the unchanged model', async () => {
  const path = await savedModel();
  const bytes = await readFile(path);
  const property = fc.asyncProperty(
    fc.nat(bytes.length - 1),
    fc.integer({ min: 1, max: 255 }),
    async (offset, flip) => {
      await writeFile(path, bytes.with(offset, bytes[offset] ^ flip));
      const result = await readModelFile(path, format).catch((error) => error);
      if (!(result instanceof KalamosError)) expect(result).toEqual(model);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('details that would not read back are refused, and the old file stays', async () => {
  const path = await savedModel();
  const broken = { ...model, details: { labels: [], error: NaN } };
  await expect(writeModelFile(path, format, broken)).rejects.toThrow('cannot be saved');
  expect(await readModelFile(path, format)).toEqual(model);
});

test('an older file is upgraded one version at a time, from a path or from bytes', async () => {
  const createFormat = (version, schema) => ({
    kind: 'counter',
    version,
    schema,
    upgrade: (from, { details, tensors }) => ({ details: `${details}, from ${from}`, tensors }),
  });
  const bytes = encodeModelFile(createFormat(1, z.number()), { details: 7, tensors: {} });
  const path = await createTemporaryPath('counter.safetensors');
  await writeFile(path, bytes);
  for (const source of [path, bytes, Uint8Array.from(bytes).buffer]) {
    expect((await readModelFile(source, createFormat(3, z.string()))).details).toBe('7, from 1, from 2');
  }
  await expect(readModelFile(undefined, format)).rejects.toThrow('Expected the path or the bytes');
});
