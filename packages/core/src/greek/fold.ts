import { ELISION_MARK, ELISION_MARKS, normalizeElision } from './elision.js';

/** Glyph variants and their canonical letters. Digamma and stigma are both the numeral 6. */
const LETTER_VARIANTS: Record<string, string> = {
  ς: 'σ',
  ϲ: 'σ',
  ϐ: 'β',
  ϑ: 'θ',
  ϕ: 'φ',
  ϰ: 'κ',
  ϱ: 'ρ',
  ϵ: 'ε',
  ϖ: 'π',
  µ: 'μ',
  ϝ: 'ϛ',
  ϟ: 'ϙ',
};

/**
 * Diacritics that a writer may omit, with the zero-width joiners and the Arabic tatweel. The vowel signs of Indic and
 * Southeast Asian scripts and the kana voicing marks (U+3099, U+309A) distinguish words, so they do not match.
 */
const OPTIONAL_MARKS =
  /[[\p{M}&&[\p{sc=Inherited}\p{sc=Coptic}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}]]--[\u3099-\u309a]]|[\u200c-\u200d\u0640]/gv;

/** A lookup table from UTF-16 code unit to folded string, filled on demand. */
let foldTable: (string | undefined)[] | undefined;

function foldCodeUnit(unit: string): string {
  if (ELISION_MARKS.includes(unit)) return ELISION_MARK;
  const base = unit.toLowerCase().normalize('NFD').replace(OPTIONAL_MARKS, '');
  return LETTER_VARIANTS[base] ?? base;
}

/**
 * The key by which spellings are compared: lower case, without accents, breathings, iota subscripts or underdots, with
 * one sigma (σ) and one elision mark (’). NFC and NFD input fold alike. Other scripts lose case and optional diacritics.
 */
export function foldGreek(text: string): string {
  const table = (foldTable ??= new Array<string | undefined>(0x10000).fill(undefined));
  const source = normalizeElision(text);
  let folded = '';
  for (let index = 0; index < source.length; index++) {
    folded += table[source.charCodeAt(index)] ??= foldCodeUnit(source[index]);
  }
  return folded;
}
