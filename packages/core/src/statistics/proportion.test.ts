import { expect, test } from 'vitest';
import { closeToEach } from './fixtures/matchers.js';
import scipy from './fixtures/scipy.json';
import { createRandom } from '../random/index.js';
import { computeProportionInterval } from './index.js';

const createOutcomes = (successes, count) => Array.from({ length: count }, (_, index) => index < successes);

test.each(scipy.proportions)('$successes of $count matches SciPy', ({ successes, count, bounds }) => {
  const { value, from, to } = computeProportionInterval(createOutcomes(successes, count));
  expect([value, from, to]).toEqual(closeToEach([successes / count, ...bounds], 9));
});

test.each([20, 17, 0])('duplicates within a group do not narrow the interval of %i of 20', (successes) => {
  const outcomes = createOutcomes(successes, 20);
  const groups = [...outcomes.keys()].flatMap((group) => Array(10).fill(group));
  expect(
    computeProportionInterval(
      groups.map((group) => outcomes[group]),
      { groups },
    ),
  ).toEqual(computeProportionInterval(outcomes));
});

test('groups whose outcomes are independent count for more than one outcome each', () => {
  const outcomes = Array.from({ length: 400 }, (_, index) => index % 10 > 0);
  const { from } = computeProportionInterval(outcomes, { groups: outcomes.map((_, index) => Math.floor(index / 20)) });
  expect(from).toBeCloseTo(computeProportionInterval(outcomes).from, 2);
});

test('the interval covers the true proportion of correlated outcomes', () => {
  const random = createRandom(0);
  const groups = Array.from({ length: 300 }, (_, index) => Math.floor(Math.sqrt(3 * index)));
  let coveredCount = 0;
  for (let trial = 0; trial < 400; trial++) {
    // A group's error rate is u⁴, whose mean is 0.2.
    const errorRates = Array.from({ length: 30 }, () => random.uniform() ** 4);
    const { from, to } = computeProportionInterval(
      groups.map((group) => random.uniform() > errorRates[group]),
      { groups },
    );
    coveredCount += Number(from <= 0.8 && 0.8 <= to);
  }
  expect(coveredCount / 400).toBeGreaterThan(0.91);
});

test('invalid outcomes are rejected, and no outcomes give NaN', () => {
  expect(() => computeProportionInterval([1, 2])).toThrow('outcomes[1] must be a boolean or from 0 to 1; got 2.');
  expect(computeProportionInterval([])).toEqual({ value: NaN, from: NaN, to: NaN, level: 0.95 });
});
