import { createRandom } from '@kalamos/core/random';
import { describe, expect, test } from 'vitest';
import { createWork } from '../corpus/index.js';
import oracle from '../fixtures/oracle.json';
import {
  forged,
  fragments,
  genuine,
  getWorksBy,
  getWorksNotBy,
  METHODS,
  mixed,
  oneWorkPerAuthor,
  ORACLE_FEATURES,
  prose,
  repeatWork,
  transliterateWork,
} from '../fixtures/samples.js';
import { attributeAuthorship } from './attribute.js';
import { rollingAttribution } from './rolling.js';

const attributeWork = async (questioned, options, candidates = prose) =>
  (await attributeAuthorship({ candidates, questioned }, options)).works[0];

test('ridge scores match scikit-learn', async () => {
  const { ranking } = await attributeWork(genuine, { features: ORACLE_FEATURES });
  expect(ranking).toHaveLength(4);
  for (const { author, score } of ranking) expect(score).toBeCloseTo(oracle.ridge[author], 8);
});

describe.each(METHODS)('%s', (method) => {
  test('finds the author from one work each, or from thousands of five-word texts', async () => {
    for (const candidates of [oneWorkPerAuthor, fragments]) {
      expect(await attributeWork(genuine, { method }, candidates)).toMatchObject({
        status: 'attributed',
        nearest: 'Alpha',
      });
    }
  });

  test('names no author if the candidates have the same text', async () => {
    const candidates = ['A', 'B'].map((author) => ({ ...genuine, author }));
    const result = await attributeWork(forged, { method }, candidates);
    expect(result).toMatchObject({ status: 'no-evidence', note: 'A and B are equally close.' });
    expect(result.nearest).toBeUndefined();
  });

  test('names no author for a text by none of the candidates', async () => {
    const result = await attributeWork(forged, { method });
    expect(result).toMatchObject({
      status: 'unfamiliar',
      reason: expect.stringMatching(/is [\d.]+; the limit is [\d.]+\.$/),
    });
    expect(result.nearest).toBeUndefined();
    expect(result.ranking).toHaveLength(4);
  });
});

test.each(['ridge', 'burrows', 'cosine', 'minmax'])(
  'the feature contributions of %s sum to its score or margin',
  async (method) => {
    const { ranking, features } = await attributeWork(genuine, { method, features: { size: 12 } });
    const expected = method === 'ridge' ? ranking[0].score : ranking[0].score - ranking[1].score;
    expect(features.reduce((total, { contribution }) => total + contribution, 0)).toBeCloseTo(expected, 10);
  },
);

test('the first feature is a word that only the author and the text use heavily', async () => {
  const addMarker = (work) => ({ ...work, words: work.words.map((word, index) => (index % 8 ? word : 'ξυν')) });
  const candidates = [...getWorksBy('Alpha').map(addMarker), ...getWorksNotBy('Alpha')];
  const { features } = await attributeWork(addMarker(genuine), { method: 'minmax' }, candidates);
  expect(features[0]).toMatchObject({ feature: 'ξυν', unit: 'words', usage: 'high' });
});

const random = createRandom(0, 'three words');
test.each([
  ['a short text', fragments[0], 'no-evidence', 'The text has 5 words; minWords is 100.'],
  ['a repeated phrase', createWork('τὸ δὲ τῆς '.repeat(400)), 'no-evidence', 'has 3 words (1200 with its repeats)'],
  ['another language', transliterateWork(genuine), 'unfamiliar', 'no candidate uses is 1.000'],
  [
    'three words in random order',
    { title: 'Random', words: genuine.words.map(() => ['τὸ', 'δὲ', 'τῆς'][random.integer(3)]) },
    'unfamiliar',
    'χ² distance',
  ],
])('names no author for %s', async (_, questioned, status, reason) => {
  const result = await attributeWork(questioned);
  expect(result).toMatchObject({ status, reason: expect.stringContaining(reason), note: expect.any(String) });
  expect(result.nearest).toBeUndefined();
});

test('repeating a text changes nothing but its word count', async () => {
  expect(await attributeWork(repeatWork(genuine, 10))).toEqual({ ...(await attributeWork(genuine)), wordCount: 9600 });
});

test('lists the candidates, and notes a stated author who is not among them', async () => {
  const { candidates, works } = await attributeAuthorship({
    candidates: prose,
    questioned: { ...genuine, author: 'Omega' },
  });
  expect(candidates).toHaveLength(12);
  expect(works[0].note).toBe('Its author, Omega, is not among the candidates.');
});

test('rejects invalid input', async () => {
  await expect(attributeWork(genuine, {}, getWorksBy('Beta'))).rejects.toThrow(/at least two authors; got 1/);
  await expect(attributeWork(genuine, {}, [genuine])).rejects.toThrow(/Genuine in candidates has no author/);
  await expect(attributeWork('καί')).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  await expect(attributeWork(genuine, { method: 'cosine', features: [{}, {}] })).rejects.toThrow(/accepts one/);
});

describe('rollingAttribution', () => {
  const options = { size: 360, stride: 360 };

  test('finds the change of author', async () => {
    const { windows } = await rollingAttribution({ candidates: prose, questioned: mixed }, options);
    expect(windows.map(({ from, ranking }) => `${from} ${ranking[0].author}`)).toEqual([
      '1:1 Alpha',
      '2:11 Alpha',
      '4:1 Beta',
      '5:11 Beta',
    ]);
  });

  test('names no author for the windows of a stranger, or of one repeated word', async () => {
    const words = [...genuine.words.slice(0, 360), ...forged.words.slice(0, 360), ...new Array(360).fill('καὶ')];
    const { windows } = await rollingAttribution({ candidates: prose, questioned: { title: 'Text', words } }, options);
    expect(windows.map(({ status, nearest }) => nearest ?? status)).toEqual(['Alpha', 'unfamiliar', 'no-evidence']);
  });
});
