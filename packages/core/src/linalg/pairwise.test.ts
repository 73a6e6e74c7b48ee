import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { splitRows, stackRows } from '../array/index.js';
import { createRandom } from '../random/index.js';
import { squaredDistance } from '../statistics/index.js';
import scipy from './fixtures/scipy.json';
import { computeSquaredDistances, findNearestNeighbors, ProductContext } from './index.js';

const [references, queries] = [stackRows(scipy.tall), stackRows(scipy.other)];

test.each([1, 3])('the %i nearest neighbors match scikit-learn', async (k) => {
  using context = new ProductContext();
  const { indices, distances } = await findNearestNeighbors(queries, references, k, context);
  expect([...indices.data]).toEqual(scipy.neighbors.indices.flatMap((row) => row.slice(0, k)));
  expectClose(
    distances.data,
    scipy.neighbors.distances.flatMap((row) => row.slice(0, k)),
    1e-6,
  );
});

test('each row is its own nearest neighbor at distance 0, across blocks and far from the origin', async () => {
  const random = createRandom(0);
  const rows = { shape: [1501, 8], data: Float32Array.from({ length: 1501 * 8 }, () => 1e4 + random.normal()) };
  using context = new ProductContext();
  const { indices, distances } = await findNearestNeighbors(rows, rows, 1, context);
  expect([...indices.data]).toEqual([...indices.data.keys()]);
  expect(Math.max(...distances.data)).toBe(0);
});

test.each([0, Infinity])(
  'squared distances match their definition, with an operation count of %d',
  async (operationCount) => {
    using context = new ProductContext({}, operationCount);
    const expected = splitRows(queries).flatMap((a) => splitRows(references).map((b) => squaredDistance(a, b)));
    expectClose((await computeSquaredDistances(queries, references, context)).data, expected, 1e-5);
  },
);
