import { expect, test } from 'vitest';
import { scoreClasses } from './index.js';

test('class scores match a worked example', () => {
  const scores = scoreClasses([10, 10, 10, 2, -3], [10, 10, 2, 2, 2]);
  expect(scores.confusion).toEqual([
    [0, 1, 0],
    [0, 1, 0],
    [0, 1, 2],
  ]);
  expect(scores.classes).toEqual([
    { label: -3, precision: 0, recall: 0, f1: 0, support: 1 },
    { label: 2, precision: 1 / 3, recall: 1, f1: 0.5, support: 1 },
    { label: 10, precision: 1, recall: 2 / 3, f1: 0.8, support: 3 },
  ]);
  expect(scores.accuracy).toBe(0.6);
  expect(scores.macroF1).toBeCloseTo(1.3 / 3);
});

test('a score with no errors has an interval whose width depends on the number of groups', () => {
  const labels = [...'aabbccddee'];
  expect(scoreClasses(labels, labels).accuracyInterval).toMatchObject({
    from: expect.closeTo(0.025 ** (1 / 10)),
    to: 1,
  });
  expect(scoreClasses(labels, labels, { groups: labels }).accuracyInterval.from).toBeCloseTo(0.025 ** (1 / 5));
});
