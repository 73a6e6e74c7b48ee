import { expect, test } from 'vitest';
import { logSumExp, softmax, softmaxRows, stackRows } from './index.js';

test('softmax and logSumExp do not overflow', () => {
  const logits = [1000, 1000 + Math.log(3), -Infinity];
  expect([...softmax(logits)]).toEqual([expect.closeTo(0.25, 10), expect.closeTo(0.75, 10), 0]);
  expect(logSumExp(logits)).toBeCloseTo(1000 + Math.log(4), 10);
  expect(logSumExp([-Infinity])).toBe(-Infinity);
});

test('softmaxRows normalizes each row', () => {
  expect([
    ...softmaxRows(
      stackRows([
        [5, 5],
        [-900, 0],
      ]),
    ).data,
  ]).toEqual([0.5, 0.5, 0, 1]);
});
