import ndarray from 'ndarray';
import { describe, expect, test } from 'vitest';
import { createTemporaryPath, expectClose } from '../../../../test/support/index.js';
import { createRandom } from '../random/index.js';
import { drawNormalRows, FORMATS, toCsr } from './fixtures/matrices.js';
import oracle from './fixtures/oracle.json';
import { loadRegressor, sparseMatrix, trainRegressor } from './index.js';

const { x, y } = oracle;
const testRows = x.slice(0, 40);
const MODELS = ['random-forest', 'extra-trees', 'xgboost', 'lightgbm', 'ridge', 'lasso', 'svr'];

describe.each(FORMATS)('%s features', (_, toFormat, toOtherFormat) => {
  test.each(oracle.regressions)(
    '$settings on $rowCount rows matches its peer',
    async ({ settings, rowCount, expected }) => {
      const model = await trainRegressor(toFormat(x.slice(0, rowCount)), y.slice(0, rowCount), settings);
      const predictions = await model.predict(toFormat(testRows));
      expectClose(predictions, expected, ['svr', 'lasso'].includes(settings.model) ? 0.02 : 1e-3);
      expectClose(await model.predict(toOtherFormat(testRows)), predictions, 1e-3);
      const loaded = await loadRegressor(await model.toBytes());
      expect(await loaded.predict(toFormat(testRows))).toEqual(predictions);
      expect([loaded.settings, loaded.alpha, loaded.parameters]).toEqual([
        model.settings,
        model.alpha,
        model.parameters,
      ]);
    },
  );
});

test('a saved model loads from its path', async () => {
  const [model, path] = [
    await trainRegressor(x, y, { model: 'ridge' }),
    await createTemporaryPath('ridge.safetensors'),
  ];
  await model.save(path);
  expect((await loadRegressor(path)).weights).toEqual(model.weights);
  await expect(loadRegressor(path, { thread: 2 })).rejects.toThrow("unknown option 'thread'");
});

test('cross-validation chooses a weak penalty for a signal and a strong one for noise', async () => {
  const rows = drawNormalRows(300, 20);
  const random = createRandom(1);
  const [signal, noise] = [rows.map((row) => 50 * row[0] - 20 * row[7] + 1000), rows.map(() => random.normal())];
  for (const model of ['ridge', 'lasso']) {
    const options = { model, alphas: [1e-3, 1e4] };
    expect((await trainRegressor(rows, signal, options)).alpha).toBe(1e-3);
    expect((await trainRegressor(rows, noise, options)).alpha).toBe(1e4);
  }
  const { weights } = await trainRegressor(rows, signal, { model: 'lasso' });
  expect([...weights.keys()].filter((column) => weights[column] !== 0)).toEqual([0, 7]);
});

test('ridge recovers known weights from a matrix large enough for the engine', async () => {
  const rows = drawNormalRows(3000, 150).map((row) => row.map((value) => value + 100));
  const expected = rows[0].map((_, column) => column % 5);
  const targets = rows.map((row) => row.reduce((sum, value, column) => sum + value * expected[column], 0));
  expectClose((await trainRegressor(rows, targets, { model: 'ridge', alphas: [1e-3] })).weights, expected, 1e-3);
});

test('support-vector regression agrees between the engine and the CPU', async () => {
  // Sparse features never use the engine.
  const rows = drawNormalRows(700, 120);
  const targets = rows.map((row) => 10 * Math.sin(row[0] + row[1]));
  const fitAndPredict = async (features) =>
    (await trainRegressor(features, targets, { model: 'svr', cost: 5 })).predict(features);
  expectClose(await fitAndPredict(rows), await fitAndPredict(toCsr(rows)), 5e-3);
});

test.each(['xgboost', 'ridge'])('the predictions of %s do not depend on the batch size', async (model) => {
  const regressor = await trainRegressor(x, y, { model });
  const expected = await regressor.predict(x);
  for (const count of [1, 2, 3, 5, 9, 33])
    expect(await regressor.predict(x.slice(-count))).toEqual(expected.slice(-count));
});

test('features and targets may be strided ndarrays', async () => {
  const columns = ndarray(
    x[0].flatMap((_, column) => x.map((row) => row[column])),
    [6, x.length],
  );
  const model = await trainRegressor(columns.transpose(1, 0), ndarray(y.toReversed()).step(-1), { model: 'ridge' });
  expect(model.weights).toEqual((await trainRegressor(x, y, { model: 'ridge' })).weights);
});

test.each(MODELS)(
  '%s predicts the mean for constant targets or features, and rejects non-finite features',
  async (model) => {
    const constantTargets = await trainRegressor(x.slice(0, 20), Array(20).fill(7), { model });
    expectClose(await constantTargets.predict(testRows.slice(0, 2)), [7, 7], 1e-9);
    expect(await constantTargets.predict([])).toHaveLength(0);
    for (const [, toFormat] of FORMATS) {
      await expect(constantTargets.predict(toFormat([x[0], x[1].with(4, -Infinity)]))).rejects.toThrow(
        'features[1][4] must be finite',
      );
    }
    const constantFeatures = await trainRegressor(sparseMatrix(Array(21).fill([]), 2), [...Array(21).keys()], {
      model,
    });
    expectClose(await constantFeatures.predict([[1, 0]]), [10], 0.5);
  },
);

test.each([...MODELS.map((model) => ({ model })), { model: 'xgboost', threads: 2 }])(
  '%o can be aborted',
  async (options) => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('Aborted'));
    await expect(trainRegressor(x, y, { ...options, signal: controller.signal, onProgress })).rejects.toThrow(
      'Aborted',
    );
  },
);

// prettier-ignore
test.each([
  [[[1], [NaN]], [1, 2], 'features[1][0] must be finite; got NaN'],
  [[[1], [null]], [1, 2], 'features[1][0] must be a number; got null'],
  [[[1], [1, 2]], [1, 2], 'features[1] must be an array of length 1'],
  [[], [], 'features must not be empty'],
  ['features.csv', [1], 'features must be an ndarray'],
  [[[1], [2]], [1], 'targets.length (1) must equal the number of rows (2)'],
  [[[1], [2]], [1, undefined], 'targets[1] must be a number; got undefined'],
  [[[1]], [[1, 2]], 'targets must have one number per row'],
])('invalid data is rejected (%#)', async (features, targets, message) => {
  await expect(trainRegressor(features, targets, { model: 'ridge' })).rejects.toThrow(message);
});

test.each([
  [{ model: 'xgboost', n_estimators: 5 }, "unknown option 'n_estimators'; expected one of model, trees"],
  [{ model: 'ridge', trees: 5 }, "unknown option 'trees'"],
  [{ model: 'logistic' }, "model is 'logistic'; expected one of random-forest"],
  [{ model: 'ridge', engine: Promise.resolve() }, 'expected the awaited result of createEngine()'],
  [undefined, 'expected one of random-forest'],
])('invalid options are rejected (%#)', async (options, message) => {
  await expect(trainRegressor(x, y, options)).rejects.toThrow(message);
});
