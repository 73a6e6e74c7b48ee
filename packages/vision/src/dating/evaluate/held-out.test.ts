import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { renderLine } from '../../../scripts/synthetic-writing.js';
import { dateHeldOut } from './held-out.js';
import { scoreHeldOutDates } from './scores.js';

// Early lines are long and late ones short, which every pixel filter preserves.
const random = createRandom(1);
const createLines = (count) =>
  range(count).map((index) => ({
    image: renderLine(index % 3 ? 12 : 3, { size: 16, slant: 0 }, random),
    date: index % 3 ? { from: 101, to: 200 } : { from: 301, to: 400 },
    group: String(index),
  }));
const split = { train: createLines(30), test: createLines(6) };

test('the majority baseline predicts the most frequent century', async () => {
  const { images } = await dateHeldOut(split, { model: 'majority' });
  expect(new Set(images.map(({ year }) => year))).toEqual(new Set([151]));
});

test.each([
  ['extra-trees', 'grey'],
  ['xgboost', 'otsu'],
  ['extra-trees-classifier', 'canny'],
])('%s on %s pixels learns a planted cue', async (model, pixels) => {
  const { papyri } = scoreHeldOutDates([await dateHeldOut(split, { model, pixels, components: 5 })]);
  expect(papyri.mae.value).toBeLessThan(papyri.medianGuessMae * 0.7);
});

test('scores the cases from which a dater abstains', async () => {
  const train = split.train.map((sample, index) => ({ ...sample, date: { from: 101 + (index % 2), to: 200 } }));
  const { papyri } = scoreHeldOutDates([await dateHeldOut({ ...split, train })]);
  expect(papyri).toMatchObject({ count: 6, datedFraction: 0, mae: { value: expect.closeTo(67, -1) } });
});

test('rejects an option of another model', async () => {
  await expect(dateHeldOut(split, { pixels: 'otsu' })).rejects.toThrow("unknown option 'pixels'");
  await expect(dateHeldOut(split, { model: 'xgboost', epochs: 3 })).rejects.toThrow("unknown option 'epochs'");
});
