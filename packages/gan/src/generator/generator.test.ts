import { createRequire } from 'node:module';
import { createEngine } from '@kalamos/core';
import { mean } from '@kalamos/core/statistics';
import { loadLetterClassifier } from '@kalamos/vision';
import { afterAll, expect, test } from 'vitest';
import { createTemporaryPath, engines, expectClose } from '../../../../test/support/index.js';
import { predictTopLabels } from '../datasets/classifier.js';
import { loadGenerator } from './generator.js';

const generator = await loadGenerator();
afterAll(() => generator.dispose());

/** Rounding may differ by one gray level between batch sizes and backends. */
const expectSameImage = (actual, expected) => expectClose(actual.data, expected.data, 1);

test('the bundled classifier recognizes the bundled samples', async () => {
  using classifier = await loadLetterClassifier();
  expect(generator.labels).toEqual(classifier.labels);
  const outcomes = [];
  for (const label of generator.labels) {
    const predicted = await predictTopLabels(classifier, await generator.sample({ label, count: 8 }));
    outcomes.push(...predicted.map((topLabel) => Number(topLabel === label)));
  }
  // The measured rate is 0.874; this bound is four standard errors below it for 192 samples.
  expect(mean(outcomes)).toBeGreaterThan(0.78);
});

test('a seed determines the samples, for any count and any spelling of the label', async () => {
  const five = await generator.sample({ label: 'Psi', count: 5, seed: 7 });
  const two = await generator.sample({ label: ' psi', count: 2, seed: 7 });
  two.forEach((image, index) => expectSameImage(image, five[index]));
  expect((await generator.sample({ label: 'Psi', seed: 8 }))[0].data).not.toEqual(five[0].data);
  expect(await generator.sample({ label: 'Psi', count: 0 })).toEqual([]);
});

for (const { engineName, engineOptions, skip } of engines) {
  test.skipIf(skip)(`${engineName} gives the same sample from the generator's bytes`, async () => {
    using copy = await loadGenerator(await generator.toBytes(), { engine: await createEngine(engineOptions) });
    expectSameImage((await copy.sample({ label: 'Xi' }))[0], (await generator.sample({ label: 'Xi' }))[0]);
  });
}

test('interpolate starts and ends at the two samples', async () => {
  const [from, to] = [
    { label: 'Omicron', seed: 1 },
    { label: 'Theta', seed: 2 },
  ];
  const images = await generator.interpolate(from, to, { steps: 4 });
  expect(images).toHaveLength(4);
  expectSameImage(images[0], (await generator.sample(from))[0]);
  expectSameImage(images[3], (await generator.sample(to))[0]);
});

test('preprocess standardizes an image to the shape of the network output', async () => {
  const { shape, data } = await generator.preprocess((await generator.sample({ label: 'Iota' }))[0]);
  expect(shape).toEqual([32, 32, 1]);
  expect(mean(data)).toBeCloseTo(0, 5);
  expect(Math.sqrt(mean(data.map((value) => value ** 2)))).toBeCloseTo(0.5, 1);
});

test('the exported network takes any batch size', async () => {
  const path = await createTemporaryPath('letters.onnx');
  await generator.exportOnnx(path);
  const ort = createRequire(new URL('../../../core/package.json', import.meta.url))('onnxruntime-node');
  const session = await ort.InferenceSession.create(path);
  const latents = new Float32Array(3 * 64).map((_, index) => Math.sin(index % 64));
  const { tiles } = await session.run({
    latents: new ort.Tensor(latents, [3, 64]),
    classes: new ort.Tensor(Int32Array.of(5, 9, 5), [3]),
    noise: new ort.Tensor(new Float32Array(3 * 656), [3, 656]),
  });
  const [first, second, third] = [0, 1, 2].map((row) => tiles.data.subarray(row * 1024, (row + 1) * 1024));
  expect(tiles.dims).toEqual([3, 32, 32, 1]);
  expectClose(first, third, 1e-4);
  expect(Math.max(...first.map((value, index) => Math.abs(value - second[index])))).toBeGreaterThan(0.5);
});

test.each([
  [{ label: 'Digamma' }, /label is "Digamma"; expected one of Alpha, Beta/],
  [{}, /label is undefined/],
  [{ label: 'Psi', count: 1.5 }, /count is 1.5/],
  [{ label: 'Psi', count: 1e9 }, /over the limit/],
  [{ label: 'Psi', truncation: 3 }, /truncation is 3/],
  [{ label: 'Psi', counts: 2 }, /unknown option 'counts'/],
  ['Psi', /options is 'Psi'/],
])('sample rejects %j', (options, message) => expect(generator.sample(options)).rejects.toThrow(message));
