import { expect, test } from 'vitest';
import { closeToEach } from './fixtures/matchers.js';
import scipy from './fixtures/scipy.json';
import { correlation, mean, median, quantile, computeRanks, variance } from './index.js';

const { x, y } = scipy;

test('descriptive statistics match NumPy and SciPy', () => {
  expect(mean(Float64Array.from(x))).toBeCloseTo(scipy.mean, 12);
  expect([variance(x, { ddof: 0 }), variance(x)]).toEqual(closeToEach(scipy.variance));
  for (const [probability, expected] of scipy.quantiles) expect(quantile(x, probability)).toBeCloseTo(expected, 12);
  expect(computeRanks(x)).toEqual(scipy.ranks);
  expect(correlation(x, y)).toBeCloseTo(scipy.pearson, 12);
});

test('an undefined statistic is NaN', () => {
  expect(median([])).toBeNaN();
  expect(median([1, NaN, 2])).toBeNaN();
  expect(variance([1])).toBeNaN();
  expect(correlation([0.1, 0.1, 0.1], [1, 2, 4])).toBeNaN();
});

test('invalid arguments are rejected', () => {
  expect(() => correlation([1, 2], [1])).toThrow('x.length (2) must equal y.length (1)');
  expect(() => quantile(x, 95)).toThrow('probability is 95');
  expect(() => variance(x, { dof: 0 })).toThrow("unknown option 'dof'");
});
