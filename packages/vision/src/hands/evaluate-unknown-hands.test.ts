import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { evaluateUnknownHands, readGlyphs, synthesizeHands } from './index.js';

test('tests each tablet once as unknown and otherwise as known', async () => {
  const { glyphs } = await synthesizeHands({
    groups: 6,
    handsPerGroup: 1,
    tabletsPerHand: 5,
    glyphsPerTablet: 5,
    signs: 5,
  });
  const { cases, auc } = await evaluateUnknownHands(glyphs);
  const { known, unknown } = Object.groupBy(cases, ({ isKnown }) => (isKnown ? 'known' : 'unknown'));
  expect([known.length, unknown.length, new Set(unknown.map(({ tablet }) => tablet)).size]).toEqual([60, 30, 30]);
  const comparisons = unknown.flatMap((a) => known.map((b) => (1 + Math.sign(a.otherHand - b.otherHand)) / 2));
  expect(auc).toBeCloseTo(mean(comparisons), 10);
  expect(auc).toBeGreaterThan(0.8);
});

test.skipIf(!hasData)('confident answers at Knossos are not overconfident', { timeout: 120_000 }, async () => {
  const glyphs = await readGlyphs(getDataPath('linear-b-knossos', 'labels.csv'));
  const { attributed, unfamiliarRate } = await evaluateUnknownHands(glyphs);
  expect(attributed.count).toBeGreaterThan(20);
  expect(attributed.confidence - attributed.accuracy).toBeLessThan(0.1);
  expect(unfamiliarRate).toBeLessThan(0.05);
});
