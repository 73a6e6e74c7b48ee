import { wrapImage } from '@kalamos/vision/images';
import { expect, test } from 'vitest';
import { denormalizeImage, normalizeImage } from './image-statistics.js';

test.each(['tint', 'full'])('denormalizeImage inverts normalizeImage with color %s', (color) => {
  const data = new Uint8Array(32 * 32 * 3).map((_, index) => [200, 170, 120][index % 3] * (index % 96 < 30 ? 0.3 : 1));
  const { tile, statistics } = normalizeImage(wrapImage(data, [32, 32, 3]), 32, color);
  expect(denormalizeImage(tile, statistics, 32, color).data).toEqual(data);
});
