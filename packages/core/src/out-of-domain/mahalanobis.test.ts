import { expect, test } from 'vitest';
import { stackRows } from '../array/index.js';
import cases from './fixtures/ledoit-wolf.json' with { type: 'json' };
import { computeMahalanobisDistance, fitMahalanobis } from './mahalanobis.js';

test.each(cases)('matches scikit-learn with $name', async ({ samples, queries, distances }) => {
  const model = await fitMahalanobis(stackRows(samples));
  const actual = queries.map((query) => computeMahalanobisDistance(model, query));
  expect(actual).toEqual(distances.map((distance) => expect.closeTo(distance, 3)));
});

test.each([
  ['identical samples', [1, 2]],
  ['two samples', [3, 2]],
])('has finite distances after fitting %s', async (_, second) => {
  const model = await fitMahalanobis(stackRows([[1, 2], second]));
  expect(computeMahalanobisDistance(model, [1, 2])).toBeLessThan(1.01);
  expect(computeMahalanobisDistance(model, [1, 3])).toSatisfy((distance) => distance > 100 && distance < Infinity);
});

test('rejects a single sample, non-finite values and a query of another length', async () => {
  await expect(fitMahalanobis(stackRows([[1, 2]]))).rejects.toThrow('at least 2 rows');
  await expect(fitMahalanobis(stackRows([[1], [NaN]]))).rejects.toThrow('samples[1][0] must be finite');
  const model = await fitMahalanobis(stackRows([[1], [2], [4]]));
  expect(() => computeMahalanobisDistance(model, [1, 2])).toThrow('sample has 2 features; the model has 1');
});
