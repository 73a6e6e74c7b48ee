import { expect, test } from 'vitest';
import { oracle, oraclePlane } from './fixtures/test-images.js';
import { mapPlane } from './image.js';
import { computeMeanAndDeviation, binarizeOtsu, standardize } from './intensity.js';

test("Otsu's threshold minimizes the within-class variance", () => {
  expect([...binarizeOtsu(oraclePlane).data]).toEqual(oracle.pixels.map((value) => Number(value > oracle.otsu)));
});

test('standardization removes differences in exposure', () => {
  const { mean, deviation } = computeMeanAndDeviation(standardize(mapPlane(oraclePlane, (value) => 0.1 + 0.6 * value)));
  expect(mean).toBeCloseTo(0.5, 5);
  expect(deviation).toBeCloseTo(0.12, 2);
});
