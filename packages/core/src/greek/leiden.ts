import { z } from 'zod';
import { KalamosError } from '../error.js';
import { describeType, parseOptions, type OptionsShape } from '../internal/index.js';

/** Marks lost or dropped letters in resolved text. It is adjacent to the word that it truncates: `Ἀντ…`. */
export const GAP = '…';

export interface LeidenOptions {
  /**
   * `'drop'` gives the scribe's text: `[restored]` letters become a gap, `<added>` ones are removed and `{surplus}` ones
   * are kept. `'keep'` gives the editor's text. Default `'drop'`, because a restoration leaks the editor's assumed date.
   */
  restorations?: 'drop' | 'keep';
}

const LEIDEN_OPTIONS = z.strictObject({
  restorations: z.enum(['drop', 'keep']).default('drop'),
} satisfies OptionsShape<LeidenOptions>);

const DELETED = /⟦[^⟦⟧]*⟧|〚[^〚〛]*〛|\[\[[^[\]]*\]\]/g;
const ADDED = /[<⟨\u2329\u3008][^<>⟨⟩\u2329\u232a\u3008\u3009\n]*[>⟩\u232a\u3009]/g;
const SURPLUS = /\{[^{}]*\}/g;
const UNCERTAINTY = /\(\?\)|\?(?=[\])])/g;
const IGNORED_SIGNS = /[\u0323()<>⟨⟩\u2329\u232a\u3008\u3009{}⟦⟧〚〛⌊⌋⸢⸣⸤⸥\\/|\u00ad\u200b\ufeff]/g;
/** Notes of a lacuna's size or of blank space, and dots that stand for illegible letters. */
const LACUNA = /-? ?\bca?\. ?[\d?]+(?:-\d+)? ?-?|\bvac(?:at\b|\.)|\.{2,}|(?:[ \u00a0]\u0323)+|(?:- ){2,}-?|-{2,}/g;
/** A hyphen that ends a line, with the number of the next line if it has one. */
const LINE_END_HYPHEN = /[-\u2010\u2011][ \t\u00a0]*\r?\n[ \t\u00a0]*(?:\d+\.?[ \t\u00a0]*)?/g;
const REPEATED_GAPS = /…{2,}/g;
const LETTER = /\p{L}/u;

/**
 * Converts an edition with Leiden signs to plain text. `⟦Deleted⟧` letters are removed; `(expanded)`, `\inserted/` and
 * underdotted ones are kept; hyphenated words are joined; and lost or dropped text becomes {@link GAP}.
 */
export function resolveLeiden(text: string, options?: LeidenOptions): string {
  const { restorations } = parseOptions('resolveLeiden', LEIDEN_OPTIONS, options);
  if (typeof text !== 'string') {
    throw new KalamosError('INVALID_INPUT', `resolveLeiden: text must be a string; got ${describeType(text)}.`);
  }
  const marked = text.replace(DELETED, '').replace(UNCERTAINTY, '').replace(LACUNA, GAP);
  const resolved = resolveSquareBrackets(marked, restorations).replace(restorations === 'drop' ? ADDED : SURPLUS, '');
  return resolved.replace(IGNORED_SIGNS, '').replace(LINE_END_HYPHEN, '').replace(REPEATED_GAPS, GAP);
}

function resolveSquareBrackets(text: string, restorations: 'drop' | 'keep'): string {
  const resolveRestoration = (letters: string): string =>
    restorations === 'keep' && LETTER.test(letters) ? letters : GAP;
  const segments = text.split(/([[\]])/); // text, bracket, text, …
  let resolved = '';
  for (let index = 0; index < segments.length; index += 2) {
    const segment = segments[index];
    const isOpened = segments[index - 1] === '[';
    const isClosed = segments[index + 1] === ']';
    if (isOpened && isClosed && !spansBrokenEdges(segment)) {
      resolved += resolveRestoration(segment);
      continue;
    }
    // An unmatched bracket marks a broken edge. Its restoration extends to the end or the start of its own line.
    const start = isOpened ? findRestorationEnd(segment) : 0;
    const end = isClosed ? Math.max(start, findRestorationStart(segment)) : segment.length;
    const before = isOpened ? resolveRestoration(segment.slice(0, start)) : '';
    const after = isClosed ? resolveRestoration(segment.slice(end)) : '';
    resolved += before + segment.slice(start, end) + after;
  }
  return resolved;
}

/** Whether `[segment]` pairs the broken end of one line with the broken start of a later one, so is no restoration. */
function spansBrokenEdges(segment: string): boolean {
  const firstBreak = segment.indexOf('\n');
  if (firstBreak < 0) return false;
  return !LETTER.test(segment.slice(0, firstBreak)) || !LETTER.test(segment.slice(segment.lastIndexOf('\n')));
}

/** The end offset of the restoration after an unmatched `[`. It is empty if a space follows the bracket. */
function findRestorationEnd(segment: string): number {
  if (/^[\s…]/.test(segment)) return 0;
  const lineEnd = segment.indexOf('\n');
  return lineEnd < 0 ? segment.length : lineEnd;
}

/** The start offset of the restoration before an unmatched `]`. It is empty if a space precedes the bracket. */
function findRestorationStart(segment: string): number {
  return /[\s…]/.test(segment.slice(-1)) ? segment.length : segment.lastIndexOf('\n') + 1;
}
