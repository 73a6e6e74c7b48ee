import { range } from '@kalamos/core/internal';
import { sum } from '@kalamos/core/statistics';
import { describe, expect, test } from 'vitest';
import { createTemporaryPath, expectClose } from '../../../../test/support/index.js';
import { cutLetters } from '../layout/cut-letters.js';
import { BLANK_IMAGE, createNoiseImage, invertImage, perturbImage } from './fixtures/images.js';
import { loadHandModel, qvec, renderAttributionReport, synthesizeHands, trainHandModel } from './index.js';

const { glyphs } = await synthesizeHands({ handsPerGroup: 2, tabletsPerHand: 4, glyphsPerTablet: 6, signs: 8 });
const query = glyphs.filter(({ tablet }) => tablet === 'synthetic-A1 tablet 1');
const training = glyphs.filter((glyph) => !query.includes(glyph) && !glyph.hand.includes('C'));
const model = await trainHandModel(training);
const expected = await model.explain(query);
const getSchool = ({ hand }) => hand.at(-2);
const getProbabilities = ({ candidates }) => candidates.map(({ probability }) => probability);

describe('attribution', () => {
  test('ranks the hands, and lists like signs of each', () => {
    const { candidates, otherHand } = expected;
    expect(candidates.map(getSchool).join('')).toBe('AABB');
    expect(sum(getProbabilities(expected)) + otherHand).toBeCloseTo(1, 10);
    expect(candidates[0].likeSigns.length).toBeGreaterThan(2);
    for (const { sign, glyph, example } of candidates[0].likeSigns) {
      expect(training[example]).toMatchObject({ sign, hand: candidates[0].hand });
      expect(query[glyph].sign).toBe(sign);
    }
  });

  test('the status follows the probabilities', async () => {
    const tablet = training.filter(({ tablet }) => tablet === 'synthetic-B2 tablet 1');
    const [certain, unknown] = await Promise.all(
      [0, 0.99].map((otherHandPrior) => model.explain(tablet, { otherHandPrior })),
    );
    expect(certain).toMatchObject({ status: 'attributed', hand: 'synthetic-B2', otherHand: 0 });
    expect(certain).not.toHaveProperty('reason');
    expect(unknown).toMatchObject({
      status: 'unknown-hand',
      hand: null,
      reason: expect.stringMatching(/0\.9\d.*0\.5/),
    });
    expect(unknown.candidates[0]).toEqual({ hand: null, probability: unknown.otherHand, likeSigns: [] });
  });

  test('a hand of another school gets no answer', async () => {
    const candidates = await model.attribute(glyphs.filter(({ hand }) => hand === 'synthetic-C1'));
    expect(candidates[0].hand).toBeNull();
  });

  test('noise and another script are unfamiliar', async () => {
    const { glyphs: allSigns } = await synthesizeHands({ groups: 1, handsPerGroup: 1, signs: 24 });
    const otherScript = allSigns.filter(({ sign }) => !model.signs.includes(sign)).map(({ image }) => image);
    for (const images of [range(6).map(createNoiseImage), otherScript]) {
      const foreign = query.map(({ sign }, index) => ({ sign, image: images[index] }));
      expect(await model.explain(foreign)).toMatchObject({
        status: 'unfamiliar',
        reason: expect.stringMatching(/score is [\d.]+, and the limit is [\d.]+/),
        hand: null,
        candidates: [{ hand: null, probability: 1 }],
      });
      expect(await renderAttributionReport(model, foreign)).toMatch(/<\/h1>\s*<p class="notice"[^]*unfamiliar/);
    }
  });

  test('repeated glyphs are not evidence', async () => {
    const copies = await model.explain(range(10).flatMap(() => query));
    expect(copies.candidates).toEqual(expected.candidates);
    expect(copies.skipped.map(({ reason }) => reason)).toEqual(range(54).map(() => 'duplicate'));
    const nearCopies = await model.explain(
      range(10).flatMap((seed) => query.map(({ image, sign }) => ({ sign, image: perturbImage(image, seed) }))),
    );
    expect(nearCopies.skipped).toEqual([]);
    expectClose(getProbabilities(nearCopies), getProbabilities(expected), 0.05);
  });

  test('inverted images and signs in upper case give the same result', async () => {
    const variants = query.map(({ image, sign }) => ({ image: invertImage(image), sign: sign.toUpperCase() }));
    expect(await model.explain(variants)).toEqual(expected);
  });

  test('takes the crops of cutLetters', async () => {
    const box = { x: 0, y: 0, width: 80, height: 80 };
    const crops = await Promise.all(query.map(({ image, sign }) => cutLetters(image, [{ box, label: sign }])));
    expect(await model.explain(crops.flat())).toEqual(expected);
  });

  test('lists the glyphs that it skips', async () => {
    const unusable = [
      { image: BLANK_IMAGE, sign: 'a' },
      { image: query[0].image, sign: '<b>' },
      { image: query[0].image },
    ];
    const { candidates, skipped } = await model.explain([...query, ...unusable]);
    expect(candidates).toEqual(expected.candidates);
    expect(skipped).toEqual([
      { glyph: 6, sign: 'a', reason: 'blank crop' },
      { glyph: 7, sign: '<b>', reason: 'unknown sign' },
      { glyph: 8, sign: '', reason: 'no sign' },
    ]);
    expect(await model.explain(unusable)).toMatchObject({ status: 'no-evidence', hand: null, candidates: [] });
    await expect(model.embed(unusable)).rejects.toThrow(/None of the 3 glyphs/);
    const page = await renderAttributionReport(model, [...query, ...unusable]);
    expect(page).toContain(`<td>${candidates[0].hand}</td>`);
    expect(page).toContain('Glyph 9: no sign');
    expect(page).not.toContain('<b>');
  });
});

describe('training', () => {
  test('excludes duplicates, even under another tablet', async () => {
    const copies = training.slice(0, 6).map((glyph) => ({ ...glyph, tablet: 'copy' }));
    const withCopies = await trainHandModel([...training, ...copies]);
    expect(withCopies.duplicates).toEqual(range(6).map((index) => training.length + index));
    expect(await withCopies.explain(query)).toEqual(expected);
  });

  test('accepts a blank crop, a hand with one glyph, and glyphs without tablets', async () => {
    const plain = training.slice(0, 30).map(({ image, sign, hand }) => ({ image, sign, hand }));
    const small = await trainHandModel([
      { ...plain[0], image: BLANK_IMAGE },
      ...plain,
      { ...glyphs.at(-1), hand: '__proto__' },
    ]);
    expect(small.blanks).toEqual([0]);
    expect(Object.keys(small.embeddings)).toContain('__proto__');
    expect((await small.attribute(plain.slice(0, 6), { otherHandPrior: 0 }))[0].hand).toBe('synthetic-A1');
  });

  test('two glyphs give a model without validation, which attributes nothing', async () => {
    const minimal = await trainHandModel([glyphs[0], glyphs.at(-1)]);
    expect(minimal.validation).toBeUndefined();
    const result = await minimal.explain([glyphs[0]]);
    expect(result.hand).toBeNull();
    expect(Math.min(...getProbabilities(result))).toBeGreaterThan(0);
  });
});

describe('embeddings', () => {
  test("a known hand's glyphs embed at its embedding", async () => {
    const embedding = await model.embed(training.filter(({ hand }) => hand === 'synthetic-B2'));
    expectClose(embedding, model.embeddings['synthetic-B2'], 1e-6);
  });

  test('they align with the ground-truth style parameters significantly', async () => {
    const larger = await synthesizeHands({ tabletsPerHand: 1, signs: 4 });
    const { embeddings } = await trainHandModel(larger.glyphs);
    for (const variant of ['original', 'paper'])
      expect(qvec(embeddings, larger.features, { variant }).p).toBeLessThan(0.05);
  });
});

test('a model loaded from a file or from bytes gives the same results', async () => {
  const path = await createTemporaryPath('hands.safetensors');
  await model.save(path);
  const noise = [{ image: createNoiseImage(0), sign: 'a' }];
  for (const source of [path, await model.toBytes()]) {
    const loaded = await loadHandModel(source);
    expect(await loaded.explain(query)).toEqual(expected);
    expect(await loaded.explain(noise)).toEqual(await model.explain(noise));
    expect(loaded.embeddings).toEqual(model.embeddings);
  }
});

test('exposes its preprocessing and its tensors', async () => {
  const { data } = await model.preprocess(training[0].image);
  expect(model.weights.tiles.data.subarray(0, 48 * 48)).toEqual(data);
  expect(await model.preprocess(BLANK_IMAGE)).toBeNull();
});

test.each([
  [() => loadHandModel(), /No hand model is bundled/],
  [() => loadHandModel({}), /No hand model is bundled/],
  [() => trainHandModel(query), /at least two hands/],
  [() => trainHandModel([{ image: 'a.png', sign: 'a' }]), /a.png has no hand/],
  [() => trainHandModel(training, { epochs: 3 }), /unknown option 'epochs'/],
  [() => trainHandModel(training, { model: 'cnn' }), /model is 'cnn'/],
  [() => model.attribute(query[0]), /glyphs must be an array/],
  [() => model.attribute(['a.png']), /glyphs\[0\] must be an object/],
  [() => model.attribute([{ image: BLANK_IMAGE }]), /has a sign or label/],
  [() => model.attribute(query, { prior: 0.1 }), /unknown option 'prior'/],
  [() => model.draw('synthetic-A1', ['a']), /'disentangled'/],
])('reports the cause of invalid input (%#)', async (call, message) => {
  await expect(call()).rejects.toMatchObject({ name: 'KalamosError', message: expect.stringMatching(message) });
});
