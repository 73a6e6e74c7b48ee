import { createZeros } from '@kalamos/core/array';
import { initializeWeights } from '@kalamos/core/nn';
import { sum } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { createCrops, getImages } from '../fixtures/crops.js';
import { trainLetterClassifier } from '../train.js';
import { swindallCnn, swindallResnet } from './swindall.js';

const getInitialWeights = (network, classCount) =>
  initializeWeights((scope, { images }) => network(scope, images, classCount).logits, {
    images: createZeros([2, 70, 70, 1]),
  });

// The counts are summed from the layers' shapes, and include the running statistics.
const NETWORKS = [
  { model: 'cnn', network: swindallCnn, parameterCount: 3_559_704, featureCount: 3072 },
  { model: 'resnet', network: swindallResnet, parameterCount: 1_380_248, featureCount: 256 },
];

test.each(NETWORKS)('$model has $parameterCount parameters', ({ network, parameterCount }) => {
  expect(sum(Object.values(getInitialWeights(network, 24)).map(({ data }) => data.length))).toBe(parameterCount);
});

test.each(NETWORKS)('one step of $model updates every weight', async ({ model, network, featureCount }) => {
  const samples = createCrops(3, 1);
  using classifier = await trainLetterClassifier(samples, { model, epochs: 1, validation: 0 });
  for (const [name, initial] of Object.entries(getInitialWeights(network, 3))) {
    if (!/filter|weight/.test(name)) continue;
    // Adam's first step moves a weight by at most the learning rate.
    const { data } = classifier.weights[name];
    const maxChange = data.reduce((max, value, index) => Math.max(max, Math.abs(value - initial.data[index])), 0);
    expect(maxChange, name).toBeCloseTo(1e-3, 4);
  }
  expect((await classifier.embed(getImages(samples)))[0]).toHaveLength(featureCount);
});
