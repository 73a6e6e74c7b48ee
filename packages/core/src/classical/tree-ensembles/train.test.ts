import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../../../test/support/index.js';
import { meanAbsoluteError } from '../../evaluation/index.js';
import { drawNormalRows, FORMATS, toCsr } from '../fixtures/matrices.js';
import oracle from '../fixtures/oracle.json';
import { trainRegressor } from '../index.js';

const { x, y } = oracle;

describe.each(FORMATS)('%s features', (_, toFormat) => {
  test.each(Object.entries(oracle.forestErrors))('%s is as accurate as scikit-learn', async (model, expectedError) => {
    const forest = await trainRegressor(toFormat(x.slice(200)), y.slice(200), { model, trees: 200 });
    expect(meanAbsoluteError(y.slice(0, 200), await forest.predict(x.slice(0, 200)))).toBeLessThan(
      1.03 * expectedError,
    );
  });

  test.each([
    { model: 'random-forest', maxFeatures: 0.5 },
    { model: 'extra-trees', maxFeatures: 0.5 },
    { model: 'xgboost', featureFraction: 0.5 },
    { model: 'lightgbm', featureFraction: 0.5 },
  ])('$model depends on the seed, but not on the thread count', async (settings) => {
    const features = toFormat(drawNormalRows(500, 40));
    const train = async (options) =>
      (await trainRegressor(features, y.slice(0, 500), { ...settings, trees: 4, ...options })).parameters;
    const expected = await train({ threads: 1 });
    expect(await train({ threads: 3 })).toEqual(expected);
    expect(await train({ threads: 1, seed: 1 })).not.toEqual(expected);
  });
});

test('importances match scikit-learn', async () => {
  const settings = { model: 'random-forest', trees: 1, bootstrap: false, maxDepth: 4, minSamplesLeaf: 15 };
  expectClose((await trainRegressor(x, y, settings)).importances, oracle.importances);
});

test.each(['random-forest', 'xgboost', 'lightgbm'])(
  '%s finds the same splits in sparse and dense features',
  async (model) => {
    const rows = drawNormalRows(900, 12).map((row) =>
      row.map((value, column) => (Math.abs(value) < column / 8 ? 0 : Math.round(9 * value))),
    );
    const targets = rows.map((row, index) => row[0] * row[5] - row[11] + Math.sin(index));
    const fitAndPredict = async (features) =>
      (await trainRegressor(features, targets, { model, trees: 3, maxDepth: 5 })).predict(features);
    expectClose(await fitAndPredict(toCsr(rows)), await fitAndPredict(rows));
  },
);

test('concurrent trainings have separate workers, and a failure affects no other', async () => {
  const train = async (options) =>
    (await trainRegressor(x, y, { model: 'xgboost', trees: 5, threads: 2, ...options })).parameters;
  const onProgress = () => {
    throw new Error('Failed');
  };
  const expected = await train({ threads: 1 });
  for (let round = 0; round < 2; round++) {
    const results = await Promise.all([train({ onProgress }).catch(({ message }) => message), train(), train()]);
    expect(results).toEqual(['Failed', expected, expected]);
  }
});
