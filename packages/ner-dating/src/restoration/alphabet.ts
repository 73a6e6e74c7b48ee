import { foldGreek, GAP } from '@kalamos/core/greek';
import type { SplitEdition } from './lacunae.js';

/** In normalized text, one lost letter. Longer lacunae are a {@link GAP}. */
export const LOST_LETTER = '.';
/** The symbol that no n-gram crosses: a lacuna, the end of a document, or a letter outside the alphabet. */
export const BREAK = 0;
export const SPACE = 1;
/** The symbol of {@link LOST_LETTER} in a query. */
export const WILDCARD = 255;

/** The search sums over the readings of a neighboring lacuna up to this width. */
const MAX_WILDCARD_RUN = 3;
const MAX_LETTER_COUNT = WILDCARD - 2;
const NON_LETTERS = /[^\p{Ll}\p{Lo}]+/gu;

/** Lower-case letters without diacritics. Every run of other characters becomes one space. */
export function normalizeLetters(text: string): string {
  return foldGreek(text).replace(NON_LETTERS, ' ');
}

/** The normalized segments of an edition, alternating with the markers of its lacunae. */
export function normalizePieces({ segments, lacunae }: SplitEdition): string[] {
  const markers = lacunae.map(({ width }) =>
    width && width.min === width.max && width.max <= MAX_WILDCARD_RUN ? LOST_LETTER.repeat(width.max) : GAP,
  );
  return segments.flatMap((segment, index) => [normalizeLetters(segment), markers[index] ?? '']);
}

export function normalizeEdition(edition: SplitEdition): string {
  return normalizePieces(edition).join('');
}

/** Maps the characters of normalized text to one-byte symbols. */
export class Alphabet {
  /** The character of each symbol. */
  readonly characters: string;
  readonly #symbolsByCode = new Uint8Array(2 ** 16);

  constructor(characters: string) {
    this.characters = characters;
    for (let symbol = 0; symbol < characters.length; symbol++) {
      this.#symbolsByCode[characters.charCodeAt(symbol)] = symbol;
    }
  }

  /** The most frequent letters of the Basic Multilingual Plane in `texts`. */
  static fit(texts: readonly string[]): Alphabet {
    const counts = new Uint32Array(2 ** 16);
    for (const text of texts) {
      for (let offset = 0; offset < text.length; offset++) counts[text.charCodeAt(offset)]++;
    }
    const codes = [...counts.keys()].filter((code) => counts[code] > 0 && /\p{L}/u.test(String.fromCharCode(code)));
    codes.sort((first, second) => counts[second] - counts[first]);
    return new Alphabet(`${GAP} ${String.fromCharCode(...codes.slice(0, MAX_LETTER_COUNT))}`);
  }

  get size(): number {
    return this.characters.length;
  }

  encode(text: string, lostLetterSymbol: number = BREAK): Uint8Array {
    const symbols = new Uint8Array(text.length);
    for (let offset = 0; offset < text.length; offset++) {
      symbols[offset] = text[offset] === LOST_LETTER ? lostLetterSymbol : this.#symbolsByCode[text.charCodeAt(offset)];
    }
    return symbols;
  }

  decode(symbols: ArrayLike<number>): string {
    return Array.from(symbols, (symbol) => this.characters[symbol]).join('');
  }
}
