import { createEngine } from '@kalamos/core/engine';
import { expect, test } from 'vitest';
import { renderHandReport, studyHands, synthesizeHands } from '../index.js';

const { glyphs, features } = await synthesizeHands({
  groups: 2,
  handsPerGroup: 3,
  tabletsPerHand: 2,
  glyphsPerTablet: 4,
  signs: 2,
});

test('probes and scores each row, and serializes to JSON and HTML', async () => {
  const withMarkup = glyphs.map((glyph) => ({ ...glyph, findplace: `<i>${glyph.findplace}` }));
  const rows = ['autoencoder', 'reconstruction', 'matching'];
  const engine = await createEngine({ threads: 1 });
  const study = await studyHands(withMarkup, {
    features,
    rows,
    width: 1,
    epochs: 1,
    batchSize: 8,
    permutations: 9,
    engine,
  });
  expect(JSON.parse(JSON.stringify(study))).toEqual(study);
  expect(study.rows.map(({ probe, qvec }) => [probe.hands.length, qvec.alignment.length])).toEqual(
    rows.map(() => [6, 6]),
  );
  expect([study.rows[2].probe.f1, study.manual.f1]).toEqual([1, 1]);
  const page = await renderHandReport(study);
  expect(page.match(/<h2>/g)).toHaveLength(5);
  expect(page).not.toContain('<i>');
});

test('too few inferred findplaces give a note, and too few explicit ones an error', async () => {
  const study = await studyHands(glyphs, { rows: ['matching'], minHands: 4 });
  expect(study.rows[0].probe).toBeUndefined();
  expect(study.notes).toEqual([expect.stringMatching(/not probed: 0 findplaces have minHands \(4\)/)]);
  await expect(studyHands(glyphs, { findplaces: study.findplaces, minHands: 4 })).rejects.toThrow(/0 findplaces/);
});

test('rejects features of other hands before training', async () => {
  const renamed = { ...features, taxa: features.taxa.map((_, index) => `Hand ${index}`) };
  await expect(studyHands(glyphs, { model: 'paper', features: renamed })).rejects.toThrow(/0 hands in common/);
});
