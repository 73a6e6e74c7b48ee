import { findChildren, findDescendants, isElement, isText, type XmlElement } from '../xml/index.js';
import { createNameSet } from './elements.js';
import { UNDEFINED_ENTITY } from './entities.js';

/** Children that annotate a name or title instead of spelling it. */
const ANNOTATIONS = createNameSet('idno note geo affiliation email birth death');
const NAME_PARTS = createNameSet('forename surname nameLink addName genName roleName');
const LIFE_DATES = / \([^()]*\d{3,4}[^()]*\)$/;

function collectText(element: XmlElement): string {
  return Array.from(element.childNodes, (child) => {
    if (isText(child)) return child.data;
    if (!isElement(child) || ANNOTATIONS.has(child.localName!)) return '';
    return NAME_PARTS.has(child.localName!) ? ` ${collectText(child)} ` : collectText(child);
  }).join('');
}

/** The text of a header element in NFC with single spaces, or `undefined` if it has none. */
export function getFieldText(element: XmlElement | undefined): string | undefined {
  const text = element && collectText(element).replace(UNDEFINED_ENTITY, ' ');
  return text?.replace(/\s+/g, ' ').replaceAll(' ,', ',').trim().normalize('NFC') || undefined;
}

/** The elements named `name` that describe the document, as opposed to those in its text or bibliography. */
export function findHeaderElements(root: XmlElement, name: string): XmlElement[] {
  const matches: XmlElement[] = [];
  const visit = (element: XmlElement): void => {
    if (element.localName === name) matches.push(element);
    if (element.localName === 'div' || element.localName === 'bibl') return;
    for (let child = element.firstChild; child; child = child.nextSibling) if (isElement(child)) visit(child);
  };
  visit(root);
  return matches;
}

/** The first name of the first `author` in `statement`, without identifiers, alternative names or life dates. */
export function readAuthor(statement: XmlElement | undefined): string | undefined {
  const author = findDescendants(statement, 'author').at(0);
  const name = findChildren(author).find(({ localName }) => localName === 'persName' || localName === 'name');
  return (getFieldText(name) ?? getFieldText(author))?.replace(LIFE_DATES, '');
}

/** The first `idno` of each type, keyed by the type in lower case. */
export function readIdentifiers(root: XmlElement): Map<string, string> {
  const identifiers = new Map<string, string>();
  for (const idno of findHeaderElements(root, 'idno')) {
    const value = getFieldText(idno);
    if (value) identifiers.getOrInsert(idno.getAttribute('type')?.toLowerCase() ?? '', value);
  }
  return identifiers;
}

/** The place of origin: `origPlace`, or else the settlement in `origin`. */
export function readProvenance(root: XmlElement): string | undefined {
  const place = findHeaderElements(root, 'origPlace').at(0);
  if (!place) return getFieldText(findDescendants(findHeaderElements(root, 'origin').at(0), 'settlement').at(0));
  const names = findDescendants(place, 'placeName').flatMap((name) => getFieldText(name) ?? []);
  return names.length > 1 ? [...new Set(names)].join(', ') : getFieldText(place);
}

export function readMainLanguage(root: XmlElement): string | undefined {
  return findHeaderElements(root, 'textLang').at(0)?.getAttribute('mainLang') || undefined;
}
