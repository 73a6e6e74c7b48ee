import { loadLetterClassifier } from '@kalamos/vision';
import { expect, test } from 'vitest';
import { createCrops, createSampler, engine, renderLetter } from '../datasets/fixtures/letters.js';
import { contactSheet, measureGenerator, renderQualityReport } from '../index.js';

const labels = ['Nu', 'Tau'];
const training = createCrops({ Nu: 30, Tau: 30, Eta: 5 });
const heldOut = createCrops({ Nu: 30, Tau: 10 }, { seed: 2 });
const options = {
  training,
  heldOut,
  count: 20,
  engine,
  classifier: await loadLetterClassifier({ bundled: 'compact', engine }),
};

test('an ideal generator scores like real crops', async () => {
  const quality = await measureGenerator(createSampler(labels), options);
  expect(quality.readAsIntended.samples.value).toBeGreaterThan(0.7);
  expect(quality.counts).toEqual({ samplesPerClass: 20, compared: 40, training: 60 });
  expect(Math.min(quality.samples.precision, quality.samples.recall)).toBeGreaterThan(0.6);
  expect(Math.abs(quality.nearest.pixels.nearer - 0.5)).toBeLessThan(0.2);
  expect(quality.copies.samples).toBeLessThan(0.15);
  const sheet = contactSheet([[training[0].image]]);
  const html = await renderQualityReport(JSON.parse(JSON.stringify(quality)), { sheet, title: '<b>' });
  expect(html).toContain(quality.samples.kid.toFixed(4));
  expect(html).not.toContain('<b>');
});

test('a perfect accuracy has an interval of positive width', async () => {
  const predict = async (images) => images.map(() => ({ label: 'Nu' }));
  const classifier = { ...options.classifier, predict };
  const { samples } = (await measureGenerator(createSampler(['Nu']), { ...options, classifier })).readAsIntended;
  expect(samples).toMatchObject({ value: 1, from: expect.closeTo(0.025 ** (1 / 20), 6) });
});

test('memorization is detected', async () => {
  const memorizer = createSampler(
    labels,
    (label, _, __, index) => training.filter((crop) => crop.label === label)[index].image,
  );
  const { nearest, copies } = await measureGenerator(memorizer, options);
  expect([nearest.pixels.samples, nearest.pixels.nearer, nearest.features.nearer, copies.samples]).toEqual([
    0, 1, 1, 1,
  ]);
});

test('a generator of the wrong class has no recall for it, and a high KID', async () => {
  const quality = await measureGenerator(
    createSampler(labels, (_, random) => renderLetter('Tau', random)),
    options,
  );
  expect(quality.letters[0]).toMatchObject({ label: 'Nu', samples: 0, heldOutCount: 30 });
  expect(quality.readAsIntended.samples.value).toBeCloseTo(quality.letters[1].samples / 2);
  expect(quality.samples.kid).toBeGreaterThan(5 * Math.abs(quality.training.kid));
  expect(quality.samples.recall).toBeLessThan(0.4);
});

test('unknown classes and too few real crops are errors', async () => {
  await expect(measureGenerator(createSampler(['San']), options)).rejects.toThrow('The classifier has no "San"');
  const marked = heldOut.map((crop) => ({ ...crop, synthetic: true }));
  await expect(measureGenerator(createSampler(labels), { ...options, heldOut: marked })).rejects.toThrow(
    'heldOut has 0 real',
  );
});
