import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeEdition } from './alphabet.js';
import { splitAtLacunae } from './lacunae.js';

test.each([
  ['[.]', 1, 1],
  ['[...]', 3, 3],
  ['[. . . .]', 4, 4],
  ['....', 4, 4],
  ['[ ̣ ̣]', 2, 2],
  ['[.7]', 7, 7],
  ['[.3-5]', 3, 5],
  ['[- ca.10 -]', 8, 12],
  ['[c. 5-7]', 5, 7],
  ['[±4]', 3, 5],
  ['..[...]', 5, 5],
])('%j is a lacuna of %i to %i letters', (notation, min, max) => {
  const { segments, lacunae } = splitAtLacunae(`κα${notation}ου.`);
  expect(segments).toEqual(['κα', 'ου.']);
  expect(lacunae.map(({ width }) => width)).toEqual([{ min, max }]);
});

test.each(['…', '[---]', '[- - -]', '[ -ca.?- ]', '[.?]', '[]', '[..]…'])('%j has no width', (notation) => {
  expect(splitAtLacunae(`κα${notation}ου`)).toMatchObject({ segments: ['κα', 'ου'], lacunae: [{ width: null }] });
});

test('stored widths stay aligned after a deleted lacuna, and large ones are approximate', () => {
  expect(splitAtLacunae('α⟦…⟧ [β…] γ…', [1, 2, 10])).toEqual({
    segments: ['α β', ' γ', ''],
    lacunae: [
      { offset: 7, width: { min: 2, max: 2 } },
      { offset: 11, width: { min: 8, max: 12 } },
    ],
  });
});

test('normalization keeps restorations and short lacunae, in NFC and NFD alike', () => {
  const edition = 'Αὐρ(ήλιος) Ἀπο-\nλλ[ώ]νιος, παρʼ ἐ[..]ῦ [.....] τ̣ῷ';
  for (const text of [edition, edition.normalize('NFD')]) {
    expect(normalizeEdition(splitAtLacunae(text))).toBe('αυρηλιοσ απολλωνιοσ παρ ε..υ … τω');
  }
});

test('any edition normalizes to letters, spaces and markers', () => {
  const edition = fc.string({ unit: fc.constantFrom(...'αἈς \n-[]()<>{}⟦⟧?.…\u0323±5'), maxLength: 40 });
  fc.assert(
    fc.property(edition, (text) => {
      const split = splitAtLacunae(text);
      expect(split.segments).toHaveLength(split.lacunae.length + 1);
      expect(normalizeEdition(split)).toMatch(/^[ασ .…]*$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
