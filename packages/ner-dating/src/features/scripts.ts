import { GAP } from '@kalamos/core/greek';
import type { Token } from './tokens.js';
import { isCountedWord } from './vocabulary.js';

type Script = 'greek' | 'latin' | 'other';

/** Fewer words in another script are treated as part of the document. */
const MIN_FOREIGN_WORD_COUNT = 3;
const MAX_FOREIGN_KNOWN_FRACTION = 0.5;
/** One quoted word is no document. */
const MIN_REMAINING_WORD_COUNT = 2;

/** By the Unicode block of the first letter. */
export function getScript(word: string): Script {
  const code = word.charCodeAt(word.startsWith(GAP) ? 1 : 0);
  if (code < 0x250 || (code >= 0x1e00 && code < 0x1f00)) return 'latin';
  return (code >= 0x370 && code < 0x400) || (code >= 0x1f00 && code < 0x2000) ? 'greek' : 'other';
}

/**
 * The scripts of a mixed text whose words are mostly unknown, as those of an appended translation or commentary are.
 * The result is empty unless enough words remain in another script.
 */
export function findForeignScripts(words: readonly Token[], isKnown: (word: Token) => boolean): Script[] {
  const firstScript = words.length > 0 && getScript(words[0].text);
  if (words.every(({ text }) => getScript(text) === firstScript)) return [];
  const foreignScripts = [...Map.groupBy(words.filter(isCountedWord), ({ text }) => getScript(text))]
    .filter(([, members]) => members.length >= MIN_FOREIGN_WORD_COUNT)
    .filter(([, members]) => members.filter(isKnown).length < MAX_FOREIGN_KNOWN_FRACTION * members.length)
    .map(([script]) => script);
  const remaining = words.filter(({ text }) => !foreignScripts.includes(getScript(text)));
  return remaining.length >= MIN_REMAINING_WORD_COUNT ? foreignScripts : [];
}
