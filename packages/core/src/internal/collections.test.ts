import { expect, test } from 'vitest';
import { countValues, groupIndices, range, sampleEvenly } from './collections.js';

test('keys come in order of first appearance', () => {
  expect([...groupIndices('βαβ')]).toEqual([
    ['β', [0, 2]],
    ['α', [1]],
  ]);
  expect([...countValues('βαβ')]).toEqual([
    ['β', 2],
    ['α', 1],
  ]);
});

test('a spread reaches both ends, and may be of one item or of all', () => {
  expect([0, 1, 3, 9].map((count) => sampleEvenly(range(5), count))).toEqual([[], [0], [0, 2, 4], [0, 1, 2, 3, 4]]);
});
