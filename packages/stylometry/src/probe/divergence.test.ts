import { createRandom } from '@kalamos/core/random';
import { computeMeanVector, studentTSurvival } from '@kalamos/core/statistics';
import { describe, expect, test } from 'vitest';
import { closeToAll } from '../fixtures/samples.js';
import { computeVarianceOfMean } from './chunking.js';
import { measureCosineDivergence } from './cosine-divergence.js';
import { computeExcerptMeans, summarizeChunks } from './divergence.js';
import { measureManhattanDivergence } from './manhattan-divergence.js';

const CHUNKING = { size: 150, stride: 75, minWords: 120 };
const FEATURE_COUNT = 50;
const TRIAL_COUNT = 300;

test('half-overlapping chunks have the effective sample size n² / (2n − 1)', () => {
  expect(1 / computeVarianceOfMean(20, CHUNKING)).toBeCloseTo(400 / 39, 12);
  expect(computeVarianceOfMean(20, { ...CHUNKING, stride: 150 })).toBe(1 / 20);
});

test('excerpt means equal the means of their chunks', () => {
  const chunks = Array.from({ length: 5 }, (_, index) => Float64Array.of(index ** 2, -index));
  expect(computeExcerptMeans(summarizeChunks(chunks, CHUNKING), 3).map((mean) => [...mean])).toEqual(
    [0, 1, 2].map((start) => closeToAll(computeMeanVector(chunks.slice(start, start + 3)), 12)),
  );
});

/** Simulates works that vary in their distance from the author's mean, with overlapping chunks and topic drift. */
function estimateRejectionRate(measureDivergence, { anchorCount, targetChunkCount, isGenuine }) {
  const random = createRandom(0, anchorCount, targetChunkCount);
  const createNoise = (scale) => new Float64Array(FEATURE_COUNT).map(() => scale * random.normal());
  const simulateWork = (authorMean, chunkCount) => {
    const workOffset = createNoise(0.4 * Math.exp(0.25 * random.normal()));
    const topics = Array.from({ length: 4 }, () => createNoise(0.3));
    const halves = Array.from({ length: chunkCount + 1 }, () => createNoise(Math.SQRT1_2));
    const chunks = halves
      .slice(1)
      .map((half, index) =>
        half.map(
          (value, column) =>
            value + halves[index][column] + authorMean[column] + workOffset[column] + topics[index >> 3][column],
        ),
      );
    return summarizeChunks(chunks, CHUNKING);
  };
  const pValues = Array.from({ length: TRIAL_COUNT }, () => {
    const authorMean = createNoise(0.7);
    const anchors = Array.from({ length: anchorCount }, () => simulateWork(authorMean, 30));
    const target = simulateWork(isGenuine ? authorMean : createNoise(0.7), targetChunkCount);
    const { logRatio, standardError, degreesOfFreedom } = measureDivergence(anchors, target, CHUNKING);
    return studentTSurvival(logRatio / standardError, degreesOfFreedom);
  });
  return pValues.filter((p) => p < 0.05).length / TRIAL_COUNT;
}

describe.each([
  ['Manhattan', measureManhattanDivergence],
  ['cosine', measureCosineDivergence],
])('the %s divergence', (_, measureDivergence) => {
  test.each([
    [3, 30],
    [6, 30],
    [6, 3],
  ])('holds its level with %i anchors and a target of %i chunks', (anchorCount, targetChunkCount) => {
    expect(estimateRejectionRate(measureDivergence, { anchorCount, targetChunkCount, isGenuine: true })).toBeLessThan(
      0.08,
    );
  });

  test('detects another author', () => {
    const design = { anchorCount: 3, targetChunkCount: 30, isGenuine: false };
    expect(estimateRejectionRate(measureDivergence, design)).toBeGreaterThan(0.9);
  });
});
