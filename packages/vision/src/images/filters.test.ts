import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyGaussianBlur, dilate, erode } from './filters.js';
import { computeMaxDifference, oracle, oraclePlane } from './fixtures/test-images.js';
import { wrapPlane } from './image.js';

const createRow = (values) => wrapPlane(Float32Array.from(values), { width: values.length, height: 1 });

test('the Gaussian blur agrees with SciPy', () => {
  expect(computeMaxDifference(applyGaussianBlur(oraclePlane, 1, 2).data, oracle.blurred)).toBeLessThan(1e-4);
});

test('the box approximation has the requested standard deviation', () => {
  const impulse = createRow(new Array(101).fill(0).with(50, 1));
  const variance = applyGaussianBlur(impulse, 8.5, 0).data.reduce((sum, value, x) => sum + value * (x - 50) ** 2, 0);
  expect(Math.sqrt(variance)).toBeCloseTo(8.5, 1);
});

test('dilation and erosion agree with a naive sliding window', async () => {
  const rows = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 20 });
  const checkRow = (values, radius) => {
    const windows = values.map((_, x) => values.slice(Math.max(0, x - radius), x + radius + 1));
    expect([...dilate(createRow(values), radius).data]).toEqual(windows.map((window) => Math.max(...window)));
    expect([...erode(createRow(values), radius).data]).toEqual(windows.map((window) => Math.min(...window)));
  };
  await fc.assert(fc.property(rows, fc.nat(6), checkRow), { seed: 1 });
});
