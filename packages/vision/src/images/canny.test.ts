import { expect, test } from 'vitest';
import { detectCannyEdges } from './canny.js';
import { createPlane, mapPlane } from './image.js';

test('the edges of a disk form a thin ring', () => {
  const getRadius = (index) => Math.hypot((index % 40) - 20, Math.floor(index / 40) - 20);
  const { data } = detectCannyEdges(
    mapPlane(createPlane({ width: 40, height: 40 }), (_, index) => Number(getRadius(index) > 10)),
  );
  const radii = [...data.keys()].filter((index) => data[index] > 0).map(getRadius);
  expect(Math.max(...radii.map((radius) => Math.abs(radius - 10)))).toBeLessThan(1.2);
  expect(radii.length).toBeGreaterThan(55);
  expect(radii.length).toBeLessThan(90);
});
