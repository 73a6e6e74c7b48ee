// Renders the signs that `synthesizeHands` distorts, from Noto Sans Linear B, as a sprite sheet.
// Usage: npm run script -- packages/vision/scripts/render-linear-b.ts
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import sharp from 'sharp';
import { SPRITE_SIDE, FONT_SIGNS } from '../src/hands/glyphs/synthetic.js';

const fontPath = '@fontsource/noto-sans-linear-b/files/noto-sans-linear-b-linear-b-400-normal.woff';
const font = opentype.parse(new Uint8Array(await readFile(createRequire(import.meta.url).resolve(fontPath))).buffer);
const paths = Object.values(FONT_SIGNS).map((character, index) => {
  const { x1, x2, y1, y2 } = font.getPath(character, 0, 0, SPRITE_SIDE).getBoundingBox();
  const [x, y] = [SPRITE_SIDE * (index + 0.5) - (x1 + x2) / 2, SPRITE_SIDE / 2 - (y1 + y2) / 2];
  return font.getPath(character, x, y, SPRITE_SIDE).toSVG(2);
});
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SPRITE_SIDE * paths.length}" height="${SPRITE_SIDE}">${paths.join('')}</svg>`;
await sharp(Buffer.from(svg))
  .flatten({ background: 'white' })
  .png({ palette: true, colours: 16 })
  .toFile('packages/vision/models/linear-b-signs.png');
