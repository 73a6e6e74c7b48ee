import { writeFile } from 'node:fs/promises';
import { tf } from '@kalamos/core/engine';
import { dense, flatten } from '@kalamos/core/nn';
import { euclideanDistance } from '@kalamos/core/statistics';
import { beforeAll, describe, expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../test/support/index.js';
import { toImage, toPlane } from '../images/image.js';
import { resize } from '../images/resample.js';
import { createBlankImage, createCrops, createWhiteNoise, getImages } from './fixtures/crops.js';
import { loadLetterClassifier, renderLetterReport, scoreLetterClassifier, trainLetterClassifier } from './index.js';

const FAST_OPTIONS = { model: 'compact', epochs: 5, batchSize: 16 };
const blank = createBlankImage({ width: 9, height: 9 });
const testCrops = createCrops(30, 2);

describe('a trained classifier', () => {
  const samples = createCrops(160, 1);
  let classifier;
  beforeAll(async () => void (classifier = await trainLetterClassifier(samples, FAST_OPTIONS)));

  test('classifies unseen crops, with an accuracy interval of positive width', async () => {
    const scores = await scoreLetterClassifier(classifier, testCrops);
    expect(scores).toMatchObject({ accuracy: 1, rejectedFraction: 0, baseline: expect.closeTo(1 / 3) });
    // Ten groups without an error: 0.025^(1/10).
    expect(scores.interval).toMatchObject({ from: expect.closeTo(0.6915, 3), to: 1 });
    expect(classifier.validation.count).toBe(16);
    expect(await renderLetterReport(scores)).toContain('<td>Omicron</td>');
  });

  test('rejects smooth noise with the detector that training fitted', async () => {
    const noise = [1, 2, 3, 4].map((seed) => toPlane(createWhiteNoise({ width: 12, height: 12 }, seed)));
    const predictions = await classifier.predict(
      noise.map((plane) => toImage(resize(plane, { width: 48, height: 48 }))),
    );
    for (const { reason } of predictions) expect(reason).toMatch(/resembles noise: its outlier probability/);
  });

  test('matches labels in any letter case, and rejects samples that share no label with it', async () => {
    const relabel = (mapLabel) => testCrops.map((crop) => ({ ...crop, label: mapLabel(crop.label) }));
    const [lowercase, foreign] = [relabel((label) => label.toLowerCase()), relabel(() => 'Aleph')];
    expect(await scoreLetterClassifier(classifier, lowercase)).toEqual(
      await scoreLetterClassifier(classifier, testCrops),
    );
    await expect(scoreLetterClassifier(classifier, foreign)).rejects.toThrow('none of the samples');
  });

  test('predicts the same after serialization', async () => {
    using loaded = await loadLetterClassifier(await classifier.toBytes());
    const images = [testCrops[0].image, blank, testCrops[1].image];
    const predictions = await loaded.predict(images);
    expect(predictions).toEqual(await classifier.predict(images));
    expect(predictions.map(({ label }) => label)).toEqual(['Omicron', null, 'Tau']);
    expect([loaded.validation, loaded.outOfDomain]).toEqual([classifier.validation, classifier.outOfDomain]);
  });

  test('embeds a crop nearest to another of its class, and embeds a blank image', async () => {
    const [blankRow, ...rows] = await classifier.embed([blank, ...getImages(testCrops)]);
    expect([blankRow.length, blankRow.every(Number.isFinite)]).toEqual([128, true]);
    const neighborLabels = rows.map((row) => {
      const distances = rows.map((other) => (other === row ? Infinity : euclideanDistance(row, other)));
      return testCrops[distances.indexOf(Math.min(...distances))].label;
    });
    expect(neighborLabels).toEqual(testCrops.map(({ label }) => label));
  });

  test('is the same when its run is aborted and resumed', async () => {
    const controller = new AbortController();
    const options = { ...FAST_OPTIONS, checkpoint: { path: await createTemporaryPath('checkpoint') } };
    const onProgress = ({ stage, done }) => stage === 'training' && done === 20 && controller.abort();
    const aborted = trainLetterClassifier(samples, { ...options, signal: controller.signal, onProgress });
    await expect(aborted).rejects.toThrow('aborted');
    using resumed = await trainLetterClassifier(samples, options);
    expect(await resumed.predict(getImages(testCrops))).toEqual(await classifier.predict(getImages(testCrops)));
  });
});

test('the default ensemble learns, and embeds with all its members', async () => {
  const options = { epochs: 5, batchSize: 16, validation: 0, outOfDomain: false };
  using classifier = await trainLetterClassifier(createCrops(96, 1), options);
  expect(classifier).toMatchObject({ model: 'ensemble', outOfDomain: undefined });
  expect((await scoreLetterClassifier(classifier, testCrops)).accuracy).toBeGreaterThan(0.9);
  expect((await classifier.embed([blank]))[0]).toHaveLength(128 + 96 + 96);
});

test('trains a custom network, which loading then requires', async () => {
  const network = (scope, images, classCount) => {
    const hidden = tf.relu(dense(scope.child('hidden'), flatten(tf.mul(tf.sub(images, 0.5), 8)), { units: 16 }));
    return { hidden, logits: dense(scope.child('output'), hidden, { units: classCount }) };
  };
  using classifier = await trainLetterClassifier(createCrops(96, 1), { network, epochs: 10, batchSize: 16 });
  expect(Object.keys(classifier.weights).sort()).toEqual([
    'hidden/bias',
    'hidden/weight',
    'output/bias',
    'output/weight',
  ]);
  const bytes = await classifier.toBytes();
  using loaded = await loadLetterClassifier(bytes, { network });
  expect((await scoreLetterClassifier(loaded, testCrops)).accuracy).toBeGreaterThan(0.9);
  await expect(loadLetterClassifier(bytes)).rejects.toThrow('pass the same function as { network }');
  await expect(trainLetterClassifier(testCrops, { network: (_, images) => images })).rejects.toThrow(
    'network must return { logits: [batch, 3]',
  );
});

test('oversampling raises the recall of a minority class', async () => {
  const samples = [...createCrops(120, 1, ['Omicron', 'Nu', 'Kappa']), ...createCrops(1, 3, ['Tau'])];
  const computeRecall = async (oversample) => {
    const options = { ...FAST_OPTIONS, epochs: 3, validation: 0, outOfDomain: false, oversample };
    using classifier = await trainLetterClassifier(samples, options);
    return (await scoreLetterClassifier(classifier, createCrops(20, 2, ['Tau']))).accuracy;
  };
  expect(await computeRecall(undefined)).toBeGreaterThan(0.8);
  expect(await computeRecall(false)).toBeLessThan(0.5);
});

test('augment: false makes the loss of a full batch independent of the order of its crops', async () => {
  const computeFirstLoss = async (samples, augment) => {
    let firstLoss;
    const onProgress = ({ metrics }) => (firstLoss ??= metrics?.loss);
    (
      await trainLetterClassifier(samples, { model: 'compact', augment, epochs: 1, validation: 0, onProgress })
    ).dispose();
    return firstLoss;
  };
  const samples = createCrops(6, 1);
  const computeDifference = async (augment) =>
    Math.abs((await computeFirstLoss(samples, augment)) - (await computeFirstLoss(samples.toReversed(), augment)));
  expect(await computeDifference(false)).toBeLessThan(1e-5);
  expect(await computeDifference(true)).toBeGreaterThan(1e-4);
});

test('names every corrupt, missing or unlabeled image before training', async () => {
  const [corruptPath, missingPath] = [
    await createTemporaryPath('corrupt.png'),
    await createTemporaryPath('missing.png'),
  ];
  await writeFile(corruptPath, 'not an image');
  const stages = new Set();
  const training = trainLetterClassifier([...createCrops(6, 1), { image: corruptPath, label: 'Nu' }], {
    validation: [{ image: missingPath, label: 'Nu' }],
    onProgress: ({ stage }) => stages.add(stage),
  });
  await expect(training).rejects.toThrow(/2 of 8 images.*\n.*corrupt.png.*\n.*missing.png/);
  expect([...stages]).toEqual(['reading']);
  await expect(trainLetterClassifier([...createCrops(6, 1), { image: 'a.png' }])).rejects.toThrow(
    /no label.*\n {2}a.png/,
  );
});

test.each([
  [() => trainLetterClassifier(testCrops, { epoch: 3 }), "unknown option 'epoch'"],
  [() => trainLetterClassifier(testCrops, { validation: 10 }), 'validation is 10; expected a fraction'],
  [() => trainLetterClassifier('labels.csv'), 'samples must be an array; got string'],
  [() => trainLetterClassifier(['a.png']), 'samples[0] must be an object with an image'],
  [() => scoreLetterClassifier(Promise.resolve(), testCrops), 'classifier must be the awaited result'],
  [() => renderLetterReport(), 'scores must be the awaited result'],
])('rejects invalid arguments (%#)', async (call, message) => {
  await expect(call()).rejects.toMatchObject({ name: 'KalamosError', message: expect.stringContaining(message) });
});
