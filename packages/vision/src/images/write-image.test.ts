import { expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../test/support/index.js';
import { readImage } from './read-image.js';
import { writeImage } from './write-image.js';

const image = { shape: [16, 16], data: Uint8Array.from({ length: 256 }, (_, index) => (index * 89) % 256) };

test.each(['image.png', 'image.TIF'])('writes %s losslessly', async (name) => {
  const path = await createTemporaryPath(name);
  await writeImage(path, image);
  expect((await readImage(path)).data).toEqual(image.data);
});

test('does not replace its input file', async () => {
  const path = await createTemporaryPath('scan.png');
  await writeImage(path, image);
  for (const input of [path, (await readImage(path)).hi(4, 4)]) {
    await expect(writeImage(path, input)).rejects.toThrow('would replace the input');
  }
});

test('rejects an unknown extension, and swapped arguments', async () => {
  await expect(writeImage('image.bmp', image)).rejects.toThrow('expected one of the extensions');
  await expect(writeImage(image, 'image.png')).rejects.toThrow('path must be a string');
});
