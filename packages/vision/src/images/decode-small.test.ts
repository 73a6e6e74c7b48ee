import { createRandom } from '@kalamos/core/random';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { decodeSmallImage } from './decode-small.js';

const [width, height] = [37, 29];
const random = createRandom(0);
const noise = Uint8Array.from({ length: width * height * 4 }, () => random.integer(256));
const createPipeline = () => sharp(noise, { raw: { width, height, channels: 4 } });

test.each([
  ['4:2:0 JPEG', (image) => image.jpeg()],
  ['4:4:4 JPEG', (image) => image.jpeg({ chromaSubsampling: '4:4:4' })],
  ['progressive JPEG', (image) => image.jpeg({ progressive: true })],
  ['grayscale JPEG', (image) => image.toColourspace('b-w').jpeg()],
  ['RGBA PNG', (image) => image.png()],
  ['interlaced RGB PNG', (image) => image.removeAlpha().png({ progressive: true })],
  ['grayscale PNG with alpha', (image) => image.toColourspace('b-w').png()],
  ['palette PNG with transparency', (image) => image.png({ palette: true })],
  ['1-bit palette PNG', (image) => image.removeAlpha().png({ colors: 2 })],
])('decodes a %s exactly as libvips does', async (_, encode) => {
  const bytes = await encode(createPipeline()).toBuffer();
  const expected = await sharp(bytes).toColourspace('srgb').ensureAlpha().raw().toBuffer();
  expect((await decodeSmallImage(bytes)).data).toEqual(new Uint8Array(expected));
});

test.each([
  ['JPEG with an ICC profile', (image) => image.withIccProfile('p3').jpeg()],
  ['PNG with an ICC profile', (image) => image.withIccProfile('p3').png()],
  ['JPEG with EXIF data', (image) => image.withExif({ IFD0: { Make: 'scanner' } }).jpeg()],
  ['16-bit PNG', (image) => image.toColourspace('rgb16').png()],
  ['large JPEG', (image) => image.resize(400).jpeg()],
])('leaves a %s to libvips', async (_, encode) => {
  expect(await decodeSmallImage(await encode(createPipeline()).toBuffer())).toBeUndefined();
});

test.each(['jpeg', 'png'])(
  'declines every truncation of a %s silently, and decodes valid files alongside',
  async (format) => {
    const printError = vi.spyOn(console, 'error');
    const bytes = await createPipeline().toFormat(format).toBuffer();
    const expected = (await decodeSmallImage(bytes)).data;
    for (let length = 0; length < bytes.length - 30; length += 53) {
      const [truncated, intact] = await Promise.all([bytes.subarray(0, length), bytes].map(decodeSmallImage));
      expect([truncated, intact.data]).toEqual([undefined, expected]);
    }
    expect(printError).not.toHaveBeenCalled();
  },
);
