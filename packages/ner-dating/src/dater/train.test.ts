import { createEngine } from '@kalamos/core/engine';
import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../test/support/index.js';
import { createDeeds, createWord } from './fixtures/deeds.js';
import { evaluateTextDater, trainTextDater } from './index.js';

const training = createDeeds(500, 1);
const unseen = createDeeds(200, 2);
const FAST_OPTIONS = { basis: 'names', epochs: 3, counterExamples: [] };

/** Ten excerpts by each author. Their vocabulary identifies the author, and is independent of the date. */
function createExcerpts(authorIds) {
  return authorIds.flatMap((author) => {
    const random = createRandom(author, 'excerpts');
    const year = 1 + random.integer(600);
    const drawWord = () => createWord(random.uniform() < 0.3 ? author : 'common', random.integer(12));
    return range(10).map(() => ({
      text: range(16).map(drawWord).join(' '),
      date: { from: year, to: year },
      group: `Author ${author}`,
    }));
  });
}

test('by default, the intervals cover new groups; calibrated by document, they do not', async () => {
  const [known, others] = [createExcerpts(range(14)), createExcerpts(range(60).slice(14))];
  const measureCoverage = async (options) =>
    (await evaluateTextDater(await trainTextDater(known, { epochs: 20, counterExamples: [], ...options }), others))
      .coverage;
  expect(await measureCoverage({})).toBeGreaterThan(0.85);
  expect(await measureCoverage({ splitBy: 'document' })).toBeLessThan(0.75);
});

test('placeholder texts train no text model', async () => {
  const placeholders = training.slice(0, 60).map((document) => ({ ...document, text: '[no transcription]' }));
  const { models } = await trainTextDater(placeholders, { ...FAST_OPTIONS, basis: 'auto' });
  expect(models.map(({ basis }) => basis)).toEqual(['names']);
});

test('gives the same model after it is aborted and resumed', async () => {
  const checkpoint = { path: await createTemporaryPath('checkpoint') };
  const controller = new AbortController();
  const onProgress = ({ stage, done }) => stage === 'training' && done === 15 && controller.abort();
  await expect(
    trainTextDater(training, { ...FAST_OPTIONS, checkpoint, onProgress, signal: controller.signal }),
  ).rejects.toThrow('aborted');
  const steps = [];
  const resumed = await trainTextDater(training, {
    ...FAST_OPTIONS,
    checkpoint,
    onProgress: ({ stage, done }) => stage === 'training' && steps.push(done),
  });
  expect(steps[0]).toBe(16);
  expect(await resumed.predict(unseen)).toEqual(await (await trainTextDater(training, FAST_OPTIONS)).predict(unseen));
});

test('a date does not leak through a duplicate document', async () => {
  // Each text occurs twice and is independent of its date, so the held-out error must be at chance level.
  const noise = training.map(({ date, text }) => ({ date, text: text.split(' ').at(-1) }));
  const { models } = await trainTextDater([...noise, ...noise], { epochs: 6, counterExamples: [] });
  expect(models[0].validation.mae).toBeGreaterThan(0.9 * models[0].validation.baselineMae);
});

test('trains one model of text and names, on wasm', async () => {
  const engine = await createEngine({ backend: 'wasm' });
  const both = await trainTextDater(training.slice(0, 150), {
    ...FAST_OPTIONS,
    basis: 'both',
    epochs: 12,
    engine,
  });
  const [estimate] = await both.predict([unseen[0]], { evidence: 20 });
  expect(new Set(estimate.evidence.map(({ kind }) => kind))).toEqual(new Set(['person', 'word']));
  expect(both.models[0].validation.mae).toBeLessThan(0.8 * both.models[0].validation.baselineMae);
});

test.each([
  [training.slice(0, 10), {}, 'Of 10 documents, 10 have a date'],
  [[{ id: 'x', date: { from: 200, to: 100 } }], {}, /documents\[0\] \(x\)/],
  [[{ date: { from: 0 } }], {}, 'no year 0'],
  [[{ date: '2nd century' }], {}, 'expected { from, to }'],
  [[{ persons: 'Zenon' }], {}, 'persons must be an array of strings; got string'],
  [['a text'], {}, 'documents[0] must be an object'],
  [Array(50).fill(training[0]), {}, 'only 1 distinct'],
  [createExcerpts(range(5)), {}, 'form 5 groups; 90% intervals for a new group need at least 10'],
  [training, { epoch: 3 }, "unknown option 'epoch'"],
  [training, { basis: 'words' }, "basis is 'words'"],
])('rejects invalid input %#', async (documents, options, message) => {
  await expect(trainTextDater(documents, options)).rejects.toThrow(message);
});
