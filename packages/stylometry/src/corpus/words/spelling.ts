import { foldGreek, splitWords } from '@kalamos/core/greek';

export const ELISION_MARK = '’';

/** Fast path: most words are already lower case with composed accents, and have σ only medially. */
const STANDARD_WORD = /^[α-ρσ-ωάέήίόύώἀ-ἇἐ-ἕἠ-ἧἰ-ἷὀ-ὅὐ-ὗὠ-ὧὰὲὴὶὸὺὼᾶῆῖῦῶᾳῃῳᾷῇῷ]+(?:ς|(?<![σἰ]))$/;
const PLAIN_TOKEN = new RegExp(`^(${STANDARD_WORD.source.slice(1, -1)})[.,;·]?$`);
/** δι’ typed with a smooth breathing, which composes to δἰ. */
const BREATHING_AFTER_IOTA = /[βγδζθκλμνξπρστφχψ]ι\u0313$/iu;
/** Literary editions use a spacing accent for elision. The core splitter does not, because papyri use it for fractions. */
const ACCENT_AS_ELISION = /[\u00b4\u1ffd`](?<=\p{sc=Greek}\p{M}*.)/gu;
/** In other scripts, an apostrophe belongs to a word only directly before a letter, as in l’homme. */
const CLOSING_QUOTE = /['\u2019](?!\p{L})(?<!\p{sc=Greek}\p{M}*.)/gu;
const HTML_PUNCTUATION = /&(?:nbsp|amp|[lg]t|quot|[mn]dash|middot|hellip|[lr][ad]quo);/g;
/** The zero-width joiners and the Arabic tatweel only affect rendering. */
const SHAPING_CHARACTERS = /[\u200c-\u200d\u0640]/g;

/** Lower case with composed accents, σ and ς by position, and ’ for elision. */
export function normalizeSpelling(word: string): string {
  if (STANDARD_WORD.test(word)) return word;
  const decomposed = word.normalize('NFD').replace(SHAPING_CHARACTERS, '');
  const isElided = foldGreek(decomposed).endsWith(ELISION_MARK) || BREATHING_AFTER_IOTA.test(decomposed);
  // NFKC maps glyph variants such as ϲ, ϑ and ϕ to the standard letters.
  const letters = (isElided ? decomposed.slice(0, -1) : decomposed)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ς', 'σ');
  return isElided ? letters + ELISION_MARK : letters.replace(/σ$/, 'ς');
}

/** The `'standard'` preparation of one whitespace-delimited token. */
export function splitStandardWords(token: string): string[] {
  const plainWord = PLAIN_TOKEN.exec(token)?.[1];
  if (plainWord) return [plainWord];
  const text = token
    .replace(HTML_PUNCTUATION, ' ')
    .replace(ACCENT_AS_ELISION, ELISION_MARK)
    .replace(CLOSING_QUOTE, ' ');
  return splitWords(text).map(normalizeSpelling);
}

/** The `'neural-scribe'` preparation of one whitespace-delimited token. */
export function splitNeuralScribeWords(token: string): string[] {
  const stripped = token.replace(/[.,;\u00b7()[\]«»]/g, '');
  return stripped.toLowerCase().match(/\S+/g) ?? [];
}
