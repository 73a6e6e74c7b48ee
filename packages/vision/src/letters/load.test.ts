import { softmax, splitRows } from '@kalamos/core/array';
import { sampleEvenly } from '@kalamos/core/internal';
import { createPredictor } from '@kalamos/core/nn';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { beforeAll, describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { renderPhotograph } from '../../scripts/synthetic-writing.js';
import { readImageSet } from '../datasets/read-image-set.js';
import { toImage } from '../images/image.js';
import { createBlankImage, createCrops, createWhiteNoise, getImages } from './fixtures/crops.js';
import { loadLetterClassifier, scoreLetterClassifier } from './index.js';

const LABELS = ['Epsilon', 'Kappa', 'Nu', 'Omicron', 'Tau'];
const images = getImages(createCrops(5, 3, LABELS));

describe.each(['ensemble', 'compact'])('the bundled %s classifier', (bundled) => {
  let classifier;
  beforeAll(async () => void (classifier = await loadLetterClassifier({ bundled })));

  test('classifies drawn capitals, also as { shape, data }', async () => {
    expect([classifier.model, classifier.labels.length]).toEqual([bundled, 24]);
    const predictions = await classifier.predict(images);
    expect(predictions.map(({ status, label }) => [status, label])).toEqual(
      LABELS.map((label) => ['classified', label]),
    );
    expect(await classifier.predict(images.map(({ shape, data }) => ({ shape, data })))).toEqual(predictions);
  });

  test.each([
    ['a blank image', createBlankImage({ width: 40, height: 40 }), 'no-evidence', 'blank'],
    ['white noise', createWhiteNoise({ width: 40, height: 40 }, 1), 'unfamiliar', 'is noise'],
    [
      'a photograph',
      toImage(renderPhotograph(1, { size: 24, slant: 0 }, createRandom(1)).image),
      'unfamiliar',
      '672 × 624',
    ],
    [
      'a thumbnail',
      toImage(renderPhotograph(1, { size: 8, slant: 0 }, createRandom(1)).image),
      'unfamiliar',
      'resembles',
    ],
  ])('gives %s no label, and keeps its probabilities', async (_, image, status, reason) => {
    const [prediction] = await classifier.predict([image]);
    expect(prediction).toMatchObject({ status, label: null, reason: expect.stringContaining(reason) });
    expect(mean(Object.values(prediction.probabilities))).toBeCloseTo(1 / 24);
  });

  test('exposes a network, weights and preprocessing that reproduce a confident prediction', async () => {
    using predictor = await createPredictor(classifier.weights);
    const network = (scope, inputs) => ({ logits: classifier.network(scope, inputs.images, 24).logits });
    const { logits } = await predictor.run(network, { images: await classifier.preprocess(images) });
    const { probabilities } = (await classifier.predict(images))[4];
    expect(probabilities.Tau).toBeCloseTo(softmax(splitRows(logits)[4])[classifier.labels.indexOf('Tau')], 4);
  });

  test.skipIf(!hasData)('classifies the test crops of Hell-Char, and rejects Linear B', async () => {
    const samples = await readImageSet(getDataPath('hell-char', 'labels.csv'));
    const splitNames = await readImageSet(getDataPath('hell-char', 'labels.csv'), { label: 'paper_split' });
    const testCrops = samples.filter((_, index) => splitNames[index].label === 'test');
    const scores = await scoreLetterClassifier(classifier, sampleEvenly(testCrops, 300));
    expect(scores.accuracy).toBeGreaterThan(0.8);
    expect(scores.rejectedFraction).toBeLessThan(0.03);
    const glyphs = sampleEvenly(await readImageSet(getDataPath('linear-b-knossos', 'labels.csv')), 200);
    const predictions = await classifier.predict(getImages(glyphs));
    expect(mean(predictions.map(({ label }) => Number(label === null)))).toBeGreaterThan(0.8);
  });
});

test('rejects misspelled and inapplicable options', async () => {
  await expect(loadLetterClassifier({ bundle: 'compact' })).rejects.toThrow("unknown option 'bundle'");
  await expect(loadLetterClassifier('a.safetensors', { bundled: 'compact' })).rejects.toThrow('a source was given');
  await expect(loadLetterClassifier({ network: () => ({}) })).rejects.toThrow('network does not apply');
  using classifier = await loadLetterClassifier(undefined, { bundled: 'compact' });
  await expect(classifier.predict(images, { seed: 1 })).rejects.toThrow("unknown option 'seed'");
});
