import { expect, test } from 'vitest';
import { forged, fragments, oneWorkPerAuthor, prose } from '../fixtures/samples.js';
import { attributeAuthorship } from './attribute.js';
import { crossValidateAttribution } from './cross-validate.js';

test('scores only the works whose author remains in the training set', async () => {
  const result = await crossValidateAttribution([...prose, { ...forged, author: 'Omega' }], { excerptWords: 600 });
  expect(result).toMatchObject({ accuracy: { value: 1 }, baseline: 0.25 });
  expect(result.works.filter(({ tested }) => !tested)).toMatchObject([
    { author: 'Omega', note: expect.stringMatching(/not among/) },
  ]);
});

test('gives a perfect score on four authors a wide interval', async () => {
  const { accuracy } = await crossValidateAttribution(prose, { method: 'cosine' });
  expect(accuracy).toMatchObject({ value: 1, from: expect.closeTo(0.025 ** (1 / 4), 6), to: 1 });
});

test('a fold equals an attribution from the other works', async () => {
  const [heldOut] = (await crossValidateAttribution(prose, { fold: 3 })).works;
  const questioned = prose.find(({ author, title }) => author === heldOut.author && title === heldOut.title);
  const { works } = await attributeAuthorship({ candidates: prose.filter((work) => work !== questioned), questioned });
  expect(heldOut.ranking).toEqual(works[0].ranking);
});

test('explains why no work can be tested', async () => {
  await expect(crossValidateAttribution(oneWorkPerAuthor)).rejects.toThrow(/an author needs two works/);
  await expect(crossValidateAttribution([...oneWorkPerAuthor, ...oneWorkPerAuthor])).rejects.toThrow(
    /an author needs two works/,
  );
  await expect(crossValidateAttribution(fragments, { method: 'cosine' })).rejects.toThrow(/shorter than minWords/);
});

test('stops when aborted', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort(new Error('aborted by the test')) };
  await expect(crossValidateAttribution(prose, options)).rejects.toThrow('aborted by the test');
});
