import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { evaluateAttribution, synthesizeHands } from './index.js';

const { glyphs } = await synthesizeHands({ handsPerGroup: 2, tabletsPerHand: 4, glyphsPerTablet: 6, signs: 8 });
const getSchool = (hand) => hand.at(-2);

test('attributes most held-out tablets to their hand, and all to their school', async () => {
  const { top1, cases, baselines } = await evaluateAttribution(glyphs, { folds: 4 });
  expect(top1.value).toBeGreaterThan(Math.max(2 / 3, baselines.histograms));
  expect(cases.map(({ answer }) => getSchool(answer))).toEqual(cases.map(({ hand }) => getSchool(hand)));
});

test("a tablet's set of signs does not enter the score", async () => {
  // Each hand writes its own two signs eight times as often as the others.
  const balanced = await synthesizeHands({
    groups: 4,
    handsPerGroup: 1,
    tabletsPerHand: 6,
    glyphsPerTablet: 16,
    signs: 8,
  });
  const signs = [...new Set(balanced.glyphs.map(({ sign }) => sign))];
  const biased = balanced.glyphs.filter(
    ({ sign, hand }, index) => 'ABCD'[signs.indexOf(sign) >> 1] === getSchool(hand) || index % 8 === 0,
  );
  const options = { folds: 6, minGlyphs: 3 };
  const { top1 } = await evaluateAttribution(biased, options);
  expect(top1.value).toBeGreaterThan(0.9);
  expect(top1.from).toBeLessThan(0.9);
  const controls = [];
  for (const seed of [0, 1]) controls.push(await evaluateAttribution(biased, { ...options, shuffle: true, seed }));
  expect(mean(controls.map(({ baselines }) => baselines.signSet))).toBeGreaterThan(0.55);
  expect(mean(controls.map(({ top1 }) => top1.value))).toBeLessThan(0.4);
});

test('holds out whole series, and does not test a hand with only one', async () => {
  const withSeries = glyphs
    .filter(({ hand }) => getSchool(hand) !== 'C')
    .map((glyph) => ({ ...glyph, series: getSchool(glyph.hand) === 'A' ? glyph.hand : glyph.tablet.at(-1) }));
  const { cases } = await evaluateAttribution(withSeries, { holdOut: 'series' });
  expect(new Set(cases.map(({ hand }) => hand))).toEqual(new Set(['synthetic-B1', 'synthetic-B2']));
  await expect(evaluateAttribution(glyphs, { holdOut: 'series' })).rejects.toThrow(/no glyph has one/);
});
