import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBetaCode, isBetaCode } from './beta-code.js';

test.each([
  ['capitals and diacritics', '*(/AIDHS1 TW|= PROU+/PHRCE', 'Ἅιδης τῷ προΰπηρξε'],
  ['punctuation', "pa=s' h( gh=: ti/s;", 'πᾶσ’ ἡ γῆ· τίς;'],
  ['final sigma', 'NO/MOJ [O(/S] E)S[TI/]', 'νόμος [ὅς] ἐσ[τί]'],
  ['underdots', 'n?o/?mos? e)s?ti/', 'ν̣ό̣μος̣ ἐσ̣τί'],
  ['vowel quantity', 'NI%26/KH a_)/n ba^ru/s', 'νίκη ἄν βαρύς'],
  ['page layout', '@NO/-@1\nMOS', ' νό-\nμος'],
  ['numbered brackets', '[1A]1 [2B]2 [3G]3 [4D]4 {1E}1 <1Z>1', '(α) ⟨β⟩ {γ} ⟦δ⟧ {ε} ζ'],
  ['numerals', 'I#2# #5', 'ιϛʹ ϡ'],
  ['Latin spans', 'FHSI/ &3Varro ait$ KAI/ &cetera\nTA/', 'φησί Varro ait καί cetera\nτά'],
])('converts %s', (_, code, expected) => {
  expect(fromBetaCode(code)).toBe(expected.normalize('NFC'));
});

test('leaves no ASCII letter outside Latin spans', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'aRjs*)(/=|?%26[]1$@ '), maxLength: 30 }), (code) => {
      expect(fromBetaCode(code)).not.toMatch(/[a-z]/i);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['lo/gos', true],
  ["*)APOLLW/NIOS *ZH/NWNI XAI/REIN. E)F' W(=| A)\\N BOU/LH|", true],
  ['fhsi\\ &Marcus Tullius Cicero in libro primo$ tau=ta', true],
  ['either he/she or we/they read/write it', false],
  ['D(is) M(anibus) / Iuli/ae Pri/mae vi/xit a(nnos) XX', false],
  ['Aure/lio Vi/ctori et / Aeli/ae', false],
  ['ἔλαβ\\α/ καὶ', false],
  ['', false],
])('isBetaCode(%j) is %s', (text, expected) => {
  expect(isBetaCode(text)).toBe(expected);
});
