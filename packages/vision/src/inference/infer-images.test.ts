import { tf } from '@kalamos/core/engine';
import { createPredictor } from '@kalamos/core/nn';
import { expect, test } from 'vitest';
import { createPlane } from '../images/image.js';
import { inferImages } from './infer-images.js';

test('gives each image the outputs of its own planes, across several buffers', async () => {
  using predictor = await createPredictor({});
  const network = (_, { images }) => ({ mean: tf.mean(images, [1, 2]), negated: tf.neg(tf.mean(images, [1, 2])) });
  const planeCounts = [2, 0, 7, 3, 0, 1];
  const images = planeCounts.map((count) => ({ shape: [1, 1], data: Uint8Array.of(count) }));
  const results = await inferImages({ predictor, network }, images, {
    prepare: ({ data: [count] }) => ({
      count,
      planes: Array.from({ length: count }, () => createPlane({ width: 256, height: 256 }, count)),
    }),
    collect: ({ count }, { mean = [], negated = [] }, index) => [
      index,
      count,
      [...mean, ...negated].map(([value]) => value),
    ],
  });
  const repeat = (value, count) => new Array(count).fill(value);
  expect(results).toEqual(
    planeCounts.map((count, index) => [index, count, [...repeat(count, count), ...repeat(-count, count)]]),
  );
});
