import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { drawNormalRows } from './fixtures/matrices.js';
import oracle from './fixtures/oracle.json';
import { gridSearch, trainRegressor } from './index.js';

const { x, y } = oracle;

test('grid search scores every combination and refits the best', async () => {
  const grid = { model: 'random-forest', trees: [5], maxDepth: [1, 8], minSamplesSplit: [2, 500] };
  const { model, scores } = await gridSearch(x, y, { grid, folds: 3 });
  expect(scores).toHaveLength(4);
  expect(model.settings).toMatchObject({ maxDepth: 8, minSamplesSplit: 2 });
  expect(await model.predict(x)).toEqual(await (await trainRegressor(x, y, scores[0].settings)).predict(x));
});

test('forests pruned from the largest score the same as separately trained ones', async () => {
  const grid = { model: 'random-forest', trees: [2, 5], maxDepth: [2, 4], minSamplesSplit: [60, 200] };
  const rows = drawNormalRows(700, 2).map((row, index) => [row[0] + y[index] / 20, row[1]]);
  const { scores: pruned } = await gridSearch(rows, y, { grid, folds: 2 });
  const { scores: separate } = await gridSearch(rows, y, { grid: { ...grid, bootstrap: [true, false] }, folds: 2 });
  const getErrors = (scores) => scores.filter(({ settings }) => settings.bootstrap).map(({ error }) => error);
  expectClose(getErrors(pruned), getErrors(separate));
});

test('invalid options are rejected', async () => {
  await expect(gridSearch(x, y, { grid: { model: 'svr' }, cv: 3 })).rejects.toThrow("unknown option 'cv'");
  await expect(gridSearch(x, y, { grid: { model: 'svr', cost: [] } })).rejects.toThrow('grid.cost must list');
  await expect(gridSearch(x, y, {})).rejects.toThrow('grid is undefined');
});
