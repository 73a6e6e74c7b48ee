import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldGreek } from './fold.js';

test('removes case, accents and glyph variants', () => {
  expect(foldGreek('Ἀντωνῖνος ΚΑΙΣΑΡ τῷ ᾯ Ϲαραπίων ϝ Ḥr')).toBe('αντωνινοσ καισαρ τω ω σαραπιων ϛ hr');
});

test('removes the optional vowel points of Hebrew and Arabic', () => {
  expect(foldGreek('מֶלֶךְ كَتَبَ')).toBe('מלך كتب');
});

test.each([
  ['Devanagari', 'कल काल कील कुल कूल'],
  ['Tamil', 'கல் கால் கல'],
  ['Thai', 'ปา ป่า ป้า'],
  ['kana', 'はし ばし ぱし'],
])('keeps distinct %s words distinct', (_, text) => {
  expect(foldGreek(text)).toBe(text.normalize('NFD'));
});

test('is idempotent, and invariant to normalization form and case', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'αβδρσςἀἈῷᾯΐῥῤὴΣϲ '), maxLength: 40 }), (text) => {
      const folded = foldGreek(text);
      for (const variant of [folded, text.normalize('NFD'), text.toLowerCase()])
        expect(foldGreek(variant)).toBe(folded);
    }),
    { seed: 1, numRuns: 300 },
  );
});
