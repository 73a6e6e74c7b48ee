import { expect, test } from 'vitest';
import { createPlane, mapPlane, toImage } from '../../images/image.js';
import { removeShading } from './shading.js';

// A thick black stroke at x 20 and a thin gray one at x 50.
const strokes = toImage(
  mapPlane(createPlane({ width: 70, height: 64 }), (_, index) => {
    const [x, y] = [index % 70, index / 70];
    if (y < 8 || y > 56) return 0.8;
    return Math.abs(x - 20) <= 4 ? 0.1 : Math.abs(x - 50) <= 1 ? 0.25 : 0.8;
  }),
);
const measureStrokeWidths = (image) =>
  [0, 35].map(
    (left) =>
      Array.from({ length: 35 }, (_, x) => image.get(32, left + x)).filter((intensity) => intensity < 115).length,
  );

test('gives all strokes one tone, and by default one width', async () => {
  const [original, even] = [await removeShading(strokes, { pen: 'original' }), await removeShading(strokes)];
  expect(measureStrokeWidths(original)).toEqual([9, 3]);
  expect(original.get(32, 20)).toBe(original.get(32, 50));
  expect(measureStrokeWidths(even)).toEqual([7, 7]);
});
