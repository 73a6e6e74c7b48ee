import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import ndarray from 'ndarray';
import { describe, expect, test } from 'vitest';
import { assertFinite, sparseMatrix, toArray, toMatrix } from './index.js';

const rows = [
  [1, 2, 3],
  [4, 5, 6],
];

describe('toArray', () => {
  test.each([
    ['nested arrays', () => rows],
    ['typed rows', () => rows.map((row) => Float64Array.from(row))],
    ['{ shape, data }', () => ({ shape: [2, 3], data: rows.flat() })],
    ['an ndarray', () => ndarray(Uint8Array.from(rows.flat()), [2, 3])],
    ['an ndarray with an offset', () => ndarray([0, 0, 0, ...rows.flat()], [3, 3]).lo(1, 0)],
    ['a tfjs tensor', () => tf.tensor(rows)],
  ])('reads %s', (_, createInput) => {
    expect(toArray(createInput())).toEqual({ shape: [2, 3], data: Float32Array.from(rows.flat()) });
  });

  test('reads any strided view in row-major order', async () => {
    const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 3 });
    const steps = fc.array(fc.constantFrom(-2, -1, 1, 2), { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.property(shapes, steps, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), (shape, step, axes) => {
        const data = Float32Array.from({ length: 64 }, (_, index) => index);
        const view = ndarray(data, shape)
          .step(...step)
          .transpose(...axes);
        const [, height, width] = view.shape;
        const expected = Array.from({ length: view.size }, (_, index) =>
          view.get(Math.floor(index / height / width), Math.floor(index / width) % height, index % width),
        );
        expect([...toArray(view).data]).toEqual(expected);
      }),
      { seed: 1 },
    );
  });

  test('shares contiguous data of the requested type, and converts other data', () => {
    const data = Uint8Array.of(1, 2);
    expect(toArray({ shape: [2], data }, { dtype: 'source' }).data).toBe(data);
    expect(toArray(data, { dtype: 'int32' }).data).toEqual(Int32Array.of(1, 2));
    expect(toArray([0.1], { dtype: 'float64' }).data[0]).toBe(0.1);
  });

  test.each([
    [[[1], [null]], 'x[1][0] must be a number; got null.'],
    [[[1], [1, 2]], 'x[1] must be an array of length 1; got an array of length 2.'],
    [
      [
        [[1], [2]],
        [[3], 4],
      ],
      'x[1][1] must be an array of length 1; got 4.',
    ],
    [{ shape: [2], data: [1, '2'] }, 'x.data[1] must be a number; got "2".'],
    [{ shape: [2, 2], data: [1] }, 'x.data has 1 values, but the shape [2, 2] requires 4.'],
    [{ shape: [-1], data: [] }, 'x.shape must list non-negative integers'],
    [BigInt64Array.of(1n), 'x[0] must be a number'],
    ['features.csv', 'x must be an ndarray'],
    [undefined, 'x must be an ndarray'],
  ])('rejects invalid input (%#)', (input, message) => {
    expect(() => toArray(input, { name: 'x' })).toThrow(message);
  });

  test('rejects a disposed tensor', () => {
    const tensor = tf.tensor(rows);
    tensor.dispose();
    expect(() => toArray(tensor)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
  });
});

test('toMatrix checks the rank, the column count and the CSR invariants', () => {
  const sparse = sparseMatrix([[[1, 2]]], 3);
  expect(toMatrix(sparse, { columnCount: 3 })).toBe(sparse);
  expect(toMatrix([], { columnCount: 3 }).shape).toEqual([0, 3]);
  expect(() => toMatrix([1, 2])).toThrow('must have 2 axes');
  expect(() => toMatrix(rows, { columnCount: 2 })).toThrow('must have 2 columns; got 3');
  expect(() => toMatrix({ ...sparse, shape: [1, 1] })).toThrow('not a valid CSR matrix');
});

test('assertFinite names the first non-finite element', () => {
  assertFinite(toArray([1e308, 1e308, 1e308, 1e308], { dtype: 'float64' }), 'x');
  expect(() => assertFinite(toArray([rows[0], [4, NaN, 6]]), 'x')).toThrow('x[1][1] must be finite; got NaN.');
  expect(() => assertFinite(sparseMatrix([[], [[2, Infinity]]], 3), 'x')).toThrow('x[1][2] must be finite');
});
