import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { computeChiSquareDistance, fitWordProfiler } from './chi-square.js';

test.each([150, 3000])('estimates the true distance without bias from %i words', (wordCount) => {
  const random = createRandom(0, wordCount);
  // The document is uniform on 40 words, and the texts on 20 of them: Σ (p − q)² / q = 1.
  const createText = (length, idCount) => new Int32Array(length).map(() => random.integer(idCount));
  const document = createText(50_000, 40);
  const createProfile = fitWordProfiler([document], 40);
  const documents = [{ profile: createProfile(document) }];
  const distances = Array.from({ length: 200 }, () =>
    computeChiSquareDistance(createProfile(createText(wordCount, 20)), documents),
  );
  const floor = 0.05;
  expect(mean(distances) - floor).toBeCloseTo(1, 1);
});
