import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldGreek } from './fold.js';
import { splitFoldedWords, splitWords } from './words.js';

test('skips digits, punctuation and numeral signs', () => {
  expect(splitWords('5 ἐφʼἧς· ιβʹ, δ´ 𐅵 Θώθ.')).toEqual(['ἐφʼ', 'ἧς', 'ιβ', 'δ', 'Θώθ']);
});

test.each(["'", '\u2019', '\u02bc', '\u1fbd', '\u1fbf', '\u0313'])('reads %j as elision', (mark) => {
  for (const form of ['NFC', 'NFD']) {
    const text = `παρ${mark} αὐτοῦ δ${mark}οὐ ἐπ${mark}ἄρτῳ`.normalize(form);
    expect(splitFoldedWords(text)).toEqual(['παρ’', 'αυτου', 'δ’', 'ου', 'επ’', 'αρτω']);
  }
});

test('a breathing on a medial rho is not elision', () => {
  expect(splitFoldedWords('ἄῤῥενα Πύῤρος')).toEqual(['αρρενα', 'πυρροσ']);
});

test.each([
  ['我们喜欢音乐。', ['我们', '喜欢', '音乐']],
  ['コーヒーを飲む', ['コーヒー', 'を', '飲む']],
  ['ฉันกินข้าว', ['ฉัน', 'กิน', 'ข้าว']],
  ['می\u200cروم خانه', ['می\u200cروم', 'خانه']],
])('segments %s', (text, expected) => {
  expect(splitWords(text)).toEqual(expected);
});

test('markBroken keeps the gap sign on fragments', () => {
  expect(splitWords('… Ἀν…νου καὶ …', { markBroken: true })).toEqual(['Ἀν…', '…νου', 'καὶ']);
});

test('inverts joining with any separator', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'αβδρσςἀἈῷᾯΐῥὴΣϲ'), minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(fc.array(word), fc.constantFrom(' ', ', ', '\n', '· ', '\u00a0'), (words, separator) => {
      expect(splitWords(words.join(separator))).toEqual(words);
      expect(splitFoldedWords(words.join(separator))).toEqual(words.map(foldGreek));
    }),
    { seed: 1, numRuns: 300 },
  );
});
