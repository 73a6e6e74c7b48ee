import { expect, test } from 'vitest';
import { createRandom } from './random.js';

const draw = (random, count, kind = 'uniform') => Array.from({ length: count }, () => random[kind]());

test('a stream depends on its seed and labels alone', () => {
  expect(draw(createRandom(1, 'a', 2), 5)).toEqual(draw(createRandom(1, 'a', 2), 5));
  expect(draw(createRandom(1, 'a', 2), 5)).not.toEqual(draw(createRandom(1, 'a', 3), 5));
  expect(draw(createRandom(1), 5)).not.toEqual(draw(createRandom(2), 5));
});

test('normal draws have mean 0 and variance 1', () => {
  const values = draw(createRandom(0), 40_000, 'normal');
  expect(values.reduce((sum, value) => sum + value, 0) / values.length).toBeCloseTo(0, 1);
  expect(values.reduce((sum, value) => sum + value ** 2, 0) / values.length).toBeCloseTo(1, 1);
});

test('every order of three items is about equally likely', () => {
  const random = createRandom(0);
  const counts = new Map();
  for (let trial = 0; trial < 6000; trial++) {
    const key = random.permutation(3).join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(['012', '021', '102', '120', '201', '210']);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
