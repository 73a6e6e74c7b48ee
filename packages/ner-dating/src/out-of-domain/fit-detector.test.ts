import { createScheduler, range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { WordFeatureExtractor } from '../features/word-features.js';
import { describeOutOfDomain } from './detector.js';
import { fitDetector } from './fit-detector.js';
import { countSlots } from './references.js';

const extractor = new WordFeatureExtractor();
const scheduler = createScheduler({});

/** Documents of 20 words, drawn uniformly from the word ids `[firstId, firstId + 100)`. */
function createCorpus(count, firstId, seed) {
  const random = createRandom(seed);
  return range(count).map(() => extractor.extract(range(20).map(() => `w${firstId + random.integer(100)}`)));
}

async function fitAgainst(referenceCorpus, trainingCorpus, falseRejectionRate) {
  const counts = await countSlots('names', referenceCorpus, scheduler);
  const documents = trainingCorpus.map((features, groupId) => ({ extractFeatures: () => features, groupId }));
  const references = [{ name: 'the reference', falseRejectionRate, noveltyOdds: 1, counts }];
  const detector = await fitDetector(documents, references, { seed: 0, scheduler });
  return (corpus) => corpus.filter((features) => describeOutOfDomain(features, detector)).length / corpus.length;
}

test('rejects the reference distribution, and accepts the training distribution', async () => {
  const measureRejectionRate = await fitAgainst(createCorpus(500, 40, 1), createCorpus(500, 0, 2), 0.01);
  expect(measureRejectionRate(createCorpus(500, 40, 3))).toBeGreaterThan(0.95);
  expect(measureRejectionRate(createCorpus(500, 0, 4))).toBeLessThan(0.02);
});

test('against a reference of the training distribution, rejects the requested fraction', async () => {
  const measureRejectionRate = await fitAgainst(createCorpus(2000, 0, 1), createCorpus(2000, 0, 2), 0.1);
  expect(Math.abs(measureRejectionRate(createCorpus(2000, 0, 3)) - 0.1)).toBeLessThan(0.05);
});

test('with 40 training documents, rejects fewer than the 1 in 41 that their maximum score would', async () => {
  const measureRejectionRate = await fitAgainst(createCorpus(2000, 0, 1), createCorpus(40, 0, 2), 0.001);
  expect(measureRejectionRate(createCorpus(2000, 0, 3))).toBeLessThan(0.005);
});
