import { GAP } from '@kalamos/core/greek';
import { normalizeLetters } from './alphabet.js';
import type { SplitEdition } from './lacunae.js';

/** The most frequent spelling, with accents and capitals, by normalized word. */
export type Spellings = ReadonlyMap<string, string>;

const WORD = /[\p{Ll}\p{Lu}\p{Lt}\p{Lo}\p{M}]+/gu;
const LETTER_WITH_MARKS = /\P{M}\p{M}*/gu;

/** Counts the complete words of editions, once for each document. */
export class SpellingCounter {
  readonly #countsBySpelling = new Map<string, { documentCount: number; lastDocument: number }>();
  #documentIndex = 0;

  add({ segments }: SplitEdition): void {
    const text = segments.join(GAP);
    this.#documentIndex++;
    for (const { 0: spelling, index } of text.matchAll(WORD)) {
      if (text[index - 1] === GAP || text[index + spelling.length] === GAP) continue;
      const entry = this.#countsBySpelling.getOrInsert(spelling, { documentCount: 0, lastDocument: 0 });
      if (entry.lastDocument !== this.#documentIndex) entry.documentCount++;
      entry.lastDocument = this.#documentIndex;
    }
  }

  /** The most frequent spelling of each word, if at least `minDocumentCount` documents have it, in alphabetical order. */
  listSpellings(minDocumentCount: number): string[] {
    const ascending = [...this.#countsBySpelling]
      .filter(([, { documentCount }]) => documentCount >= minDocumentCount)
      .sort(([, first], [, second]) => first.documentCount - second.documentCount);
    return [...indexSpellings(ascending.map(([spelling]) => spelling.normalize('NFC'))).values()].sort();
  }
}

/** The last spelling of a word wins. */
export function indexSpellings(spellings: readonly string[]): Spellings {
  return new Map(spellings.map((spelling) => [normalizeLetters(spelling), spelling]));
}

/**
 * The words that a filler touches, with the filler in square brackets: `Αὐρ[ηλί]ου`. All arguments are normalized text.
 * A word that is unknown or incomplete has no accents.
 */
export function formatReading(spellings: Spellings, before: string, filler: string, after: string): string {
  const prefix = filler.startsWith(' ') ? '' : before.slice(before.lastIndexOf(' ') + 1);
  const suffix = filler.endsWith(' ') ? '' : after.split(' ', 1)[0];
  const letters = `${prefix}${filler}${suffix}`.split(/( )/).flatMap((word) => {
    const spelled = spellings.get(word)?.match(LETTER_WITH_MARKS);
    return spelled?.length === word.length ? spelled : word.replace(/(?<=.)σ$/, 'ς').split('');
  });
  return letters
    .toSpliced(prefix.length + filler.length, 0, ']')
    .toSpliced(prefix.length, 0, '[')
    .join('');
}
