import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldGreek, splitFoldedWords } from '@kalamos/core/greek';
import { createWork } from '../index.js';

const parameters = { seed: 1, numRuns: 200 };
const readWords = (text, options) => createWork(text, options).words.join(' ');

const text = 'Ἀλλ’ ὁ λόγος παρ’ αὐτοῦ, δι’ ὃν ΣΟΦΟΣ ἐστι· πᾶσ’ ἡ γῆ.';
const expected = 'ἀλλ’ ὁ λόγος παρ’ αὐτοῦ δι’ ὃν σοφος ἐστι πᾶσ’ ἡ γῆ';

test.each(["'", '\u2019', '\u02bc', '\u1fbd', '\u1fbf', '\u0313', '\u00b4'])('%j is an elision mark', (mark) => {
  for (const form of ['NFC', 'NFD']) expect(readWords(text.replaceAll('’', mark).normalize(form))).toBe(expected);
});

test('lunate sigma, oxia and Beta Code give the same words', () => {
  expect(readWords(text.replace(/[σς]/g, 'ϲ').replaceAll('Σ', 'Ϲ'))).toBe(expected);
  expect(readWords(text.replace('ό', '\u1f79'))).toBe(expected);
  expect(readWords("*)all' o( lo/gos par' au)tou=, di' o(\\n *s*o*f*o*s e)sti: pa=s' h( gh=.")).toBe(expected);
  expect(readWords('EN ARXH HN', { betaCode: true })).toBe('εν αρχη ην');
});

test('removes editorial signs, also across lines', () => {
  expect(readWords('⸂ὁ λό[γ]ος⸃ <καὶ> ἡ σο-\nφία {οὐκ\nἔστιν\nτοῦτο} ‘θεός’ λέγει—⸀ναί')).toBe(
    'ὁ λόγος καὶ ἡ σοφία θεός λέγει ναί',
  );
  expect(readWords('ὁ {λόγος\nκαὶ ἡ {τοῦ} σοφία')).toBe('ὁ λόγος καὶ ἡ σοφία');
});

test('the neural-scribe preparation keeps sigla', () => {
  expect(readWords('⸂Ὁ λόγος⸃, [καὶ] — ἀλλ’', { preparation: 'neural-scribe' })).toBe('⸂ὁ λόγος⸃ καὶ — ἀλλ’');
});

test.each([
  ['elision without a space', 'ἐπ\u0313αὐτῷ παῤἐμοῦ', 'ἐπ’ αὐτῷ παρ’ ἐμοῦ'],
  ['Beta Code escapes', 'T?O\\N? NI%26/KHS KA-@1\nLO/N [4GA/R]4 QEO/J &Deus$', 'τὸν νίκης καλόν θεός deus'],
  ['quotation marks', "He wrote 'end' and ‘stop’ l’été.", 'he wrote end and stop l’ été'],
  ['slashes', 'either/or, ἔλαβ\\ο/ν', 'either or ἔλαβον'],
  ['Chinese', '我们喜欢音乐。', '我们 喜欢 音乐'],
  ['Devanagari', 'कल काल, कील।', 'कल काल कील'],
])('reads %s', (_, text, words) => {
  expect(readWords(text)).toBe(words);
});

test('agrees with the uncached splitter in any normalization form', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'αβδρσςἀἈῷᾯΐῥὴΣϲ'), minLength: 1, maxLength: 8 });
  const separator = fc.constantFrom(' ', ', ', '\n', '·', '\u00a0');
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 400, size: 'max' }), separator, (tokens, separator) => {
      const text = tokens.join(separator);
      const { words } = createWork(text);
      expect(words.map(foldGreek)).toEqual(splitFoldedWords(text));
      expect(createWork(text.normalize('NFD')).words).toEqual(words);
    }),
    parameters,
  );
});

test('any text gives well-formed words in ordered passages', async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'αa1.: \n-{}[]⟦⟧*)/’\u0313'), maxLength: 60, size: 'max' }),
      (text) => {
        const { words, passages } = createWork(text);
        expect(words.filter((word) => !/^\p{L}[\p{L}\p{M}]*’?$/u.test(word))).toEqual([]);
        expect(passages.every(({ start }, index) => start < (passages[index + 1]?.start ?? words.length))).toBe(true);
      },
    ),
    parameters,
  );
});
