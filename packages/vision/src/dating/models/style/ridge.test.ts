import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { dot } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { fitFeatureMaps } from './feature-maps.js';
import { fitRidge } from './ridge.js';
import { computeClassStatistics, getEvidence } from './statistics.js';

const random = createRandom(1);
const deviations = Float64Array.of(1, 2, 0.5);

/** The statistics of 20 tiles of two classes, whose first feature increases with the year. */
function sampleStatistics(year) {
  return computeClassStatistics({
    features: range(20).map(() => Float32Array.of(year / 100, 0.1 * random.normal(), 0.1 * random.normal())),
    probabilities: range(20).map((tile) => (tile % 2 ? Float32Array.of(0.9, 0.1) : Float32Array.of(0.2, 0.8))),
    evidence: range(20).map(() => Float32Array.of(0.5 + random.uniform() / 2)),
  });
}

const papyri = range(12).map((index) => {
  const year = 100 + 20 * index;
  return { statistics: sampleStatistics(year), date: { from: year, to: year } };
});

test.each(['pooled', 'perClass'])('the %s feature map satisfies v · Φx = Φᵀv · x', (name) => {
  const statistics = papyri.map((papyrus) => papyrus.statistics);
  const featureMap = fitFeatureMaps(statistics, deviations)[name];
  const mapped = featureMap.apply(statistics[0].data);
  const vector = mapped.map(() => random.normal());
  expect(dot(featureMap.applyTranspose(vector), statistics[0].data)).toBeCloseTo(dot(vector, mapped), 3);
});

test('recovers a linear trend, and the leave-one-out weights ignore their own papyrus', async () => {
  const predictYear = ({ data }, statistics) => dot(data, statistics.data) / getEvidence(statistics);
  const { weights } = await fitRidge(papyri, { deviations, input: 'letters' });
  expect(Math.abs(predictYear(weights, sampleStatistics(280)) - 280)).toBeLessThan(5);

  const mislabeled = papyri.with(11, { ...papyri[11], date: { from: 250, to: 250 } });
  const fit = await fitRidge(mislabeled, { deviations, input: 'letters' });
  const { statistics } = papyri[11];
  expect(Math.abs(predictYear(fit.leaveOneOutWeights[11], statistics) - 320)).toBeLessThan(8);
  expect(predictYear(fit.weights, statistics)).toBeLessThan(305);
});
