import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vision from '@kalamos/vision';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { createCrops, createSampler, engine } from '../../datasets/fixtures/letters.js';
import { poolAugmentationFolds, runAugmentationFold, studyAugmentation } from '../../index.js';
import * as generators from '../../training/train.js';

// A mock classifier, which always predicts Nu, records the training set of each arm.
const train = vi.spyOn(vision, 'trainLetterClassifier').mockImplementation(async (training) => ({
  training,
  labels: ['Eta', 'Nu', 'Tau'],
  predict: async (images) => images.map(() => ({ label: 'Nu' })),
  [Symbol.dispose]() {},
}));
beforeEach(() => void train.mockClear());
const cacheDirectory = mkdtempSync(join(tmpdir(), 'kalamos-study-'));
afterAll(() => rmSync(cacheDirectory, { recursive: true }));

const samples = createCrops({ Eta: 30, Nu: 12, Tau: 30 });
const options = { folds: 2, runs: 1, starve: 3, engine, generator: async () => createSampler(['Nu']) };
const countLabel = (set, expected) => set.filter(({ label }) => label === expected).length;

test('all arms add equally many images, and no model is trained on a test group', async () => {
  const generator = vi.fn(options.generator);
  const syntheticCrop = { ...samples[0], group: undefined, synthetic: true };
  const fold = await runAugmentationFold([...samples, syntheticCrop], { ...options, generator, fold: 1 });
  expect([fold.counts, fold.test.length]).toEqual([[{ label: 'Nu', real: 3, added: 12 }], 36]);

  const sets = train.mock.calls.map(([set]) => set);
  const added = sets.map((set) => set.slice(sets[0].length));
  expect(sets.map((set) => countLabel(set, 'Nu'))).toEqual([3, 15, 15, 15]);
  expect(added.map((set) => new Set(set.map(({ image }) => image.data.join())).size)).toEqual([0, 3, 12, 12]);
  expect(sets.map((set) => set.filter(({ synthetic }) => synthetic).length)).toEqual([0, 0, 0, 12]);

  const [[training, referenceClassifier]] = generator.mock.calls;
  expect([training, referenceClassifier.training]).toEqual([sets[0], sets[2]]);
  const testGroups = new Set(fold.test.map(({ group }) => group));
  expect(sets.flat().filter(({ group }) => testGroups.has(group))).toEqual([]);
});

test('by default, the fold trains a generator, and validates it with the reference classifier', async () => {
  const dispose = vi.fn();
  const trainGenerator = vi
    .spyOn(generators, 'trainGenerator')
    .mockResolvedValue({ ...createSampler(['Nu']), [Symbol.dispose]: dispose });
  await runAugmentationFold(samples, { ...options, generator: { imagesShown: 64 }, runs: 2, fold: 0 });
  const [[training, { classifier, imagesShown }]] = trainGenerator.mock.calls;
  expect([training, classifier.training.slice(0, training.length)]).toEqual([train.mock.calls[0][0], training]);
  expect([imagesShown, trainGenerator.mock.calls.length, dispose.mock.calls.length]).toEqual([64, 1, 1]);
});

test("target 'doubling' doubles a class, and each run has its own seed", async () => {
  const { counts } = await runAugmentationFold(samples, {
    ...options,
    target: 'doubling',
    runs: 2,
    arms: ['synthetic'],
    fold: 0,
  });
  expect(counts).toEqual([{ label: 'Nu', real: 3, added: 3 }]);
  expect(train.mock.calls.map(([, { seed }]) => seed)).toEqual([0, 1, 0, 0, 1]);
});

test('a study equals its pooled folds, and reuses only runs with the same settings and crops', async () => {
  const resumable = { ...options, arms: ['oversampling'], folder: cacheDirectory };
  const study = await studyAugmentation(samples, resumable);
  const folds = await Promise.all([0, 1].map((fold) => runAugmentationFold(samples, { ...resumable, fold })));
  expect([poolAugmentationFolds(folds), study.test.count, train.mock.calls.length]).toEqual([study, 72, 4]);
  await runAugmentationFold(samples, { ...resumable, classifier: { epochs: 2 }, fold: 0 });
  await runAugmentationFold(createCrops({ Eta: 30, Nu: 12, Tau: 30 }, { seed: 2 }), { ...resumable, fold: 0 });
  expect(train.mock.calls.length).toBe(8);
});

test('an invalid study fails before any training', async () => {
  const oneGroup = samples.map((crop) => (crop.label === 'Nu' ? { ...crop, group: 'P0' } : crop));
  await expect(studyAugmentation(oneGroup, options)).rejects.toThrow('has no Nu to train on');
  await expect(studyAugmentation(samples, { ...options, labels: ['Mu'] })).rejects.toThrow('has no "Mu"');
  await expect(studyAugmentation(samples, { ...options, target: 2 })).rejects.toThrow('Raise it');
  await expect(studyAugmentation(createCrops({ Nu: 6, Tau: 6 }), options)).rejects.toThrow('Name some in labels');
  await expect(runAugmentationFold(samples, { ...options, fold: 2 })).rejects.toThrow('from 0 to 1');
  const generator = { color: 'full' };
  await expect(studyAugmentation(samples, { ...options, generator })).rejects.toThrow("unknown option 'color'");
  expect(train).not.toHaveBeenCalled();
});
