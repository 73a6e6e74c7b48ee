import type { TextPassage } from '@kalamos/core/internal/tei';
import type { Work } from '../work.js';
import { detachString } from './detach-string.js';
import { EDITORIAL_SIGN, removeEditorialSigns, splitIncompleteEnd } from './editorial-signs.js';
import { splitNeuralScribeWords, splitStandardWords } from './spelling.js';
import { TokenCache } from './token-cache.js';
import { WordTable } from './word-table.js';

/**
 * `'standard'` removes punctuation and editorial signs, and gives each word one spelling: lower case, composed accents,
 * σ and ς, and ’ for elision. `'neural-scribe'` reproduces that study's code: it deletes `.,;·()[]«»`, lower-cases and
 * splits at spaces, which leaves apparatus sigla on the words.
 */
export type Preparation = 'standard' | 'neural-scribe';

type TokenizedText = Required<Pick<Work, 'words' | 'passages'>>;

/** Returns a function that tokenizes passages. It normalizes each distinct token once, across all of its calls. */
export function createWordReader(preparation: Preparation): (passages: readonly TextPassage[]) => TokenizedText {
  const isStandard = preparation === 'standard';
  const splitToken = isStandard ? splitStandardWords : splitNeuralScribeWords;
  const wordTable = new WordTable();
  // The scope of a sign can exceed its token, so a passage with any is resolved as a whole before it is cached.
  const tokens = new TokenCache((token) =>
    isStandard && EDITORIAL_SIGN.test(token) ? undefined : splitToken(token).map((word) => wordTable.add(word)),
  );

  return (textPassages) => {
    const passages: TokenizedText['passages'] = [];
    let carriedText = '';
    textPassages.forEach(({ reference, text }, index) => {
      const start = tokens.length;
      if (carriedText !== '' || !tokens.append(text)) {
        const { complete, remainder } = splitIncompleteEnd(carriedText + text.trimEnd(), textPassages, index);
        carriedText = remainder;
        tokens.append(removeEditorialSigns(complete));
      }
      if (tokens.length > start && reference !== passages.at(-1)?.reference) {
        passages.push({ reference: detachString(reference), start });
      }
    });
    const ids = tokens.flush();
    if (isStandard) wordTable.removeClosingQuotes(ids);
    return { words: wordTable.decode(ids), passages };
  };
}
