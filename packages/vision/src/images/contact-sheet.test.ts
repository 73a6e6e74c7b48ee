import ndarray from 'ndarray';
import { expect, test } from 'vitest';
import { contactSheet, createLabeledContactSheet } from './contact-sheet.js';

const gray = ndarray(new Uint8Array(8).fill(10), [4, 2]);
const red = { shape: [1, 1, 3], data: Uint8Array.of(200, 0, 0) };

test('centers each image in its cell, preserving its aspect ratio', () => {
  const sheet = contactSheet([[gray, red], [gray]], { cell: 8, gap: 1, background: 99 });
  const getPixel = (y, x) => [0, 1, 2].map((channel) => sheet.get(y, x, channel));
  expect(sheet.shape).toEqual([19, 19, 3]);
  expect([2, 3, 6, 7].map((x) => getPixel(1, x)[2])).toEqual([99, 10, 10, 99]);
  expect([getPixel(8, 17), getPixel(17, 4), getPixel(17, 17)]).toEqual([
    [200, 0, 0],
    [10, 10, 10],
    [99, 99, 99],
  ]);
});

test('grayscale images give a grayscale sheet', () => {
  expect(contactSheet([[gray]]).shape).toEqual([72, 72]);
});

test.each([[[]], [[gray]], [[['a.png']]], [undefined]])('rejects what is not rows of images %#', (rows) => {
  expect(() => contactSheet(rows)).toThrow('rows of decoded images');
});

test('draws a caption as text under its own cell only', async () => {
  const sheet = await createLabeledContactSheet([[gray, gray]], [['', '<Alpha & a long caption>']], {
    cell: 32,
    gap: 0,
  });
  const hasInk = (left) =>
    Array.from({ length: 14 * 32 }, (_, index) => sheet.get(32 + (index >> 5), left + (index & 31))).some(
      (value) => value < 255,
    );
  expect([sheet.shape, hasInk(0), hasInk(32)]).toEqual([[46, 64], false, true]);
});
