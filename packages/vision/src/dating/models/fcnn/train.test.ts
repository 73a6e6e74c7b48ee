import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { renderLine } from '../../../../scripts/synthetic-writing.js';
import { augmentations } from '../../../datasets/augmentations.js';
import { mapPlane, toImage, toPlane } from '../../../images/image.js';
import { toPrediction } from '../../evaluate/cases.js';
import { loadImageDater, trainImageDater } from '../../index.js';
import { FCNN_INPUT_SIZE } from './network.js';

const random = createRandom(1);
const drawLine = () => renderLine(14, { size: 25, slant: 0 }, random);
const mapPixels = (image, mapValue) => toImage(mapPlane(toPlane(image), mapValue));

test('the released regressor learns a brightness cue, detects foreign lines and explains its center crop', async () => {
  // The learning rate is 1e-5, so the dates lie near 50 BCE, where the output is 0, to be reached in a few steps.
  const createSample = (isBright, group) => ({
    image: mapPixels(drawLine(), (value) => value * (isBright ? 1.3 : 0.2)),
    date: isBright ? { from: -20, to: -1 } : { from: -60, to: -41 },
    group,
  });
  const [samples, validation] = [0, 10].map((offset) =>
    range(10).map((index) => createSample(index % 2 === 1, `${offset + index}`)),
  );
  const options = { model: 'fcnn-released', epochs: 2, batchSize: 4, augment: false, validation };
  using trained = await trainImageDater(samples, options);
  const { count, mae, medianGuessMae } = trained.validation.papyrus;
  expect([count, medianGuessMae]).toEqual([10, 20]);
  expect(mae).toBeLessThan(medianGuessMae * 0.7);

  using dater = await loadImageDater(await trained.toBytes());
  const { image } = createSample(true);
  const images = [image, mapPixels(image, (value) => 1 - value)];
  const estimates = await dater.predict(images);
  expect(estimates).toEqual(await trained.predict(images));
  expect(estimates[0].status).toBe('dated');
  expect(estimates[1].reason).toContain('out-of-domain score');
  const saliency = await dater.explain(image);
  const getColumnMean = (x) => mean(range(50).map((y) => saliency.get(y, x)));
  expect([saliency.shape, getColumnMean(20), getColumnMean(200) > 0]).toEqual([image.shape, 0, true]);
});

test('the classifier has the centuries of its samples as classes, and too few papyri to be validated', async () => {
  const samples = [-150, 50, 350, -150, 50].map((year, index) => ({
    image: drawLine(),
    date: { from: year, to: year },
    group: `${index}`,
  }));
  using dater = await trainImageDater(samples, { model: 'fcnn-classifier', epochs: 1 });
  const [{ status, rawEstimate }] = await dater.predict([drawLine()]);
  const { distribution } = rawEstimate;
  expect([status, distribution.from, distribution.step]).toEqual(['unvalidated', -200, 100]);
  expect([1, 3, 4].map((bin) => distribution.probabilities[bin])).toEqual([0, 0, 0]);
  const centuries = range(3).map((bin) => {
    const probabilities = [0, 0, 0].with(bin, 1);
    return toPrediction({ status: 'dated', distribution: { ...distribution, probabilities } }, dater.model).century;
  });
  expect(centuries).toEqual([-2, -1, 1]);
});

test('fragmentation erases a gray patch from half of the lines', () => {
  const plane = toPlane(drawLine());
  const erasedFractions = range(100)
    .map(() => augmentations.fragmentation(plane, FCNN_INPUT_SIZE, random))
    .map(({ data }) => data.filter((value) => value === 0.5).length / data.length)
    .filter((fraction) => fraction > 0.01);
  expect(Math.abs(erasedFractions.length - 50)).toBeLessThan(15);
  expect(Math.max(...erasedFractions)).toBeLessThan(0.34);
});
