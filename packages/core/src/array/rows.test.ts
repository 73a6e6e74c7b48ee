import { expect, test } from 'vitest';
import {
  gatherRows,
  getCell,
  sliceRows,
  sparseMatrix,
  splitRows,
  stackRows,
  toDense,
  toSparse,
  transpose,
  transposeToSparse,
} from './index.js';

const rows = [
  [1, 0, 3],
  [0, 0, 0],
  [7, 8, 0],
];
const dense = stackRows(rows);

test('splitRows inverts stackRows', () => {
  expect(splitRows(dense).map((row) => [...row])).toEqual(rows);
  expect(stackRows(rows, { dtype: 'int32', rowShape: [3, 1] })).toEqual({
    shape: [3, 3, 1],
    data: Int32Array.from(rows.flat()),
  });
  expect(() => stackRows([[1], [1, 2]])).toThrow('rows[1] has 2 values; expected 1.');
});

test('gatherRows and sliceRows select along the first axis', () => {
  const expected = stackRows([rows[2], rows[1], rows[2]]);
  expect(gatherRows(dense, [2, 1, 2])).toEqual(expected);
  expect(toDense(gatherRows(toSparse(dense), [2, 1, 2]))).toEqual(expected);
  expect(gatherRows({ shape: [2], data: Int32Array.of(5, 6) }, [1])).toEqual({ shape: [1], data: Int32Array.of(6) });
  expect(sliceRows(toSparse(dense), 1, 3)).toEqual(toSparse(stackRows(rows.slice(1))));
  expect(sliceRows(dense, 1, 3)).toEqual(stackRows(rows.slice(1)));
  expect(() => gatherRows(dense, [3])).toThrow('indices[0] must be an integer below 3; got 3.');
});

test('sparseMatrix sorts columns and sums duplicates', () => {
  const sparse = sparseMatrix(
    [
      [
        [2, 1],
        [0, 1],
        [2, 2],
      ],
      [],
      new Map([
        [1, 8],
        [0, 7],
      ]),
    ],
    3,
  );
  expect(sparse).toEqual(toSparse(dense));
  expect(rows.map((row, index) => row.map((_, column) => getCell(sparse, index, column)))).toEqual(rows);
  expect(toDense(transposeToSparse(sparse))).toEqual(transpose(dense));
  expect(() => sparseMatrix([[[3, 1]]], 3)).toThrow('rows[0] has the column index 3');
  expect(() => sparseMatrix(rows, 3)).toThrow('rows[0] must list [column, value] pairs');
});
