import { detachString } from './detach-string.js';
import { ELISION_MARK, normalizeSpelling } from './spelling.js';

const INITIAL_CONSONANT = /^[βγδζθκλμνξπρῥστφχψ]/;

/**
 * Stores the words of each distinct token, so that all of its occurrences share their strings. A word that occurs in
 * several tokens (`λόγος` and `λόγος,`) has several ids: deduplicating them would take a fifth of the reading time.
 */
export class WordTable {
  readonly #words: string[] = [];
  readonly #isElided: boolean[] = [];

  /** Returns the id of the new entry. */
  add(word: string): number {
    this.#isElided.push(word.endsWith(ELISION_MARK));
    return this.#words.push(detachString(word)) - 1;
  }

  /** Greek elides only before a vowel, so an apostrophe before a consonant closes a quotation. Edits `ids` in place. */
  removeClosingQuotes(ids: Int32Array): void {
    for (let index = 0; index + 1 < ids.length; index++) {
      if (this.#isElided[ids[index]] && INITIAL_CONSONANT.test(this.#words[ids[index + 1]])) {
        ids[index] = this.add(normalizeSpelling(this.#words[ids[index]].slice(0, -1)));
      }
    }
  }

  decode(ids: Int32Array): string[] {
    const words = new Array<string>(ids.length);
    for (let index = 0; index < ids.length; index++) words[index] = this.#words[ids[index]];
    return words;
  }
}
