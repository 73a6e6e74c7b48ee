import { range } from '@kalamos/core/internal';
import { expect, test } from 'vitest';
import { createRescorer, fitTrigrams } from './language-model.js';

const trigrams = fitTrigrams(
  range(900).map((index) => [0, 0, 1][index % 3]),
  2,
);

test('estimates P(c | a, b), and backs off in an unseen context', () => {
  expect(trigrams[0b001]).toBeGreaterThan(0.95);
  expect(trigrams[0b000] + trigrams[0b001]).toBeCloseTo(1, 6);
  expect(trigrams[0b110]).toBeGreaterThan(0.95);
});

test('the marginals equal those of an enumeration of all sequences', () => {
  const emissions = [0.9, 0.3, 0.5, 0.8].map((probability) => Float64Array.of(1 - probability, probability));
  const expected = emissions.map(() => [0, 0]);
  for (const sequence of range(64)) {
    // Two unobserved classes precede the four letters.
    const classes = range(6).map((bit) => (sequence >> bit) & 1);
    const weight = emissions.reduce((product, emission, index) => {
      const [a, b, c] = classes.slice(index);
      return product * emission[c] * Math.sqrt(trigrams[4 * a + 2 * b + c]);
    }, 1);
    expected.forEach((marginal, index) => (marginal[classes[index + 2]] += weight));
  }
  for (const [index, marginal] of createRescorer(trigrams, 2)(emissions).entries()) {
    expect(marginal[1]).toBeCloseTo(expected[index][1] / (expected[index][0] + expected[index][1]), 5);
  }
});
