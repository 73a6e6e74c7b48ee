import { expect, test } from 'vitest';
import { meanAbsoluteError, meanSquaredError, rSquared } from './index.js';

test('regression metrics match a worked example', () => {
  const [actual, predicted] = [
    [1, 2, 3, 6],
    [2, 2, 1, 6],
  ];
  expect(meanAbsoluteError(actual, predicted)).toBe(3 / 4);
  expect(meanSquaredError(actual, predicted)).toBe(5 / 4);
  expect(rSquared(actual, predicted)).toBeCloseTo(1 - 5 / 14);
  expect(() => rSquared(actual, [1])).toThrow('actual.length (4) must equal predicted.length (1)');
});
