import { expect, test } from 'vitest';
import { expectClose } from '../../../../../test/support/index.js';
import { softmax } from '../../array/index.js';
import oracle from '../fixtures/linear.json';
import { computeLogits, fitConditionalLogit, fitLogisticRegression } from '../index.js';

const { features, classes, sampleWeights, softTargets } = oracle;

test.each([
  ['class indices', classes, { l2: 2 }, oracle.logistic],
  ['sample weights', classes, { sampleWeights }, oracle.weightedLogistic],
  ['soft targets and no penalty', softTargets, { l2: 0 }, oracle.softLogistic],
])('logistic regression with %s matches scikit-learn', (_, targets, options, expected) => {
  const model = fitLogisticRegression(features, targets, options);
  expectClose(
    features.flatMap((row) => [...softmax(computeLogits(model, row))]),
    expected.flat(),
    1e-5,
  );
});

test('a class with no rows gets a probability near 0', () => {
  const model = fitLogisticRegression(features, classes, { classCount: 4 });
  expect(softmax(computeLogits(model, features[0]))[3]).toBeLessThan(1e-5);
});

test('invalid targets and options are rejected', () => {
  expect(() => fitLogisticRegression([[1], [2]], [0, 2], { classCount: 2 })).toThrow(
    'targets[1] must be a class index below 2',
  );
  expect(() => fitLogisticRegression([[1]], [[0.5, 0.4]])).toThrow('targets[0] must be 2 probabilities that sum to 1');
  expect(() => fitLogisticRegression([[1], [2]], [0])).toThrow('features.length (2) must equal targets.length (1)');
  expect(() => fitLogisticRegression(features, classes, { C: 1 })).toThrow("unknown option 'C'");
});

test.each(oracle.conditionalLogit)(
  "the conditional logit matches SciPy's L-BFGS-B with the bounds $lowerBounds",
  ({ lowerBounds, weights }) => {
    const choices = oracle.choices.map(({ features, target }) => ({
      features: features.map((values) => Float64Array.from(values)),
      target,
    }));
    const options = { initialWeights: [1, 0.5, 0], l2: 4, lowerBounds: lowerBounds.map((bound) => bound ?? -Infinity) };
    expectClose(fitConditionalLogit(choices, options), weights, 1e-5);
    expect(() => fitConditionalLogit([{ ...choices[0], target: 9 }], options)).toThrow('choices[0] must have');
  },
);
