import { resolveLeiden } from '@kalamos/core/greek';
import type { TextPassage } from '@kalamos/core/internal/tei';

export const EDITORIAL_SIGN =
  /[[\](){}<>⟦⟧〚〛⟨⟩\u2329\u232a\u3008\u3009⌊⌋⸢-⸥\\/|\u2010\u2011\u00ad\u200b\ufeff-]|\u0323/;
const EDITORIAL_SIGNS = new RegExp(EDITORIAL_SIGN, 'g');
/** Markup that was copied from a web page. Other angle brackets enclose an editor's additions. */
const HTML_TAG = /<\/?(?:[bip]|br|em|strong|span|sup)(?: [^<>]{0,200})?\/?>/g;
/** A slash is an editorial sign only if it closes an `\insertion/`. Otherwise it separates words. */
const INSERTION_OR_SLASH = /(\\[^\\/]*\/)|\//g;
const FINAL_HYPHEN = /\p{L}\p{M}*[-\u2010\u2011\u00ad]$/u;
const MAX_WORD_LENGTH = 200;
/** How many passages are searched for the end of a deletion. */
const BRACKET_LOOKAHEAD = 50;

/** The editor's text without signs: restorations and additions are kept, and deletions are removed. */
export function removeEditorialSigns(text: string): string {
  // Only text with a closing tag is HTML: in Latin, `<i>` alone is an added letter.
  const untagged = text.includes('</') ? text.replace(HTML_TAG, '') : text;
  const separated = untagged.replace(INSERTION_OR_SLASH, (_, insertion?: string) => insertion ?? ' ');
  return resolveLeiden(separated, { restorations: 'keep' }).replace(EDITORIAL_SIGNS, ' ');
}

/**
 * Splits `text`, which ends passage `index`, before a hyphenated word or a deletion that ends in a later passage. The
 * `remainder` is read with that passage.
 */
export function splitIncompleteEnd(
  text: string,
  passages: readonly TextPassage[],
  index: number,
): { complete: string; remainder: string } {
  const bracketOffset = findOpenDeletion(text, passages, index);
  if (bracketOffset >= 0)
    return { complete: text.slice(0, bracketOffset), remainder: `${text.slice(bracketOffset)}\n` };
  const wordOffset = text.lastIndexOf(' ') + 1;
  const isHyphenated =
    index + 1 < passages.length && text.length - wordOffset <= MAX_WORD_LENGTH && FINAL_HYPHEN.test(text.slice(-6));
  if (!isHyphenated) return { complete: text, remainder: '' };
  return { complete: text.slice(0, wordOffset), remainder: `${text.slice(wordOffset, -1)}-\n` };
}

/** The offset of a `{` or `⟦` that is closed in one of the next passages, or −1. */
function findOpenDeletion(text: string, passages: readonly TextPassage[], index: number): number {
  for (const [opening, closing] of ['{}', '⟦⟧']) {
    if (!text.includes(opening)) continue;
    const offset = text.lastIndexOf(opening);
    const following = passages.slice(index + 1, index + 1 + BRACKET_LOOKAHEAD);
    const nextText = following.find(({ text }) => text.includes(opening) || text.includes(closing))?.text ?? '';
    if (!text.includes(closing, offset) && nextText.split(opening)[0].includes(closing)) return offset;
  }
  return -1;
}
