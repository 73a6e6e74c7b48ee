import { ELISION_MARKS, normalizeElision } from './elision.js';
import { foldGreek } from './fold.js';
import { GAP } from './leiden.js';

export interface WordOptions {
  /** Keeps the gap sign on a word that is adjacent to one (`…ίνου`, `Ἀντ…`), to mark it as a fragment. Default false. */
  markBroken?: boolean;
}

/** Excludes modifier letters (Lm), which in Greek are elision marks and numeral signs. */
const LETTERS = '\\p{Ll}\\p{Lu}\\p{Lt}\\p{Lo}';
/** The Arabic tatweel, the zero-width joiners, and the Japanese iteration and length marks. */
const CONTINUATIONS = '\\p{M}\\u0640\\u200c-\\u200d\\u3005\\u309d\\u30fc';
const WORD_SOURCE = `[${LETTERS}][${LETTERS}${CONTINUATIONS}]*[${ELISION_MARKS}]?`;
const WORD = new RegExp(WORD_SOURCE, 'gu');
const WORD_WITH_GAPS = new RegExp(`${GAP}?${WORD_SOURCE}${GAP}?`, 'gu');

/** The blocks of Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han. The length limit keeps segmentation linear. */
const UNSPACED_RUN =
  /[\u0e00-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\u{20000}-\u{323af}]{2,2000}/gu;

let segmenter: Intl.Segmenter | undefined;

/** Inserts spaces between the words of scripts that are written without them. */
function insertWordBoundaries(text: string): string {
  return text.replace(UNSPACED_RUN, (run) => {
    segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
    return Array.from(segmenter.segment(run), ({ segment }) => segment).join(' ');
  });
}

/**
 * Splits plain text in any script into words, each with its elision mark. Digits and punctuation are not words. Pass an
 * edition through `resolveLeiden` first.
 */
export function splitWords(text: string, { markBroken = false }: WordOptions = {}): string[] {
  const spaced = insertWordBoundaries(normalizeElision(text));
  if (!markBroken) return spaced.match(WORD) ?? [];
  // A gap between two fragments is adjacent to both, so each needs its own sign.
  return spaced.replaceAll(GAP, `${GAP} ${GAP}`).match(WORD_WITH_GAPS) ?? [];
}

/** The words of plain text, each folded by `foldGreek`. */
export function splitFoldedWords(text: string, options?: WordOptions): string[] {
  return splitWords(foldGreek(text), options);
}
