import { tf } from '@kalamos/core/engine';
import { RawImage } from '@huggingface/transformers';
import ndarray from 'ndarray';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../test/support/files.js';
import { computeMaxDifference } from './fixtures/test-images.js';
import { readImage } from './read-image.js';

const [width, height] = [24, 16];
const gray = Uint8Array.from(
  { length: width * height },
  (_, index) => 9 * (index % width) + 2 * Math.floor(index / width),
);
const createPipeline = () => sharp(gray, { raw: { width, height, channels: 1 } });

describe('files', () => {
  test.each([
    ['grayscale PNG', 0, (image) => image.toColourspace('b-w').png()],
    ['color PNG', 0, (image) => image.png()],
    ['grayscale TIFF', 0, (image) => image.toColourspace('b-w').tiff({ compression: 'lzw' })],
    ['16-bit grayscale PNG', 0, (image) => image.toColourspace('grey16').png()],
    ['16-bit color TIFF', 0, (image) => image.toColourspace('rgb16').tiff({ compression: 'lzw' })],
    ['PNG with alpha', 0, (image) => image.ensureAlpha().png()],
    ['16-bit PNG with alpha', 0, (image) => image.ensureAlpha().toColourspace('grey16').png()],
    ['lossless WebP', 0, (image) => image.webp({ lossless: true })],
    ['JPEG', 2, (image) => image.jpeg({ quality: 100 })],
    ['CMYK JPEG', 32, (image) => image.toColourspace('cmyk').jpeg({ quality: 100 })],
    ['CMYK TIFF', 32, (image) => image.toColourspace('cmyk').tiff({ compression: 'lzw' })],
    ['EXIF-rotated JPEG', 2, (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 100 })],
    ['EXIF-rotated PNG', 1, (image) => image.rotate(270).withMetadata({ orientation: 6 }).png()],
    ['EXIF-mirrored TIFF', 1, (image) => image.flop().withMetadata({ orientation: 2 }).tiff({ compression: 'lzw' })],
  ])('decodes %s to within %i levels', async (_, tolerance, encode) => {
    const image = await readImage(await encode(createPipeline()).toBuffer());
    expect(image.shape).toEqual([height, width]);
    expect(computeMaxDifference(image.data, gray)).toBeLessThanOrEqual(tolerance);
  });

  test.each(['png', 'tiff'])('composites a transparent %s over white', async (format) => {
    const rgba = Uint8Array.from([...gray].flatMap((value) => [0, 0, 0, 255 - value]));
    const pipeline = sharp(rgba, { raw: { width, height, channels: 4 } }).toFormat(format, { compression: 'lzw' });
    expect((await readImage(await pipeline.toBuffer())).data).toEqual(gray);
  });

  test.each([
    ['truncated.jpg', async () => (await createPipeline().resize(200).jpeg().toBuffer()).subarray(0, 1000)],
    ['truncated.png', async () => (await createPipeline().resize(200).png().toBuffer()).subarray(0, 200)],
    ['empty.jpg', () => ''],
    ['text.jpg', () => 'hello'],
  ])('names the file %s in the error', async (name, createContent) => {
    await expect(readImage(await writeTemporaryFile(name, await createContent()))).rejects.toThrow(`${name} as a JPEG`);
  });

  test('reports a missing file', async () => {
    await expect(readImage('missing.png')).rejects.toMatchObject({ code: 'FILE_UNREADABLE' });
  });

  test('rejects an oversized image from its header', async () => {
    const jpeg = await createPipeline().jpeg().toBuffer();
    const frameOffset = jpeg.indexOf(Buffer.of(0xff, 0xc0));
    jpeg.writeUInt16BE(30000, frameOffset + 5);
    jpeg.writeUInt16BE(30000, frameOffset + 7);
    await expect(readImage(jpeg)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});

describe('decoded pixels', () => {
  beforeAll(() => import('@tensorflow/tfjs-backend-wasm').then(() => tf.setBackend('wasm')));

  const floats = Float32Array.from(gray, (value) => value / 255);
  const rgb = Uint8ClampedArray.from([...gray].flatMap((value) => [value, value, value]));

  test.each([
    ['a float ndarray', () => ndarray(floats, [height, width])],
    [
      'a 16-bit ndarray',
      () =>
        ndarray(
          Uint16Array.from(gray, (value) => value * 257),
          [height, width, 1],
        ),
    ],
    ['a strided view', () => ndarray(gray.toReversed(), [height, width]).step(-1, -1)],
    ['{ shape, data }', () => ({ shape: [height, width], data: gray })],
    ['a float32 tensor', () => tf.tensor(floats, [height, width, 1])],
    ['an int32 tensor', () => tf.tensor(Int32Array.from(rgb), [height, width, 3])],
    ['a RawImage', () => new RawImage(rgb, width, height, 3)],
  ])('reads %s', async (_, createInput) => {
    const image = await readImage(createInput());
    expect([image.shape, image.data]).toEqual([[height, width], gray]);
    expect(image.data).not.toBe(gray);
  });

  test('weights the channels as Pillow does, and keeps them on request', async () => {
    const primaries = ndarray(Uint8Array.of(255, 0, 0, 0, 255, 0, 0, 0, 255), [1, 3, 3]);
    expect([...(await readImage(primaries)).data]).toEqual([76, 150, 29]);
    expect((await readImage(primaries, { color: true })).data).toEqual(primaries.data);
  });

  test.each([
    [{ shape: [1, 2], data: Float32Array.of(0, 200) }, 'x 1, y 0 is 200; expected 0 to 1'],
    [{ shape: [3, 10, 10], data: new Uint8Array(300) }, '[3, 10, 10]'],
    [{ shape: [2, 2], data: new Uint8Array(3) }, 'has 3 values'],
    [undefined, 'got undefined'],
    [['a.png'], 'got Array'],
  ])('rejects invalid input %#', async (input, message) => {
    await expect(readImage(input)).rejects.toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining(message),
    });
  });

  test('rejects an unknown option', async () => {
    await expect(readImage(ndarray(gray, [height, width]), { colour: true })).rejects.toThrow(
      "unknown option 'colour'",
    );
  });
});
