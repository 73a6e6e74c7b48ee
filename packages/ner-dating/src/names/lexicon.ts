export type NameKind = 'persons' | 'places';
export const NAME_KINDS: readonly NameKind[] = ['persons', 'places'];

export type Names = Record<NameKind, string[]>;

/** The data of the name finder. It is plain JSON, and is stored in model files. */
export interface NameLexicon {
  /** Each name in its most frequent spelling, with the number of documents that list it. */
  persons: [name: string, count: number][];
  places: [name: string, count: number][];
  /**
   * Folded words that the rules of declension get wrong, each with its name's index among the persons followed by the
   * places, or -1 for a capitalized word that is neither, such as a month. Broken words (`καισα…`) are included.
   */
  forms: [word: string, nameIndex: number][];
  /** Folded words that are mostly not names, for texts without case distinctions. */
  commonWords: string[];
  /** Suffix rewrite rules that guess the nominative of an unknown name. */
  endings: [suffix: string, cutLength: number, replacement: string][];
}
