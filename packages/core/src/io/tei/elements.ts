/** The roles of TEI elements in a running text, after the TEI Guidelines and the EpiDoc Guidelines. */
import { findChildren, type XmlElement } from '../xml/index.js';

/** `'original'` is the scribe's spelling (`orig`, `sic`), and `'regularized'` the editor's (`reg`, `corr`). */
export type Reading = 'original' | 'regularized';

export const createNameSet = (names: string): ReadonlySet<string> => new Set(names.split(' '));

/** The editor's own remarks, variants outside the selected reading, and `am`, the mark that an expansion replaces. */
export const EDITORIAL_ELEMENTS = createNameSet(
  'am bibl certainty desc figure head index interp listApp listBibl listWit note rdg rdgGrp wit witDetail',
);
/** What editors and scribes put around an author's text. */
const PARATEXT_ELEMENTS = createNameSet(
  'teiHeader facsimile sourceDoc standOff front back head note bibl label speaker stage castList argument trailer fw ' +
    'figure gap titlePage byline docAuthor docDate docEdition docImprint docTitle',
);
const PARATEXT_DIVISIONS = createNameSet('translation commentary apparatus bibliography introduction');
/** Written on the object, but not part of the author's text. They can be inside a word. */
export const REJECTED_ELEMENTS = createNameSet('del surplus');

export const MILESTONE_ELEMENTS = createNameSet('lb cb pb gb milestone space');
const DIVISION_ELEMENTS = createNameSet('div div0 div1 div2 div3 div4 div5 div6 div7');
const BLOCK_ELEMENTS = createNameSet('p ab l lg sp item row cell opener closer salute dateline signed');
/** Elements that hold whole words, so that their edges separate adjacent letters. */
export const PHRASE_ELEMENTS = createNameSet('w s q quote said cit');
/** Elements that hold one word, so that a line break in their source is only indentation. */
export const WORD_ELEMENTS = createNameSet('w expan');

export const isDivision = (element: XmlElement): boolean => DIVISION_ELEMENTS.has(element.localName!);
export const isBlock = (element: XmlElement): boolean => BLOCK_ELEMENTS.has(element.localName!) || isDivision(element);

export function isParatext(element: XmlElement): boolean {
  if (PARATEXT_ELEMENTS.has(element.localName!)) return true;
  return isDivision(element) && PARATEXT_DIVISIONS.has(element.getAttribute('type') ?? '');
}

/** `inWord` and `worddiv` are the types that EpiDoc used before TEI had the attribute `break`. */
export function isNonBreaking(milestone: XmlElement): boolean {
  return milestone.getAttribute('break') === 'no' || /^(?:inWord|worddiv)$/.test(milestone.getAttribute('type') ?? '');
}

/** Whether a phrase is declared to continue the text on one side, by `join` or as a `part` of a word. */
export function isJoined(phrase: XmlElement, side: 'left' | 'right'): boolean {
  const [join, part] = [phrase.getAttribute('join'), phrase.localName === 'w' && phrase.getAttribute('part')];
  return join === side || join === 'both' || part === 'M' || part === (side === 'left' ? 'F' : 'I');
}

export function getLanguage(element: XmlElement): string | undefined {
  const language = (element.getAttribute('xml:lang') ?? element.getAttribute('lang'))?.trim();
  return language || (element.localName === 'foreign' ? 'und' : undefined);
}

export function getGapWidth(gap: XmlElement): number | null {
  const quantity = gap.getAttribute('quantity') ?? gap.getAttribute('extent') ?? '';
  return /^\d+$/.test(quantity) && /^(?:char|letter)/.test(gap.getAttribute('unit') ?? 'char')
    ? Number(quantity)
    : null;
}

const PREFERRED_ALTERNATIVES: Record<Reading, ReadonlySet<string>> = {
  original: createNameSet('orig sic expan'),
  regularized: createNameSet('reg corr expan'),
};

/** The first alternative of a `choice` that belongs to `reading`, or else its first alternative. */
export function selectAlternative(choice: XmlElement, reading: Reading): XmlElement | undefined {
  const alternatives = findChildren(choice).filter(({ localName }) => !EDITORIAL_ELEMENTS.has(localName!));
  return alternatives.find(({ localName }) => PREFERRED_ALTERNATIVES[reading].has(localName!)) ?? alternatives.at(0);
}

/** The lemma of an `app`, or else its first reading. An `app` that points to text outside itself contributes none. */
export function selectLemma(app: XmlElement): XmlElement | undefined {
  if (app.hasAttribute('from')) return undefined;
  const flatten = (group: XmlElement): XmlElement[] =>
    findChildren(group).flatMap((child) => (child.localName === 'rdgGrp' ? flatten(child) : child));
  const readings = flatten(app);
  const findReading = (name: string): XmlElement | undefined => readings.find(({ localName }) => localName === name);
  return findReading('lem') ?? (app.hasAttribute('loc') ? undefined : findReading('rdg'));
}
