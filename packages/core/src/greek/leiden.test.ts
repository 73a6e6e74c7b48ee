import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveLeiden } from './leiden.js';

const parameters = { seed: 1, numRuns: 300 };

test.each([
  ['Ἀν[τωνίνου] Καίσαρος', 'Ἀν… Καίσαρος', 'Ἀντωνίνου Καίσαρος'],
  ['Αὐρ(ήλιος) (ἔτους) Κ[(αρανίδος) ?]', 'Αὐρήλιος ἔτους Κ…', 'Αὐρήλιος ἔτους Καρανίδος '],
  ['Ἀπολ<λ>ώνι{ι}ος', 'Ἀπολώνιιος', 'Ἀπολλώνιος'],
  ['ἔλαβ\\α/⟦ε⟧ [[καὶ]]τ̣ὸ', 'ἔλαβα τὸ', 'ἔλαβα τὸ'],
  ['κα[ -ca.?- ]ου [...] τ[ ̣ ̣]ν [- ca.10 -]', 'κα…ου … τ…ν …', 'κα…ου … τ…ν …'],
  ['Ἀντω-\r\n10 νίνου Καί|σαρος', 'Ἀντωνίνου Καίσαρος', 'Ἀντωνίνου Καίσαρος'],
  ['[τοῦ Ἀν-]\n[τω]νίνου', '…\n…νίνου', 'τοῦ Ἀντωνίνου'],
  ['ἔτους [τοῦ\nκυρίου\nἡμῶν] Θώθ', 'ἔτους … Θώθ', 'ἔτους τοῦ\nκυρίου\nἡμῶν Θώθ'],
])('resolves %j', (text, dropped, kept) => {
  expect(resolveLeiden(text)).toBe(dropped);
  expect(resolveLeiden(text, { restorations: 'keep' })).toBe(kept);
});

test.each([
  ['τοῦ Ἀντω]νίνου καὶ', '…νίνου καὶ'],
  ['ἔτους Ἀντ[ωνίνου τοῦ\nκυρίου', 'ἔτους Ἀντ…\nκυρίου'],
  ['καὶ τ[\nὅλη γραμμή\n]ων', 'καὶ τ…\nὅλη γραμμή\n…ων'],
  ['καὶ τ[ καὶ ἄλλα', 'καὶ τ… καὶ ἄλλα'],
  ['πρώτη\nτοῦ Κα]ίσαρος', 'πρώτη\n…ίσαρος'],
  ['α [β [γ] δ] ε', 'α … ε'],
  ['Αὐρ(ήλιος καὶ {τὸ', 'Αὐρήλιος καὶ τὸ'],
])('confines the unbalanced bracket of %j to its line', (text, expected) => {
  expect(resolveLeiden(text)).toBe(expected);
});

test('the content of square brackets has no effect by default', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'αβδρσςἀἈῷᾯΐῥὴΣϲ'), minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(word, word, word, word, (prefix, first, second, suffix) => {
      expect(resolveLeiden(`${prefix}[${first}]${suffix}`)).toBe(
        resolveLeiden(`${prefix}[${second} ${first}]${suffix}`),
      );
    }),
    parameters,
  );
});

test('no Leiden sign remains in any text', async () => {
  const edition = fc.string({ unit: fc.constantFrom(...'αἈῷς  \n-[]()<>{}⟦⟧\\/?.…\u0323’5'), maxLength: 40 });
  await fc.assert(
    fc.property(edition, fc.constantFrom('drop', 'keep'), (text, restorations) => {
      expect(resolveLeiden(text, { restorations })).not.toMatch(/[[\]()<>{}⟦⟧\\/]|\u0323/);
    }),
    parameters,
  );
});

test('rejects a misspelt option', () => {
  expect(() => resolveLeiden('[α]', { restoration: 'keep' })).toThrow("unknown option 'restoration'");
});
