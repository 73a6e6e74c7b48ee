import { fromBetaCode, isBetaCode } from '../../greek/index.js';
import type { TeiToken, TextToken } from './tokens.js';

/** Text that is tagged as Greek, by an ISO 639 code or by Perseus's `greek`, or that has no language. */
function isGreekText(token: TeiToken): token is TextToken {
  return token.kind === 'text' && /^(?:gr[ce]?|greek|gk|ell?)(?:-|$)/i.test(token.language ?? 'grc');
}

export function hasBetaCode(tokens: readonly TeiToken[]): boolean {
  return isBetaCode(tokens.map((token) => (isGreekText(token) ? token.text : '')).join(''));
}

/** Converts the Greek text tokens to Unicode in place. Text in any other language is left as it is. */
export function decodeBetaCode(tokens: readonly TeiToken[]): void {
  let nextText = '';
  for (const token of tokens.toReversed()) {
    if (token.kind === 'gap') nextText = '';
    if (token.kind !== 'text' || token.text === '') continue;
    // A temporary hyphen keeps a sigma medial when its word continues in the next token.
    const suffix = /^[a-z']/i.test(nextText) ? '-' : '';
    nextText = token.text;
    if (isGreekText(token)) token.text = fromBetaCode(token.text + suffix).slice(0, suffix ? -1 : undefined);
  }
}
