import { mapValues, range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { assignFindplaces, probeFindplaces } from './probe.js';

const random = createRandom(2);
const findplaces = Object.fromEntries(range(17).map((row) => [`KN-${row}`, row < 15 ? 'ABC'[row % 3] : 'rare']));
const sampleVectors = (effectSize) =>
  mapValues(findplaces, (findplace) =>
    [...'ABC'].map((name) => random.normal() + effectSize * Number(name === findplace)),
  );

test('detects a strong signal, and excludes a rare findplace', async () => {
  const result = await probeFindplaces(sampleVectors(8), findplaces, { permutations: 19 });
  expect(result).toMatchObject({ f1: 1, p: 0.05, findplaces: ['A', 'B', 'C'] });
  expect(result.mostCommon).toBeCloseTo(1 / 6);
});

test('p-values are uniform for noise', async () => {
  const pValues = [];
  for (const seed of range(60))
    pValues.push((await probeFindplaces(sampleVectors(0), findplaces, { permutations: 3, seed })).p);
  // Uniform on {1/4, 2/4, 3/4, 1}: the mean is 0.625, with a standard error of 0.036.
  expect(Math.abs(mean(pValues) - 0.625)).toBeLessThan(0.12);
  expect(new Set(pValues).size).toBe(4);
});

test("the paper's best of 15 raises the chance level from a third to over a half", async () => {
  const { chance } = await probeFindplaces(sampleVectors(0), findplaces, { protocol: 'paper', permutations: 3 });
  expect(chance).toBeGreaterThan(0.5);
});

test('needs two findplaces', async () => {
  await expect(probeFindplaces(sampleVectors(0), findplaces, { minHands: 6 })).rejects.toThrow(
    /0 findplaces have minHands \(6\)/,
  );
});

test('assigns a hand its most frequent findplace', () => {
  const glyphs = [...'BAB'].map((findplace) => ({ hand: '1', findplace }));
  expect(assignFindplaces([...glyphs, { hand: '2' }])).toEqual({ 1: 'B' });
});
