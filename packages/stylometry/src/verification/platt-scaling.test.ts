import { expect, test } from 'vitest';
import { fitPlattScaling } from './platt-scaling.js';

const repeatScore = (score, count) => new Array(count).fill(score);

test('fits the smoothed class ratio at each of two scores, with the classes weighted equally', () => {
  // Score 1 has 3/4 of the genuine weight and 1/4 of the impostor weight, and the soft targets are 0.9 and 0.1.
  const computeProbability = fitPlattScaling(
    [...repeatScore(1, 6), 0, 0],
    [...repeatScore(1, 20), ...repeatScore(0, 60)],
  );
  expect([0, 0.5, 1].map(computeProbability)).toEqual([0.3, 0.5, 0.7].map((value) => expect.closeTo(value, 6)));
});

test('bounds the probability by the number of trials', () => {
  expect([-100, 100].map(fitPlattScaling([1, 2], [-1, -2, -3]))).toEqual([0.25, 0.75]);
});

test('is 0.5 if genuine scores are not higher', () => {
  expect(fitPlattScaling([0, 1], [2, 3])(9)).toBe(0.5);
  expect(fitPlattScaling([], [2, 3])(9)).toBe(0.5);
});
