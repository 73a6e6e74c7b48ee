import { createEngine } from '@kalamos/core/engine';
import { range } from '@kalamos/core/internal';
import { euclideanDistance } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { createNoiseImage } from '../../fixtures/images.js';
import { loadHandModel, synthesizeHands, trainHandModel } from '../../index.js';

const engine = await createEngine({ threads: 1 });
const { glyphs } = await synthesizeHands({
  groups: 2,
  handsPerGroup: 3,
  tabletsPerHand: 2,
  glyphsPerTablet: 4,
  signs: 2,
});

test('a network learns the schools, and attributes, embeds and draws after a round trip', async () => {
  const { training, query } = Object.groupBy(glyphs, ({ hand }) => (hand === 'synthetic-B3' ? 'query' : 'training'));
  const options = { width: 2, epochs: 10, batchSize: 8, losses: { sign: false }, validation: 0.2, engine };
  using trained = await trainHandModel(training, { model: 'disentangled', ...options });
  using model = await loadHandModel(await trained.toBytes(), { engine });
  expect(model.validation.tablets).toBe(2);

  const embedding = await model.embed(query);
  const getDistance = (hand) => euclideanDistance(embedding, model.embeddings[hand]);
  expect(model.hands.toSorted((a, b) => getDistance(a) - getDistance(b))[0]).toMatch(/-B/);
  for (const school of 'AB') {
    const handGlyphs = training.filter(({ hand }) => hand === `synthetic-${school}1`);
    const candidates = await model.attribute(handGlyphs, { otherHandPrior: 0 });
    expect(candidates[0].hand).toContain(`-${school}`);
    expect(await model.attribute([...handGlyphs, ...handGlyphs], { otherHandPrior: 0 })).toEqual(candidates);
  }
  const noise = range(4).map((seed) => ({ image: createNoiseImage(seed), sign: 'ae'[seed % 2] }));
  expect((await model.explain(noise)).status).toBe('unfamiliar');

  const [a, e] = await model.draw(embedding, ['a', 'e']);
  expect(a.shape).toEqual([64, 64]);
  expect(a.data).not.toEqual(e.data);
  expect(await trained.draw(embedding, ['a', 'e'])).toEqual([a, e]);
  await expect(model.draw('nobody', ['a'])).rejects.toThrow(/Unknown hand "nobody"/);
  await expect(model.draw(embedding, ['zo'])).rejects.toThrow(/Unknown sign "zo"/);
});

test.each([
  [{ losses: { reconstruction: false, scribe: 0 } }, glyphs, /expected a reconstruction or scribe loss/],
  [{ losses: { recon: 1 } }, glyphs, /unknown option 'losses.recon'/],
  [{}, glyphs.filter(({ sign }) => sign === 'a'), /every glyph is "a"/],
])('rejects an impossible configuration before training (%#)', async (options, training, message) => {
  await expect(trainHandModel(training, { model: 'paper', ...options })).rejects.toThrow(message);
});
