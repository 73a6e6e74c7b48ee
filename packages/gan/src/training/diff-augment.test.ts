import { createEngine, tf } from '@kalamos/core/engine';
import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { diffAugment } from './diff-augment.js';
import { PRESETS } from './presets.js';

/** Shape [64, 16, 16, 2]: channel 0 increases with x, and channel 1 with y. */
const ramps = new Float32Array(64 * 16 * 16 * 2).map(
  (_, index) => 1 + (index % 2 ? (index >> 5) % 16 : (index >> 1) % 16),
);

async function augmentRamps(probability, limits) {
  using session = (await createEngine()).open();
  const { images } = await session.run(
    ({ images }) => ({ outputs: { images: diffAugment(images, tf.fill([64], probability), limits) } }),
    { images: { shape: [64, 16, 16, 2], data: ramps } },
    { random: createRandom(0) },
  );
  return images.data;
}

test('probability 0 is the identity', async () => {
  expect(await augmentRamps(0, PRESETS.compact.training.augmentationLimits)).toEqual(ramps);
});

test.each(Object.keys(PRESETS))('the limits of %s translate images and never mirror one', async (model) => {
  const images = await augmentRamps(1, { ...PRESETS[model].training.augmentationLimits, cutout: 0 });
  const getPixel = (image, y, x, channel) => images[((image * 16 + y) * 16 + x) * 2 + channel];
  const centers = new Set();
  for (let image = 0; image < 64; image++) {
    expect(getPixel(image, 8, 10, 0) - getPixel(image, 8, 5, 0)).toBeGreaterThan(3);
    expect(getPixel(image, 10, 8, 1) - getPixel(image, 5, 8, 1)).toBeGreaterThan(3);
    centers.add(`${getPixel(image, 8, 8, 0)} ${getPixel(image, 8, 8, 1)}`);
  }
  expect(centers.size).toBeGreaterThan(15);
});
