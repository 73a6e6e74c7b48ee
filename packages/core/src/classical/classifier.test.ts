import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { argmax, softmax } from '../array/index.js';
import { drawNormalRows, FORMATS } from './fixtures/matrices.js';
import oracle from './fixtures/oracle.json';
import { computeLogits, fitLogisticRegression, loadClassifier, trainClassifier } from './index.js';

const { x, y } = oracle;
const testRows = x.slice(0, 40);
const flattenProbabilities = (predictions) => predictions.flatMap(({ probabilities }) => Object.values(probabilities));

describe.each(FORMATS)('%s features', (_, toFormat) => {
  test.each(oracle.classifications)(
    '$settings with the class boundaries $boundaries matches its peer',
    async ({ settings, boundaries, expected }) => {
      const labels = y.map((value) => `class ${boundaries.filter((boundary) => value >= boundary).length}`);
      const model = await trainClassifier(toFormat(x), labels, settings);
      const predictions = await model.predict(toFormat(testRows));
      expectClose(flattenProbabilities(predictions), expected, settings.model === 'logistic' ? 2e-3 : 1e-4);
      for (const { label, probabilities } of predictions) {
        expect(probabilities[label]).toBe(Math.max(...Object.values(probabilities)));
      }
      expect(await (await loadClassifier(await model.toBytes())).predict(toFormat(testRows))).toEqual(predictions);
      await expect(model.predict(toFormat([x[0].with(1, NaN)]))).rejects.toThrow('features[0][1] must be finite');
    },
  );
});

test('logistic regression on the engine is invariant to the scale and offset of the columns', async () => {
  const rows = drawNormalRows(4000, 60);
  const classes = rows.map((row, index) => argmax([2 * row[7], row[1], 3 * Math.sin(index)]));
  const rescaled = rows.map((row) => row.map((value, column) => (value + 50) * 10 ** (column % 5)));
  const model = await trainClassifier(rescaled, classes.map(String), { model: 'logistic', l2: 1e-6 });
  const reference = fitLogisticRegression(rows, classes, { l2: 1e-6 });
  const expected = rows.flatMap((row) => [...softmax(computeLogits(reference, row))]);
  expectClose(flattenProbabilities(await model.predict(rescaled)), expected, 5e-3);
  expect(argmax(model.importances)).toBe(7);
});

test('logistic regression can be aborted', async () => {
  const controller = new AbortController();
  const options = {
    model: 'logistic',
    signal: controller.signal,
    onProgress: () => controller.abort(new Error('Aborted')),
  };
  await expect(
    trainClassifier(
      x,
      y.map((value) => String(value > 0)),
      options,
    ),
  ).rejects.toThrow('Aborted');
});

test('a label named __proto__ is an ordinary key', async () => {
  const model = await trainClassifier([[0], [1]], ['__proto__', 'b'], { model: 'extra-trees', trees: 2 });
  expect(Object.entries((await model.predict([[0]]))[0].probabilities)).toEqual([
    ['__proto__', 1],
    ['b', 0],
  ]);
});

test.each([
  [['a', 'a'], 'at least two classes'],
  [['a', 2], 'labels[1] must be a string; got number'],
  ['ab', 'labels must be an array; got string'],
])('the labels %j are rejected', async (labels, message) => {
  await expect(trainClassifier([[1], [2]], labels, { model: 'xgboost' })).rejects.toThrow(message);
});
