import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { toPlane, wrapImage } from '../images/image.js';
import { augmentations } from './augmentations.js';
import { loadImageDataset } from './image-dataset.js';

const images = [8, 9, 10].map((width) =>
  wrapImage(
    Uint8Array.from({ length: 8 * width }, (_, index) => index * width),
    [8, width],
  ),
);
const skipSecond = (image, _, index) => (index === 1 ? undefined : image);

test.each(['memory', 'file'])(
  'a %s store returns the prepared images, and augments them in a worker',
  async (store) => {
    await using dataset = await loadImageDataset(images, { store, prepare: skipSecond });
    expect([dataset.length, dataset.sourceIndices]).toEqual([2, [0, 2]]);
    expect([dataset.get(1).shape, dataset.get(1).data]).toEqual([[8, 10], images[2].data]);

    const size = { width: 6, height: 6 };
    const random = createRandom(3);
    const expected = [2, 0].flatMap((index) => [...augmentations.jitter(toPlane(images[index]), size, random).data]);
    const { shape, data } = await dataset.loadBatch([1, 0], { augmentation: 'jitter', size, seed: 3 });
    expect([shape, [...data]]).toEqual([[2, 6, 6, 1], expected]);
  },
);

test('the digest depends on the prepared pixels, not on the store', async () => {
  const computeDigest = async (options) => {
    await using dataset = await loadImageDataset(images, { prepare: skipSecond, ...options });
    return dataset.digest;
  };
  expect(await computeDigest({ store: 'file' })).toBe(await computeDigest({}));
  expect(await computeDigest({ prepare: (image) => image })).not.toBe(await computeDigest({}));
});

test('one error lists every unreadable image', async () => {
  const loading = loadImageDataset(['missing.png', images[0], Uint8Array.of(1)], {
    store: 'file',
    prepare: skipSecond,
  });
  await expect(loading).rejects.toThrow(/^2 of 3 images.*\n.*missing\.png.*\n {2}image 3: /);
});

test('loading stops when the signal aborts', async () => {
  const controller = new AbortController();
  const options = { prepare: skipSecond, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(loadImageDataset(images, options)).rejects.toMatchObject({ name: 'AbortError' });
});
