import { expect, test } from 'vitest';
import { computeMaxDifference, encodeTiff } from './fixtures/test-images.js';
import { readImage } from './read-image.js';

const ramp = Uint8Array.from({ length: 256 * 8 }, (_, index) => index % 256);
const interleave = (ArrayType, toBands) => ArrayType.from([...ramp].flatMap(toBands));

test.each([
  ['float32 reflectance', interleave(Float32Array, (level) => level / 255), {}],
  ['float32 radiance', interleave(Float32Array, (level) => level * 1e-5), {}],
  ['signed float64 principal components', interleave(Float64Array, (level) => 7 * level - 900), {}],
  ['full-range uint32', interleave(Uint32Array, (level) => level * 0x01010101), {}],
  ['12-bit counts in uint32', interleave(Uint32Array, (level) => level * 16), {}],
  ['int16', interleave(Int16Array, (level) => level * 100 - 9000), {}],
  ['white-is-zero float32', interleave(Float32Array, (level) => 1 - level / 255), { photometric: 0 }],
  ['float32 RGB', interleave(Float32Array, (level) => [level, level, level]), { bandCount: 3, photometric: 2 }],
  [
    'RGB with an infrared band',
    interleave(Uint8Array, (level) => [level, level, level, 9]),
    { bandCount: 4, photometric: 2 },
  ],
  ['two 8-bit bands', interleave(Uint8Array, (level) => [level, 9]), { bandCount: 2 }],
  ['three 8-bit bands that are not RGB', interleave(Uint8Array, (level) => [level, 9, 9]), { bandCount: 3 }],
  ['six 16-bit bands', interleave(Uint16Array, (level) => [257 * level, 1, 2, 3, 4, 5]), { bandCount: 6 }],
])('reads %s as a ramp from 0 to 255', async (_, samples, fields) => {
  const image = await readImage(encodeTiff(samples, { width: 256, ...fields }));
  expect([image.shape, image.data]).toEqual([[8, 256], ramp]);
});

test('does not stretch normalized floats', async () => {
  const image = await readImage(encodeTiff(Float32Array.of(0.2, 0.6), { width: 2 }));
  expect([...image.data]).toEqual([51, 153]);
});

test('ignores a hot pixel in scaling, and shows NaN as white', async () => {
  const samples = interleave(Float32Array, (level) => 3 * level);
  samples.set([1e9, NaN], 1);
  const image = await readImage(encodeTiff(samples, { width: 256 }));
  expect(computeMaxDifference(image.data, ramp.with(1, 255).with(2, 255))).toBe(0);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('applies the orientation %i as libvips does', async (orientation) => {
  const levels = [0, 51, 102, 153, 204, 255];
  const [actual, expected] = await Promise.all(
    [Float32Array, Uint8Array].map((ArrayType) =>
      readImage(encodeTiff(ArrayType.from(levels), { width: 3, orientation })),
    ),
  );
  expect([actual.shape, actual.data]).toEqual([expected.shape, expected.data]);
});

test.each([20, 300, 600, 8000])('rejects a file truncated to %i bytes', async (length) => {
  const bytes = encodeTiff(Float32Array.from(ramp), { width: 256 }).subarray(0, length);
  await expect(readImage(bytes)).rejects.toMatchObject({ code: 'FILE_UNREADABLE' });
});

test('rejects an oversized image from its header', async () => {
  const bytes = encodeTiff(new Float64Array(1), { width: 1 });
  // The values of the first two tags, ImageWidth and ImageLength.
  for (const offset of [18, 30]) bytes.writeUInt16LE(30000, offset);
  await expect(readImage(bytes)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
