import { expect, test } from 'vitest';
import { createPlane, toImage, toPlane } from '../../images/image.js';
import { cropWithPadding } from '../../images/resample.js';
import { BLANK_IMAGE, fillRectangle, invertImage } from '../fixtures/images.js';
import { findGlyphs } from './find-glyphs.js';
import { synthesizeHands } from './synthetic.js';

test('finds the glyphs of a ruled, stippled tablet in reading order', async () => {
  const { glyphs } = await synthesizeHands({ groups: 1, handsPerGroup: 1, glyphsPerTablet: 7, signs: 24 });
  const size = { width: 620, height: 280 };
  const tablet = createPlane(size, 1);
  const centers = glyphs.map(({ image }, index) => {
    const [x, y] = [30 + 80 * (index % 7), 20 + 80 * Math.floor(index / 7)];
    const layer = cropWithPadding(toPlane(image), -x, -y, size, 1).data;
    tablet.data.forEach((level, pixel) => (tablet.data[pixel] = Math.min(level, layer[pixel])));
    return { x: x + 40, y: y + 40 };
  });
  for (const y of [8, 100, 180, 270]) fillRectangle(tablet, 8, y, 604, 2);
  for (const x of [8, 610]) fillRectangle(tablet, x, 8, 2, 264);
  for (let dot = 0; dot < 20; dot++) fillRectangle(tablet, 16 + 5 * (dot % 2), 30 + 10 * dot, 2, 2);

  const found = await findGlyphs(toImage(tablet));
  expect(found.map(({ line }) => line)).toEqual(centers.map((_, index) => Math.floor(index / 7)));
  found.forEach(({ box }, index) => {
    const { x, y } = centers[index];
    expect(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)).toBeLessThan(12);
  });
  expect((await findGlyphs(invertImage(toImage(tablet)))).map(({ box }) => box)).toEqual(found.map(({ box }) => box));
});

test('a blank drawing has no glyphs', async () => {
  expect(await findGlyphs(BLANK_IMAGE)).toEqual([]);
});
