import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { placeLabels } from './label-layout.js';

const intersects = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('the labels of a dense cluster cover no point and no other label', () => {
  const random = createRandom(0);
  const labelSize = { width: 40, height: 12 };
  const points = range(50).map(() => ({ x: 300 + 25 * random.normal(), y: 300 + 25 * random.normal(), labelSize }));
  const boxes = placeLabels(points, { x: 0, y: 0, width: 600, height: 600 });
  expect(boxes).not.toContain(undefined);
  const obstacles = [...boxes, ...points.map(({ x, y }) => ({ x: x - 4, y: y - 4, width: 8, height: 8 }))];
  for (const box of boxes) expect(obstacles.filter((other) => intersects(box, other))).toEqual([box]);
});

test('omits a label that does not fit in the frame', () => {
  const point = { x: 10, y: 10, labelSize: { width: 40, height: 12 } };
  expect(placeLabels([point], { x: 0, y: 0, width: 20, height: 20 })).toEqual([undefined]);
});
