import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { fillBox } from './random-erasing.js';
import { createPlane, mapPlane, toImage } from './image.js';
import { isBlank } from './tiles.js';

const random = createRandom(0);
const surface = mapPlane(createPlane({ width: 120, height: 120 }), () => 0.6 + 0.008 * random.normal());

test.each([
  ['sensor noise', { x: 0, y: 0, width: 0, height: 0 }, true],
  ['a speck in the middle row', { x: 62, y: 62, width: 1, height: 1 }, true],
  ['a stroke across the middle row', { x: 40, y: 20, width: 30, height: 80 }, false],
  ['a stroke outside the middle row', { x: 10, y: 10, width: 80, height: 10 }, false],
])('a surface with %s', (_, box, expected) => {
  expect(isBlank(toImage(fillBox(surface, box, 0.3)))).toBe(expected);
});
