import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { parseNexusMatrix } from '@kalamos/core/trees';
import ndarray from 'ndarray';
import { expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../../test/support/data.js';
import { readJson } from '../../../../../test/support/index.js';
import oracle from '../fixtures/oracle.json';
import { qvec } from './qvec.js';

const { embeddings, features, featuresWithMissing } = oracle;
const nameRows = (rows, prefix = 'KN-') => Object.fromEntries(rows.map((values, row) => [prefix + row, values]));
const runQvec = (first, second, options) => qvec(first, second, { permutations: 1, ...options });

test('equals SciPy, with pairwise deletion of missing values', () => {
  const getScore = (options) => runQvec(embeddings, featuresWithMissing, options).score;
  expect(getScore({})).toBeCloseTo(oracle.qvec.original, 10);
  expect(getScore({ variant: 'paper' })).toBeCloseTo(oracle.qvec.paper, 10);
  expect(getScore({ variant: 'paper', absolute: true })).toBeCloseTo(oracle.qvec.absolute, 10);
  for (const array of [ndarray(embeddings.flat(), [14, 3]), { shape: [14, 3], data: embeddings.flat() }]) {
    expect(runQvec(array, features, { variant: 'cca' }).score).toBeCloseTo(oracle.cca, 8);
  }
});

test.skipIf(!hasData)('equals the original tool', () => {
  const variants = { qvec: {}, qvec_abs: { absolute: true }, paper_direction: { variant: 'paper' } };
  for (const reference of readJson(getDataPath('qvec-reference', 'cases.json'))) {
    for (const [name, options] of Object.entries(variants)) {
      const { score, alignment, leftOut } = runQvec(reference.embeddings, reference.features, options);
      // The tool aligns a constant feature with the first dimension, at r = 0. Here it is in `leftOut`.
      const expected = reference[name].alignment.filter(
        (_, index) => !options.variant || !leftOut.features.includes(`${index}`),
      );
      expect(score).toBeCloseTo(reference[name].score, 9);
      expect(alignment.map((pair) => (options.variant ? pair.dimension : pair.feature))).toEqual(expected);
    }
    expect(runQvec(reference.embeddings, reference.features, { variant: 'cca' }).score).toBeCloseTo(
      reference.qvec_cca,
      4,
    );
  }
});

const random = createRandom(1);
const sampleNoise = (columnCount) => range(20).map(() => range(columnCount).map(() => random.normal()));

test('noise scores 0.4 per feature with 20 hands and 16 dimensions', () => {
  expect(qvec(sampleNoise(16), sampleNoise(40), { variant: 'paper', permutations: 99 }).chance / 40).toBeCloseTo(
    0.4,
    1,
  );
});

test('p-values are uniform for noise, and minimal for a perfect alignment', () => {
  const pValues = range(300).map((seed) => qvec(sampleNoise(3), sampleNoise(3), { permutations: 19, seed }).p);
  // Each tolerance is over three standard errors.
  for (const level of [0.1, 0.5, 0.9]) {
    const tolerance = 3.5 * Math.sqrt((level * (1 - level)) / pValues.length);
    expect(Math.abs(mean(pValues.map((p) => Number(p <= level))) - level)).toBeLessThan(tolerance);
  }
  expect(qvec(embeddings, embeddings, { permutations: 99 }).p).toBe(0.01);
});

test('matches hands by name, and lists what it leaves out', () => {
  const withConstant = features.map((row) => [...row, 7]);
  const respelled = Object.fromEntries(Object.entries(nameRows(withConstant, 'kn_')).reverse());
  const result = runQvec({ ...nameRows(embeddings), unmatched: [1, 2, 3] }, respelled);
  expect(result.score).toBeCloseTo(runQvec(embeddings, features).score, 10);
  expect(result.leftOut).toEqual({ withoutFeatures: ['unmatched'], withoutEmbedding: [], features: ['5'] });
});

test('one-hot encodes a multistate character', () => {
  const matrix = parseNexusMatrix('BEGIN DATA; DIMENSIONS NCHAR=2; CHARLABELS a b; MATRIX w 00 x 11 y 20 z 21;');
  const { alignment } = runQvec({ w: [0], x: [0], y: [1], z: [1] }, matrix, { variant: 'paper' });
  expect(alignment.map(({ name }) => name)).toEqual(['a: 0', 'a: 1', 'a: 2', 'b: 1']);
  expect(alignment[2].r).toBeCloseTo(1);
});

test.each([
  [nameRows(embeddings), nameRows(features, ''), /0 hands in common.*"KN-0".*"0"/],
  [nameRows(embeddings), features, /Only embeddings has hand names/],
  [embeddings, features.slice(1), /14 rows and features has 13/],
  [embeddings, features.map(() => [1]), /No column of features varies/],
  [embeddings.with(2, [1, '2', 3]), features, /embeddings\[2\]\[1\]/],
])('reports the cause of invalid input (%#)', (first, second, message) => {
  expect(() => qvec(first, second)).toThrow(message);
});
