import { range } from '@kalamos/core/internal';
import { createPredictor } from '@kalamos/core/nn';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  createBlankSheet,
  drawLetter,
  renderLine,
  renderPhotograph,
  getSlantForYear,
} from '../../scripts/synthetic-writing.js';
import { mapPlane, toImage, toPlane } from '../images/image.js';
import { createBlankImage, createWhiteNoise } from '../letters/fixtures/crops.js';
import { loadLetterClassifier } from '../letters/index.js';
import { createPapyri, drawDatedLine } from './fixtures/papyri.js';
import { ablateWithPatches, compareVersions, datePhotograph, loadImageDater, trainImageDater } from './index.js';

const blank = createBlankImage({ width: 200, height: 40 });
const getWidth = ({ interval }) => interval.to - interval.from;
const invert = (image) => toImage(mapPlane(toPlane(image), (value) => 1 - value));

function drawLines(year, count) {
  const random = createRandom(year);
  return range(count).map(() => drawDatedLine(year, random));
}

describe('a dater of lines', () => {
  const random = createRandom(1);
  const samples = createPapyri(20, 3, (year) => drawDatedLine(year, random));
  let dater;
  beforeAll(async () => void (dater = await trainImageDater(samples)));

  test('dates an unseen papyrus, with a narrower interval from more lines', async () => {
    const lines = drawLines(250, 6);
    const pooled = await dater.predictDocument(lines);
    expect(pooled).toMatchObject({ status: 'dated', trainedOn: { from: 10, to: 315 } });
    expect(Math.abs(pooled.year - 250)).toBeLessThan(30);
    expect(getWidth(pooled)).toBeLessThan(mean((await dater.predict(lines)).map(getWidth)));
    expect(pooled.gain.from).toBeGreaterThan(20);
  });

  test('counts repeated images once, in prediction and in training', async () => {
    const lines = drawLines(200, 2);
    expect(await dater.predictDocument(range(20).map(() => lines[0]))).toMatchObject({
      year: (await dater.predict(lines))[0].year,
      gain: dater.validation.image.gain,
    });
    const [once, repeated] = [await dater.predictDocument(lines), await dater.predictDocument([...lines, ...lines])];
    expect(repeated.interval).toEqual(once.interval);
    using retrained = await trainImageDater([...samples, ...samples]);
    expect(retrained.validation.papyrus).toEqual(dater.validation.papyrus);
  });

  test.each([
    ['no images', [], 'no-evidence', 'No writing'],
    ['a blank image', [blank], 'no-evidence', 'No writing'],
    ['noise', [createWhiteNoise({ width: 200, height: 40 }, 1)], 'unfamiliar', 'is noise'],
    ['light ink on a dark background', drawLines(200, 3).map(invert), 'unfamiliar', 'out-of-domain score'],
  ])('gives no date to %s', async (_, images, status, reason) => {
    expect(await dater.predictDocument(images)).toMatchObject({
      status,
      year: null,
      reason: expect.stringContaining(reason),
    });
  });

  test('predicts the same after serialization, also from { shape, data }', async () => {
    using loaded = await loadImageDater(await dater.toBytes());
    const [line] = drawLines(100, 1);
    const images = [blank, line, invert(line)];
    const estimates = await loaded.predict(images.map(({ shape, data }) => ({ shape, data })));
    expect(estimates).toEqual(await dater.predict(images));
    expect(estimates.map(({ status }) => status)).toEqual(['no-evidence', 'dated', 'unfamiliar']);
  });

  test('exposes a network, weights and preprocessing that score a line near its year', async () => {
    using predictor = await createPredictor(dater.weights);
    const { output } = await predictor.run(dater.network, { images: await dater.preprocess(drawLines(200, 1)[0]) });
    const [weightedScore, evidence] = [0, 1].map((column) =>
      mean(output.data.filter((_, index) => index % 2 === column)),
    );
    expect(Math.abs(weightedScore / evidence - 200)).toBeLessThan(60);
  });

  test('rejects a whole photograph as a line', async () => {
    const { image } = renderPhotograph(1, { size: 24, slant: 0 }, createRandom(2));
    await expect(dater.predict([toImage(image)])).rejects.toThrow('Use datePhotograph');
  });

  test('compares an image with its versions', async () => {
    const [[early], [late]] = [drawLines(60, 1), drawLines(280, 1)];
    const [original, tracing] = await compareVersions(dater, early, { tracing: late });
    expect([original.shift, tracing.label]).toEqual([0, 'tracing']);
    expect(tracing.shift).toBeGreaterThan(100);
    expect((await compareVersions(dater, early)).map(({ label }) => label)).toEqual([
      'original',
      'even ink',
      'even pen',
    ]);
  });

  test('scores lines with and without patches', async () => {
    const unseen = createPapyri(10, 1, (year) => drawLines(year, 1)[0]);
    const { intact, white, black } = await ablateWithPatches(dater, unseen);
    expect(new Set([intact, white, black].map(({ mae }) => mae.value)).size).toBe(3);
    expect(intact.gain.value).toBeGreaterThan(0);
  });
});

test('a dater that does not beat the median guess gives no date, and its report shows none', async () => {
  const random = createRandom(1);
  using dater = await trainImageDater(createPapyri(20, 2, () => drawDatedLine(100, random)));
  const estimate = await dater.predictDocument(drawLines(100, 3));
  expect(estimate).toMatchObject({ status: 'unvalidated', year: null, reason: expect.stringContaining('not above 0') });
  expect(getWidth(estimate.rawEstimate)).toBeGreaterThan(200);
  const { html } = await datePhotograph(toImage(renderPhotograph(1, { size: 20, slant: 0 }, random).image), dater);
  expect(html).not.toContain('90% interval');
});

test('a dater of letters needs several crops, rejects a line, and takes a classifier as its encoder', async () => {
  const random = createRandom(1);
  function drawCrop(year) {
    const sheet = createBlankSheet({ width: 36, height: 34 }, random);
    const label = random.uniform() < 0.5 ? 'Eta' : 'Nu';
    drawLetter(sheet, label, { x: 8, y: 5 }, { size: 24, slant: getSlantForYear(year) }, random);
    return toImage(sheet);
  }
  using letterModel = await loadLetterClassifier();
  using dater = await trainImageDater(createPapyri(12, 8, drawCrop), { letterModel });
  expect(dater.input).toBe('letters');
  expect(dater.validation.papyrus.mae).toBeLessThan(dater.validation.papyrus.medianGuessMae / 2);
  const crops = range(8).map(() => drawCrop(150));
  expect(Math.abs((await dater.predictDocument(crops)).year - 150)).toBeLessThan(40);
  expect(await dater.predictDocument(range(200).map(() => crops[0]))).toMatchObject({
    status: 'no-evidence',
    reason: expect.stringMatching(/at least 4 distinct letters.*got 1/),
  });
  await expect(dater.predict([renderLine(12, { size: 20, slant: 0 }, random)])).rejects.toThrow('shape of a line');
});

const blankSamples = createPapyri(9, 1, () => blank);

test.each([
  [() => trainImageDater([...blankSamples, { image: 'a.png', date: { from: 100 } }]), /both bounds.*\n {2}a.png/],
  [() => trainImageDater(blankSamples.slice(0, 4)), /4 papyri; expected at least 9/],
  [() => trainImageDater(blankSamples), /0 papyri/],
  [() => trainImageDater(blankSamples, { epochs: 3 }), /unknown option 'epochs'/],
  [() => trainImageDater(blankSamples, { model: 'fcnn', letterModel: 'a' }), /unknown option 'letterModel'/],
  [() => trainImageDater(blankSamples, { model: 'fCNN' }), /model is 'fCNN'; expected one of style, fcnn/],
  [() => trainImageDater('lines.csv'), /samples must be an array/],
  [() => datePhotograph('papyrus.jpg'), /dater must be the awaited result of trainImageDater or loadImageDater/],
  [() => loadImageDater(), /no image dater is bundled/],
])('rejects invalid arguments (%#)', async (call, message) => {
  await expect(call()).rejects.toMatchObject({ name: 'KalamosError', message: expect.stringMatching(message) });
});
