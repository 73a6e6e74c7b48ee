import {
  foldGreek,
  fromBetaCode,
  GAP,
  isBetaCode,
  resolveLeiden,
  splitWords,
  type LeidenOptions,
} from '@kalamos/core/greek';

export interface NameToken {
  /** As written, without gap signs. */
  written: string;
  folded: string;
  /** Whether it begins with a capital and continues in lower case. */
  isCapitalized: boolean;
  /** Whether letters may be lost before it, or after it. */
  isStartLost: boolean;
  isEndLost: boolean;
}

/** A longer word is text written without spaces. */
export const MAX_NAME_LENGTH: number = 40;

const CAPITALIZED: RegExp = /^[\p{Lu}\p{Lt}]\p{M}*\p{Ll}/u;

/** The words of an edition in Unicode or Beta Code. A word that borders on a lacuna keeps the gap sign. */
export function splitEdition(text: string, restorations: LeidenOptions['restorations']): string[] {
  const unicode = isBetaCode(text) ? fromBetaCode(text) : text;
  return splitWords(resolveLeiden(unicode, { restorations }), { markBroken: true });
}

export function tokenize(text: string, { restorations }: LeidenOptions): NameToken[] {
  return splitEdition(text, restorations).map((word) => {
    const [isStartLost, isEndLost] = [word.startsWith(GAP), word.endsWith(GAP)];
    const written = word.slice(isStartLost ? 1 : 0, isEndLost ? -1 : undefined);
    return { written, folded: foldGreek(written), isCapitalized: CAPITALIZED.test(written), isStartLost, isEndLost };
  });
}

/** A broken word that may be a name, with its gap signs, as a key of the lexicon: `καισα…`. */
export function toFragmentKey({ folded, isCapitalized, isStartLost, isEndLost }: NameToken): string | undefined {
  if (isCapitalized ? !isEndLost : !isStartLost) return undefined;
  return (isCapitalized ? '' : GAP) + folded + (isEndLost ? GAP : '');
}

/** The form in which names are compared. */
export function toNameKey(name: string): string {
  return foldGreek(name).trim().replace(/\s+/g, ' ');
}

export function isGreek(folded: string): boolean {
  return /^[α-ω]+$/.test(folded);
}
