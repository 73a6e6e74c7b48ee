import { createRandom } from '@kalamos/core/random';
import { sizeOf, wrapImage } from '@kalamos/vision/images';
import { afterAll, expect, test } from 'vitest';
import { loadGenerator } from './generator.js';

const generator = await loadGenerator();
afterAll(() => generator.dispose());

function createImage(getValue, { width, height } = { width: 40, height: 40 }) {
  const data = new Uint8Array(width * height).map((_, index) => getValue(index % width, Math.floor(index / width)));
  return wrapImage(data, [height, width]);
}
const drawCross = (x, y) => (Math.abs(x - y) < 3 || Math.abs(x + y - 39) < 3 ? 0 : 255);
const mask = createImage((x) => (x < 26 ? 0 : 255));
const options = { mask, labels: ['Omicron', 'Chi', 'Tau'], steps: 5 };

test('a masked letter like the training crops gets its label', async () => {
  const [crop] = await generator.sample({ label: 'Chi', seed: 1, truncation: 0.8 });
  const size = sizeOf(crop);
  const result = await generator.project(crop, {
    ...options,
    mask: createImage((x) => 255 * (x > 0.7 * size.width), size),
  });
  expect(result).toMatchObject({ status: 'projected', label: 'Chi' });
});

test('the fits ignore the masked pixels, and optimization raises them', async () => {
  const { letters, remaining } = await generator.project(createImage(drawCross), options);
  expect([letters.length, letters[0].label, remaining]).toEqual([3, 'Chi', 26 / 40]);
  const onBlack = await generator.project(
    createImage((x, y) => (x < 26 ? drawCross(x, y) : 0)),
    options,
  );
  expect(onBlack.letters.map(({ fit }) => fit)).toEqual(letters.map(({ fit }) => fit));
  const unoptimized = await generator.project(createImage(drawCross), { ...options, steps: 0 });
  expect(letters[0].fit).toBeGreaterThan(unoptimized.letters[0].fit);
});

const random = createRandom(0);
test.each([
  ['noise', createImage(() => random.integer(256))],
  ['a line drawing', createImage((x, y) => (x === 12 || y === 20 || x === y ? 0 : 255))],
  ['a silhouette', createImage((x, y) => (Math.hypot(x - 20, y - 20) < 16 ? 120 : 255))],
  ['a line of text', createImage((x, y) => 120 + 80 * Math.sin(x / 3) * Math.cos(y / 5), { width: 400, height: 30 })],
])('%s is unfamiliar', async (_, image) => {
  const result = await generator.project(image, { labels: ['Tau'], steps: 0 });
  expect(result).toMatchObject({
    status: 'unfamiliar',
    label: null,
    reason: expect.stringMatching(/distance .* limit/),
  });
});

test.each([
  [createImage((x) => (x > 30 ? 0 : 255)), mask, /unmasked pixels are blank/],
  [createImage(drawCross), createImage((x) => (x < 2 ? 0 : 255)), /mask leaves 5% of the image/],
  [createImage(drawCross), createImage(() => 255), /mask leaves 0% of the image/],
])('too little ink is no evidence (%#)', async (image, mask, reason) => {
  const expected = { status: 'no-evidence', reason: expect.stringMatching(reason), label: null, letters: [] };
  expect(await generator.project(image, { mask })).toMatchObject(expected);
});

test('a mask of another size is an error', () =>
  expect(generator.project(createImage(drawCross), { mask: mask.hi(20, 40) })).rejects.toThrow('mask is 40 × 20'));
