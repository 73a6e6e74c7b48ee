import { findChildren, type XmlElement } from '../xml/index.js';
import { formatLocation, type TeiContext } from './context.js';
import { isDivision } from './elements.js';
import { findLanguage, tokenizeTei } from './tokenizer.js';

/** Patterns for `subtype`, best first. A subtype that matches none ranks with `transcription`. */
const SUBTYPE_RANKS: readonly (readonly [pattern: RegExp, rank: number])[] = [
  [/^primary$/i, 0],
  [/lemma|segment|token|translit/i, 3],
  [/diplomatic/i, 2],
];
const DEFAULT_RANK = 1;

function findEditions(element: XmlElement): XmlElement[] {
  if (isDivision(element) && element.getAttribute('type') === 'edition') return [element];
  return element.localName === 'teiHeader' ? [] : findChildren(element).flatMap(findEditions);
}

function getRank(edition: XmlElement): number {
  const subtype = edition.getAttribute('subtype') ?? '';
  return SUBTYPE_RANKS.find(([pattern]) => pattern.test(subtype))?.[1] ?? DEFAULT_RANK;
}

function hasLetters(edition: XmlElement, context: TeiContext): boolean {
  const tokens = tokenizeTei([edition], { reading: 'original', scope: 'object' }, { ...context, warnings: [] });
  return tokens.some((token) => token.kind === 'text' && /\p{L}/u.test(token.text));
}

/**
 * Selects the `<div type="edition">` elements that give the text exactly once. Among those with text, the primary or
 * interpretive edition is preferred to the diplomatic one, and that to derived ones, such as a lemmatized copy. Editions
 * of equal rank are parts of one text if they differ in `n` or language, and otherwise alternatives.
 */
export function selectEditions(root: XmlElement, context: TeiContext): XmlElement[] {
  const editions = findEditions(root);
  if (editions.length <= 1) return editions;
  const nonEmpty = editions.filter((edition) => hasLetters(edition, context));
  const candidates = (nonEmpty.length > 0 ? nonEmpty : editions).sort((a, b) => getRank(a) - getRank(b));
  const best = candidates.filter((edition) => getRank(edition) === getRank(candidates[0]));
  const parts = Map.groupBy(best, (edition) => `${edition.getAttribute('n')} ${findLanguage(edition)}`);
  return Array.from(parts.values(), ([selected, ...alternatives]) => {
    for (const alternative of alternatives) {
      context.warnings.push({
        location: formatLocation(context, alternative),
        message: `Skipped: it is an alternative to the edition in line ${selected.lineNumber}.`,
      });
    }
    return selected;
  });
}
