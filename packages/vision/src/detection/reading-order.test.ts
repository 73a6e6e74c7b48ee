import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { groupIntoLines } from './reading-order.js';

/** Lines of 20 boxes of 10 × 10 pixels, with jitter. */
function createColumn(lineCount, { left = 0, slope = 0 } = {}) {
  const random = createRandom(0, left, slope);
  return range(lineCount).map((row) =>
    range(20).map((column) => ({
      box: { x: left + 11 * column, y: 14 * row + slope * 11 * column + 2 * random.uniform(), width: 10, height: 10 },
    })),
  );
}
const shuffle = (items) => Array.from(createRandom(0).permutation(items.length), (index) => items[index]);

test.each([0, 0.15, -0.2])('orders lines of slope %d across a lacuna', (slope) => {
  const lines = createColumn(6, { slope }).map((line, row) => (row % 2 ? line.toSpliced(6, 7) : line));
  expect(groupIntoLines(shuffle(lines.flat()))).toEqual(lines);
});

test('reads the left column before the right one', () => {
  const lines = [...createColumn(6), ...createColumn(6, { left: 270 })];
  expect(groupIntoLines(shuffle(lines.flat()))).toEqual(lines);
});

test('one overlong line does not join two columns', () => {
  const [left, right] = [createColumn(12), createColumn(12, { left: 270 })];
  left[3].push(...range(4).map((column) => ({ box: { x: 220 + 11 * column, y: 43, width: 10, height: 10 } })));
  expect(groupIntoLines(shuffle([...left, ...right].flat()))).toEqual([...left, ...right]);
});

test('does not split two lines into columns at a common gap', () => {
  const lines = createColumn(2).map((line) => line.toSpliced(8, 4));
  expect(groupIntoLines(shuffle(lines.flat()))).toEqual(lines);
});
