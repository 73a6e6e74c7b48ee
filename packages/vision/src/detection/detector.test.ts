import { createRandom } from '@kalamos/core/random';
import { afterAll, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { createPlane, mapPlane, toImage, getCropView } from '../images/image.js';
import { readImage } from '../images/read-image.js';
import { downscaleImage } from '../images/resample.js';
import { cutLetters } from '../layout/cut-letters.js';
import { scaleBox } from './boxes.js';
import { evaluateLetterDetector } from './evaluate.js';
import { getSamplePath } from './fixtures/letters.js';
import { loadLetterDetector } from './load.js';
import { trainLetterDetector } from './train.js';

const image = await readImage(getSamplePath('papyrus.jpg'));
const crops = await cutLetters(image, getSamplePath('papyrus-letters.csv'));
const page = { image, letters: crops };
const detector = await loadLetterDetector();
afterAll(() => detector.dispose());

test.each([0.7, 2])('finds the letters of the sample photograph at scale %d', async (factor) => {
  const letters = crops.map(({ box, label }) => ({ box: scaleBox(box, factor), label }));
  const { boxes } = await evaluateLetterDetector(detector, [
    { image: toImage(downscaleImage(image, factor)), letters },
  ]);
  expect(boxes.f1.value).toBeGreaterThan(0.8);
});

test('finds nothing in a blank image, in noise or in a single pixel', async () => {
  const random = createRandom(0);
  const blank = createPlane({ width: 300, height: 200 }, 0.6);
  for (const plane of [blank, mapPlane(blank, random.uniform), createPlane({ width: 1, height: 1 })]) {
    expect(await detector.detect(toImage(plane))).toEqual([]);
  }
});

test.skipIf(!hasData).each([
  ['a label', 'Sorbonne_inv_2010.jpg', { x: 300, y: 900, width: 1050, height: 250 }],
  ['a label in small print', 'P_Mich_inv_1575.jpg', { x: 500, y: 1470, width: 550, height: 130 }],
  ['a ruler', 'Sorbonne_inv_2010.jpg', { x: 0, y: 50, width: 250, height: 900 }],
  ['blank papyrus', 'P_Mich_inv_1575.jpg', { x: 340, y: 320, width: 950, height: 260 }],
])('finds nothing on %s', async (name, file, box) => {
  expect(await detector.detect(getCropView(await readImage(getDataPath('iliad-fragments', file)), box, name))).toEqual(
    [],
  );
});

test('fine-tuning keeps the classes of the initial model, and the result round-trips through bytes', async () => {
  const letters = crops.map(({ box, label }) => ({ box, label: label.toLowerCase() }));
  using tuned = await trainLetterDetector([{ image, letters }], { initialModel: detector, steps: 3 });
  using loaded = await loadLetterDetector(await tuned.toBytes());
  expect(loaded.labels).toEqual(detector.labels);
  expect(loaded.trigrams).toEqual(detector.trigrams);
  expect(loaded.weights).toEqual(tuned.weights);
  expect(loaded.weights).not.toEqual(detector.weights);
});

test('fine-tuning on crops with other labels replaces the classes, and still finds the boxes', async () => {
  const samples = crops.map(({ image, label }) => ({ image, label: label === 'Nu' ? 'ⲛ' : 'ⲁ' }));
  using tuned = await trainLetterDetector(samples, { initialModel: detector, steps: 3 });
  expect(tuned.labels).toEqual(['ⲁ', 'ⲛ']);
  expect((await evaluateLetterDetector(tuned, [page], { letterHeight: 34 })).boxes.recall).toBeGreaterThan(0.7);
});

test('names the invalid sample or option', async () => {
  const outside = { box: { x: -50, y: 0, width: 10, height: 10 }, label: 'a' };
  await expect(trainLetterDetector([])).rejects.toThrow('at least 1 letter');
  await expect(trainLetterDetector([{ image }])).rejects.toThrow('samples[0].label');
  await expect(trainLetterDetector([{ image, letters: [outside] }])).rejects.toThrow('samples[0].letters[0].box');
  await expect(detector.detect(image, { treshold: 0.5 })).rejects.toThrow('treshold');
  await expect(detector.detect(image, { classifier: { labels: ['a'], predict() {} } })).rejects.toThrow('lacks 24');
});
