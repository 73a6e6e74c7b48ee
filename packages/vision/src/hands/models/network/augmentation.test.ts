import { splitRows } from '@kalamos/core/array';
import { sum } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { stackTiles, VARIANT_COUNT } from './augmentation.js';

test('the 27 variants are three stroke weights at nine offsets', () => {
  const square = new Uint8Array(64 * 64);
  for (let y = 30; y < 34; y++) square.fill(1, 64 * y + 20, 64 * y + 24);
  const variants = splitRows(stackTiles(new Array(VARIANT_COUNT).fill(square), (row) => row));
  expect(variants[13]).toEqual(stackTiles([square]).data);
  expect(variants.map((pixels) => sum(pixels))).toEqual([9, 16, 25].flatMap((area) => new Array(9).fill(area)));
  const corners = [25, 30, 35].flatMap((y) => [15, 20, 25].map((x) => 64 * y + x));
  expect(variants.slice(9, 18).map((pixels) => pixels.indexOf(1))).toEqual(corners);
});
