/** Beta Code as the TLG Beta Code Manual defines it, with Perseus's lower case and quantity marks (`_`, `^`). */
import { KalamosError } from '../error.js';
import { describeType, range } from '../internal/index.js';

const CODE_LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const GREEK_LETTERS = 'αβξδεφγηιςκλμνοπθρστυϝωχψζ';

/** In Unicode's order of composition: breathing or diaeresis, accent, iota subscript; then the underdot. */
const DIACRITICS: readonly (readonly [code: string, mark: string])[] = [
  [')', '\u0313'],
  ['(', '\u0314'],
  ['+', '\u0308'],
  ['/', '\u0301'],
  ['\\', '\u0300'],
  ['=', '\u0342'],
  ['|', '\u0345'],
  ['?', '\u0323'],
];

/** Punctuation, and the numbered escapes that have a character of their own. */
// prettier-ignore
const SYMBOLS: Record<string, string> = {
  "'": '’', ':': '·', _: '—', '`': '', '@': ' ',
  '[1': '(', ']1': ')', '[2': '⟨', ']2': '⟩', '[3': '{', ']3': '}', '[4': '⟦', ']4': '⟧', '[5': '⌊', ']5': '⌋',
  '#': 'ʹ', '#1': 'ϟ', '#2': 'ϛ', '#3': 'ϙ', '#5': 'ϡ', '#22': '͵',
  '%': '†', '%1': '?', '%2': '*', '%3': '/', '%4': '!', '%5': '|', '%6': '=', '%7': '+', '%8': '%', '%9': '&',
  '%10': ':', '%13': '‡', '%14': '§', '%18': '’', '%19': '–',
};

/** `&` switches to Latin script until `$` or the end of the line. An HTML entity or a lone `&` is no switch. */
const LATIN_SPAN = /&(?!\w+;| )[^$\n]*/g;
/** Vowel quantity (`_`, `^`, `%26`, `%27`) is matched with the diacritics and then dropped: it is not spelling. */
const VOWEL = /[aehiouwr](?:[)(+/\\=|^?]|%2[67](?!\d)|_(?=[a-z)(/\\=]))*/;
const CONSONANT = /(?:s[123]?|[a-z])\??/;
/** A capital has its diacritics between the asterisk and the letter. */
const CAPITAL_PREFIX = /\*[)(+/\\=|]{0,4}/;
const ESCAPE = /[':_`]|[[\]{}<>"%#@$^]\d*/;
const TOKEN = new RegExp(
  `(?:${CAPITAL_PREFIX.source})?(?:${VOWEL.source}|${CONSONANT.source})|${LATIN_SPAN.source}|${ESCAPE.source}`,
  'gi',
);
/** A sigma is medial before a letter, even across editorial signs, and before an elision, lacuna or hyphen. */
const FINAL_SIGMA = /σ(?!\u0323?(?:[’[-]|[\]()⟨⟩{}⟦⟧⌊⌋<>]{0,4}\p{L}))/gu;

function decodeEscape(escape: string): string {
  if (escape in SYMBOLS) return SYMBOLS[escape];
  const [sign] = escape;
  // Font shifts, page layout and numbered text styles such as underlining produce no character.
  if (sign === '$' || sign === '@' || /^[<>]\d/.test(escape)) return '';
  return '%#^'.includes(sign) ? ' ' : sign;
}

function decodeToken(token: string): string {
  if (token.startsWith('&')) return token.replace(/^&\d*/, '');
  const code = /[a-z]/i.exec(token)?.[0].toLowerCase();
  if (code === undefined) return decodeEscape(token);
  const letter = GREEK_LETTERS[CODE_LETTERS.indexOf(code)];
  const marks = DIACRITICS.filter(([diacriticCode]) => token.includes(diacriticCode)).map(([, mark]) => mark);
  return ((token.startsWith('*') ? letter.toUpperCase() : letter) + marks.join('')).normalize('NFC');
}

/** Only tokens up to this length are memoized, which bounds the cache. */
const MAX_CACHED_LENGTH = 3;
const decodedTokens = new Map<string, string>();

function decodeCachedToken(token: string): string {
  return token.length <= MAX_CACHED_LENGTH ? decodedTokens.getOrInsertComputed(token, decodeToken) : decodeToken(token);
}

/** Converts Beta Code, in upper or lower case, to Unicode Greek in NFC. */
export function fromBetaCode(text: string): string {
  if (typeof text !== 'string') {
    throw new KalamosError('INVALID_INPUT', `fromBetaCode: text must be a string; got ${describeType(text)}.`);
  }
  return text.replace(TOKEN, decodeCachedToken).replace(FINAL_SIGMA, 'ς').normalize('NFC');
}

const EXCERPT_COUNT = 10;
const EXCERPT_LENGTH = 1000;
const ACCENT = /[aehiouw][)(+]?[/\\=]|[)(][/\\=][aehiouw]/i;
/** What no Greek word has: an initial vowel without a breathing, an impossible final letter, or letters in `( )`. */
const NON_GREEK_WORD = /^(?:[aehiouw](?![iu]?\??[)(])|.*[a-z/][bdfglmptvz][.,;:!]?$)|\([a-z]+\)(?![/\\=a-z])/i;

/** Evenly spaced excerpts, so that detection takes constant time. */
function sampleText(text: string): string {
  if (text.length <= EXCERPT_COUNT * EXCERPT_LENGTH) return text;
  const starts = range(EXCERPT_COUNT).map((index) => Math.floor((index * text.length) / EXCERPT_COUNT));
  return starts.map((start) => text.slice(start, start + EXCERPT_LENGTH)).join('\n');
}

/**
 * Detects accented Beta Code: over a third of the words have an accent code, and few break the rules of Greek spelling.
 * The second test excludes English with slashes, and Latin inscriptions in which `/` marks line breaks.
 */
export function isBetaCode(text: string): boolean {
  const sample = sampleText(text);
  if (!ACCENT.test(sample)) return false;
  const words = sample.replace(LATIN_SPAN, ' ').match(/\S+/g) ?? [];
  const countMatches = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
  const accentedCount = countMatches(ACCENT);
  return accentedCount > countMatches(/\p{L}/u) / 3 && countMatches(NON_GREEK_WORD) <= accentedCount / 4;
}
