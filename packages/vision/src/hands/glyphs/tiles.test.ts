import { expect, test } from 'vitest';
import { createPlane, mapPlane, toImage, toPlane } from '../../images/image.js';
import { cropWithPadding } from '../../images/resample.js';
import { fillRectangle, invertImage } from '../fixtures/images.js';
import { synthesizeHands } from './synthetic.js';
import { createTile, GRAY_TILE } from './tiles.js';

const { glyphs } = await synthesizeHands({ groups: 1, handsPerGroup: 1, glyphsPerTablet: 7, signs: 24 });
const createGrayTile = (plane) => createTile(toImage(plane), GRAY_TILE);

test('a tile is invariant to inversion, margins, stipple and a ruled line', () => {
  for (const { image } of glyphs)
    expect(createTile(invertImage(image), GRAY_TILE)).toEqual(createTile(image, GRAY_TILE));
  const binary = mapPlane(toPlane(glyphs[0].image), Math.round);
  const cluttered = cropWithPadding(binary, -30, -10, { width: 130, height: 110 }, 1);
  fillRectangle(cluttered, 0, 100, 130, 3);
  fillRectangle(cluttered, 5, 5, 2, 2);
  expect(createGrayTile(binary)).toHaveLength(48 * 48);
  expect(createGrayTile(cluttered)).toEqual(createGrayTile(binary));
});

test('a uniform crop, scanner noise and a single speck are blank', () => {
  const uniform = createPlane({ width: 40, height: 40 }, 0.9);
  expect(createGrayTile(uniform)).toBeUndefined();
  expect(createGrayTile(mapPlane(uniform, (level, index) => level + 0.02 * Math.sin(index ** 2)))).toBeUndefined();
  fillRectangle(uniform, 9, 9, 2, 2);
  expect(createGrayTile(uniform)).toBeUndefined();
});
