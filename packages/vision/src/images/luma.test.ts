import { expect, test } from 'vitest';
import { convertOpaqueRgbaToLuma, convertRgbToLuma, computeLuma } from './luma.js';

test('the fixed-point conversion equals the formula for all 2²⁴ colors', () => {
  const rgb = new Uint8Array(3 * 2 ** 24);
  const expected = new Uint8ClampedArray(2 ** 24);
  for (let color = 0; color < expected.length; color++) {
    for (let channel = 0; channel < 3; channel++) rgb[3 * color + channel] = color >> (8 * channel);
    expected[color] = computeLuma(color & 255, (color >> 8) & 255, color >> 16);
  }
  expect(Buffer.compare(convertRgbToLuma(rgb), new Uint8Array(expected.buffer))).toBe(0);
});

test.each([0, 1, 4])('converts RGB at the byte offset %i, with a partial last block', (byteOffset) => {
  const rgb = new Uint8Array(new ArrayBuffer(20), byteOffset, 15);
  rgb.set([255, 0, 0, 0, 255, 0, 0, 0, 255, 9, 9, 9, 255, 255, 0]);
  expect([...convertRgbToLuma(rgb)]).toEqual([76, 150, 29, 9, 226]);
});

test('converts RGBA only if it is opaque', () => {
  expect([...convertOpaqueRgbaToLuma(Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255))]).toEqual([76, 29]);
  expect(convertOpaqueRgbaToLuma(Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 254))).toBeUndefined();
});
