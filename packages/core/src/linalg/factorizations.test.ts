import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { splitRows, stackRows, transpose } from '../array/index.js';
import scipy from './fixtures/scipy.json';
import {
  computeCholesky,
  computeOrthonormalBasis,
  computeSingularValues,
  computeSymmetricEigen,
  computeTraceOfRootProduct,
  dotFloat64,
  invertLowerTriangular,
  solveCholesky,
} from './index.js';

const toFloat64 = (rows) => stackRows(rows, { dtype: 'float64' });
const covariance = toFloat64(scipy.covariance);

test('the Cholesky factor, its inverse and its solution match SciPy', () => {
  const lower = computeCholesky(covariance);
  expectClose(lower.data, scipy.cholesky.flat(), 1e-12);
  expectClose(invertLowerTriangular(lower).data, scipy.inverseCholesky.flat(), 1e-12);
  expectClose(solveCholesky(lower, scipy.other[0]), scipy.solution, 1e-12);
});

test('the Cholesky factorization of a singular matrix requires jitter', () => {
  const singular = toFloat64([
    [1, 1],
    [1, 1],
  ]);
  expect(() => computeCholesky(singular)).toThrow('must be positive definite; pivot 1 is 0');
  expectClose(computeCholesky(singular, 1e-6).data, [1, 0, 1, 1e-3], 1e-3);
  expect(() => computeCholesky(toFloat64(scipy.tall))).toThrow('must be square');
});

test('eigenvalues match SciPy, and each eigenvector v is a unit vector with A v = λ v', async () => {
  const { values, vectors } = await computeSymmetricEigen(covariance);
  expectClose(values, scipy.eigenvalues, 1e-12);
  splitRows(vectors).forEach((vector, index) => {
    const product = splitRows(covariance).map((row) => dotFloat64(row, vector));
    expectClose(
      product,
      vector.map((value) => value * values[index]),
      1e-12,
    );
    expect(dotFloat64(vector, vector)).toBeCloseTo(1, 12);
  });
});

test('singular values match SciPy for a tall and a wide matrix', () => {
  const tall = toFloat64(scipy.tall);
  for (const matrix of [tall, transpose(tall)]) expectClose(computeSingularValues(matrix), scipy.singularValues, 1e-12);
});

test('an orthonormal basis drops dependent rows', () => {
  const basis = computeOrthonormalBasis(
    toFloat64([
      [3, 4, 0],
      [6, 8, 0],
      [3, 4, 2],
    ]),
  );
  expectClose(basis.data, [0.6, 0.8, 0, 0, 0, 1], 1e-12);
});

test.each(scipy.rootProducts)(
  'the trace of a root product matches SciPy in either order (%#)',
  async ({ matrix, trace }) => {
    expect(await computeTraceOfRootProduct(toFloat64(matrix), covariance)).toBeCloseTo(trace, 6);
    expect(await computeTraceOfRootProduct(covariance, toFloat64(matrix))).toBeCloseTo(trace, 6);
  },
);
