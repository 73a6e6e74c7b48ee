import { expect, test } from 'vitest';
import { computeMaxDifference, oracle, oraclePlane } from './fixtures/test-images.js';
import { createPlane, mapPlane, sizeOf, toImage, toPlane, wrapPlane } from './image.js';
import { cropCenter, rescale, resize, downscaleImage, warpAffine } from './resample.js';

test('resizing agrees with Pillow', () => {
  const { shape, data } = resize(oraclePlane, { width: 7, height: 23 });
  expect(shape).toEqual([23, 7]);
  expect(computeMaxDifference(data, oracle.resized)).toBeLessThan(1e-4);
});

test('downscaling an image in bands equals resizing it whole', () => {
  const image = toImage(mapPlane(createPlane({ width: 20, height: 150 }), (_, index) => ((index * 37) % 101) / 100));
  expect(downscaleImage(image, 0.4)).toEqual(rescale(toPlane(image), 0.4));
});

test('an affine warp agrees with SciPy', () => {
  const { data } = warpAffine(oraclePlane, [0.9, 0.2, 1, -0.1, 1.1, 0.5], sizeOf(oraclePlane), 0.5);
  expect(computeMaxDifference(data, oracle.warped)).toBeLessThan(1e-4);
});

test('a center crop crops one axis and pads the other', () => {
  const row = wrapPlane(Float32Array.of(1, 2, 3, 4), { width: 4, height: 1 });
  expect([...cropCenter(row, { width: 2, height: 3 }, 9).data]).toEqual([9, 9, 2, 3, 9, 9]);
});
