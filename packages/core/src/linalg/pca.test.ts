import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import scipy from './fixtures/scipy.json';
import { computePca } from './index.js';

test.each(scipy.pca)('PCA matches scikit-learn, whatever the column means (%#)', async (expected) => {
  const { coordinates, loadings, explainedVariance } = await computePca(
    expected.rows.map((row) => row.map((value) => value + 1e6)),
  );
  expectClose(coordinates.data, expected.coordinates.flat(), 1e-6);
  expectClose(loadings.data, expected.loadings.flat(), 1e-6);
  expectClose(explainedVariance, expected.explainedVariance, 1e-6);
});

test('components beyond the rank are zero', async () => {
  const { coordinates, explainedVariance } = await computePca(
    [
      [1, 0, 5, 5],
      [3, 0, 5, 5],
    ],
    { components: 3 },
  );
  expectClose(explainedVariance, [1, 0, 0], 1e-12);
  expectClose(coordinates.data, [-1, 0, 0, 1, 0, 0], 1e-6);
});

test('invalid input is rejected', async () => {
  await expect(computePca([])).rejects.toThrow('rows must be a non-empty matrix');
  await expect(computePca([[1], [NaN]])).rejects.toThrow('rows[1][0] must be finite');
});
