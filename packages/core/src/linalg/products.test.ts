import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support/index.js';
import { splitRows, stackRows, toSparse, transpose } from '../array/index.js';
import { dot } from '../statistics/index.js';
import scipy from './fixtures/scipy.json';
import { computeColumnMoments, computeCovariance, ProductContext } from './index.js';
import { computeGram, createLinearOperator } from './products.js';

const dense = stackRows(scipy.tall);
const multiplyNaively = (a, b) =>
  splitRows(a).flatMap((row) => splitRows(transpose(b)).map((column) => dot(row, column)));

test.each([
  ['dense on the CPU', dense, 0],
  ['dense on the engine', dense, Infinity],
  ['sparse', toSparse(dense), 0],
])('products of a centered view match their definitions: %s', async (_, matrix, operationCount) => {
  using context = new ProductContext({}, operationCount);
  const center = computeColumnMoments(matrix).means;
  const gram = await computeGram({ matrix, center }, context);
  expectClose(
    gram.data,
    scipy.covariance.flat().map((value) => value * (scipy.tall.length - 1)),
  );
  const centered = stackRows(scipy.tall.map((row) => row.map((value, column) => value - center[column])));
  const operator = createLinearOperator(matrix, center, context);
  const right = transpose(stackRows(scipy.other));
  expectClose((await operator.multiply(right)).data, multiplyNaively(centered, right));
  expectClose((await operator.multiplyTransposed(dense)).data, multiplyNaively(transpose(centered), dense));
});

test('the covariance matches NumPy', async () => {
  using context = new ProductContext();
  expectClose((await computeCovariance(dense, context)).covariance.data, scipy.covariance.flat(), 1e-6);
});

test('an aborted context rejects', async () => {
  using context = new ProductContext({ signal: AbortSignal.abort(new Error('Aborted')) });
  await expect(context.multiplyRows(dense, dense)).rejects.toThrow('Aborted');
});
