import { readdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createEngine } from '@kalamos/core';
import { wrapImage } from '@kalamos/vision/images';
import { expect, test, vi } from 'vitest';
import { createTemporaryPath, engines } from '../../../../test/support/index.js';
import { loadGenerator } from '../generator/generator.js';
import { ImageSynthesizer } from '../generator/synthesizer.js';
import { createStrokes } from './fixtures/strokes.js';
import { trainGenerator } from './train.js';

/** A fast feature extractor: the first eight bytes. */
const classifier = {
  embed: async (images) => images.map(({ data }) => Float32Array.from(data.subarray(0, 8), (value) => value / 255)),
};
const shortRun = { classifier, batchSize: 4, imagesShown: 8, r1Weight: 0 };

test('a resumed run equals an uninterrupted one, and writes sample sheets and the best generator', async () => {
  const samples = createStrokes(16);
  const path = await createTemporaryPath('run.safetensors');
  const options = { ...shortRun, imagesShown: 24, reviewEvery: 12, seed: 3 };
  const controller = new AbortController();
  const onProgress = ({ stage, done }) => stage === 'training' && done >= 16 && controller.abort();
  const interrupted = trainGenerator(samples, {
    ...options,
    checkpoint: { path },
    signal: controller.signal,
    onProgress,
  });
  await expect(interrupted).rejects.toThrow(/abort/);
  using resumed = await trainGenerator(samples, { ...options, checkpoint: { path } });
  using best = await loadGenerator(path.replace('run.', 'run.best.'));
  using uninterrupted = await trainGenerator(samples, options);
  const expected = await uninterrupted.sample({ label: 'Bar', count: 2 });
  for (const generator of [resumed, best]) expect(await generator.sample({ label: 'Bar', count: 2 })).toEqual(expected);
  expect(expected[0].shape).toEqual([32, 16, 3]);
  expect((await readdir(dirname(path))).sort()).toEqual([
    'run.best.safetensors',
    'run.safetensors',
    'run.samples-00000012.png',
    'run.samples-00000024.png',
  ]);
  await expect(trainGenerator(createStrokes(18), { ...options, checkpoint: { path } })).rejects.toMatchObject({
    code: 'CHECKPOINT_MISMATCH',
  });
});

for (const { engineName, engineOptions, skip } of engines) {
  test.skipIf(skip)(`${engineName} trains with every loss term and layer, on unlabeled images`, async () => {
    const engine = await createEngine(engineOptions);
    const features = { attention: true, styleMixing: 0.9, r1Weight: 1, pathLengthWeight: 2, color: 'full' };
    const samples = createStrokes(8, ['Dash']).map(({ image }) => ({ image }));
    using generator = await trainGenerator(samples, { ...shortRun, ...features, engine, batchSize: 2, imagesShown: 2 });
    const [first, second] = await generator.sample({ count: 2 });
    expect(first.shape).toEqual([16, 32, 3]);
    expect(first.data).not.toEqual(second.data);
  });
}

test('a grayscale generator of 64 pixels trains with gradient accumulation', async () => {
  const options = { ...shortRun, size: 64, color: 'grey', batchSize: 2, accumulate: 2 };
  using generator = await trainGenerator(createStrokes(8, ['Bar']), options);
  expect((await generator.sample())[0].shape).toEqual([64, 32]);
});

test('mode collapse at every validation is an error', async () => {
  const tile = new Float32Array(32 * 32).map((_, index) => Math.sin(index));
  using spy = vi.spyOn(ImageSynthesizer.prototype, 'synthesizeTiles');
  spy.mockImplementation(async (_, samples) => samples.map(() => tile));
  await expect(trainGenerator(createStrokes(8), shortRun)).rejects.toThrow(/generator collapsed/);
});

const blankSample = { image: wrapImage(new Uint8Array(100).fill(180), [10, 10]), label: 'Bar' };
test.each([
  ['too few images', createStrokes(3), {}, /3 images; a generator needs at least 8/],
  ['a path in place of samples', 'crops', {}, /samples must be an array; got string/],
  ['paths in place of samples', Array(8).fill('a.png'), {}, /samples\[0\] must be an object with an image/],
  ['a missing label', [...createStrokes(8), { image: 'new.png' }], {}, /new\.png has no label/],
  ['a missing file', [...createStrokes(8), { image: 'missing.png', label: 'Bar' }], {}, /missing\.png/],
  ['blank images', Array(8).fill(blankSample), {}, /All 8 images are blank/],
  ['an unsupported size', createStrokes(8), { size: 48 }, /size is 48; expected one of 32/],
  ['an odd batch size', createStrokes(8), { batchSize: 5 }, /expected an even number/],
  ['a negative weight', createStrokes(8), { r1Weight: -1 }, /r1Weight is -1/],
  ['an unknown option', createStrokes(8), { epochs: 3 }, /unknown option 'epochs'/],
])('trainGenerator rejects %s', (_, samples, options, message) =>
  expect(trainGenerator(samples, options)).rejects.toThrow(message),
);
