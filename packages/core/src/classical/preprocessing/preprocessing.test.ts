import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../../../test/support/index.js';
import { splitRows, stackRows, toDense, transpose } from '../../array/index.js';
import { range } from '../../internal/index.js';
import { computeSingularValues } from '../../linalg/index.js';
import { dot, computeMeanVector } from '../../statistics/index.js';
import { drawNormalRows, FORMATS } from '../fixtures/matrices.js';
import oracle from '../fixtures/oracle.json';
import { fitScaler, fitSvd, fitVarianceFilter, loadTransform } from '../index.js';

const { x } = oracle;
const testRows = x.slice(0, 40);

/** Checks a transform, and its copy that is loaded from bytes. */
async function expectTransformed(fitted, features, expected) {
  for (const transform of [fitted, await loadTransform(await fitted.toBytes())]) {
    expectClose(toDense(await transform.transform(features)).data, expected, 1e-4);
  }
}

/** Shape [length, count]: the first non-constant vectors of the orthonormal cosine basis. */
const createCosineBasis = (length, count) =>
  range(length).map((index) =>
    range(count).map((k) => Math.sqrt(2 / length) * Math.cos((Math.PI * (k + 1) * (index + 0.5)) / length)),
  );

describe.each(FORMATS)('%s features', (_, toFormat) => {
  test('the variance filter and the scaler match scikit-learn', async () => {
    const filtered = testRows.flatMap((row) => oracle.keptAbove50.map((column) => row[column]));
    await expectTransformed(fitVarianceFilter(toFormat(x), { threshold: 50 }), toFormat(testRows), filtered);
    await expectTransformed(fitScaler(toFormat(x)), toFormat(testRows), oracle.scaled);
  });

  test('a constant column is filtered out, and scaled to zero', async () => {
    const features = toFormat([1, 2, 3].map((value) => [0.1, value]));
    expect([...fitVarianceFilter(features).kept]).toEqual([1]);
    expect((await fitScaler(features).transform(features)).data[0]).toBe(0);
  });

  test.each([fitScaler, fitVarianceFilter, (features) => fitSvd(features, { components: 2 })])(
    'non-finite features are rejected (%#)',
    async (fit) => {
      for (const row of [0, 39]) {
        const features = toFormat(testRows.with(row, x[0].with(2, Infinity)));
        const message = `features[${row}][2] must be finite`;
        await expect(Promise.try(fit, features)).rejects.toThrow(message);
        await expect((await fit(x)).transform(features)).rejects.toThrow(message);
      }
    },
  );

  test.each(['svd', 'pca'])('%s matches scikit-learn', async (name) => {
    const svd = await fitSvd(toFormat(x), { components: 3, center: name === 'pca' });
    await expectTransformed(svd, toFormat(testRows), oracle[name].transformed);
    expectClose(svd.explainedVariance, oracle[name].explainedVariance, 1e-5);
    expectClose(svd.singularValues, oracle[name].singularValues, 1e-4);
  });

  test.each([
    { rowCount: 90, components: 8, center: true },
    { rowCount: 90, components: 8, center: false },
    { rowCount: 20, components: 500, center: true },
  ])('the randomized SVD of a wide matrix matches the Jacobi SVD: %o', async ({ rowCount, components, center }) => {
    const rows = drawNormalRows(rowCount, 450).map((row, index) => row.map((value) => 2 + value * 0.85 ** index));
    const means = computeMeanVector(rows);
    const centered = center ? rows.map((row) => row.map((value, column) => value - means[column])) : rows;
    const expected = computeSingularValues(stackRows(centered, { dtype: 'float64' })).slice(0, components);
    const svd = await fitSvd(toFormat(rows), { components, center });
    expectClose(svd.singularValues, expected, 2e-2);
    const columnNorms = splitRows(transpose(await svd.transform(toFormat(rows)))).map((column) =>
      Math.hypot(...column),
    );
    expectClose(columnNorms, svd.singularValues, 2e-2);
  });

  test.each([true, false])(
    'the randomized SVD of a tall matrix finds its known spectrum, center %s',
    async (center) => {
      const spectrum = range(60).map((k) => 1e12 * 0.88 ** k);
      const left = createCosineBasis(500, 60).map((row) => row.map((value, k) => value * spectrum[k]));
      const right = createCosineBasis(410, 60);
      const rows = left.map((u) => right.map((v) => dot(u, v) + (center ? 1e10 : 0)));
      const { singularValues } = await fitSvd(toFormat(rows), { components: 40, center });
      expectClose(
        singularValues.map((value, k) => value / spectrum[k]),
        Array(40).fill(1),
        2e-3,
      );
    },
  );
});

test('an unknown option is an error', async () => {
  expect(() => fitVarianceFilter(x, { minVariance: 1 })).toThrow("unknown option 'minVariance'");
  await expect(fitSvd(x, { components: 2, centre: true })).rejects.toThrow("unknown option 'centre'");
});
