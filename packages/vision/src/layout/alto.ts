import { findChildren, findDescendants, type XmlDocument, type XmlElement } from '@kalamos/core/internal/xml';
import { getCorners, type Point } from '../images/image.js';
import { parsePoints, parseSize, sortByReadingOrder, type LayoutPage, type ParsedLine } from './layout-file.js';

function parsePolygon(line: XmlElement): Point[] {
  const points = findChildren(findChildren(line, 'Shape')[0], 'Polygon')[0]?.getAttribute('POINTS');
  if (points) return parsePoints(points);
  const size = parseSize(line, 'WIDTH', 'HEIGHT');
  if (!size) return [];
  const [corner] = parsePoints(`${line.getAttribute('HPOS') || 'HPOS'},${line.getAttribute('VPOS') || 'VPOS'}`);
  return getCorners({ ...corner, ...size });
}

function getContent(element: XmlElement): string {
  return element.getAttribute('CONTENT') || findChildren(element, 'Glyph').map(getContent).join('');
}

/** `SP` elements mark the spaces. They are optional: in a line without any, every `String` is a word. */
function parseText(line: XmlElement): string {
  const tokens = findChildren(line).filter(({ localName }) => localName === 'String' || localName === 'SP');
  const hasSpaces = tokens.some(({ localName }) => localName === 'SP');
  const text = tokens.map((token) => (token.localName === 'SP' ? ' ' : getContent(token))).join(hasSpaces ? '' : ' ');
  return text.trim() + findChildren(line, 'HYP').map(getContent).join('');
}

function parseLine(line: XmlElement): ParsedLine {
  const baseline = line.getAttribute('BASELINE')?.trim() ?? '';
  // Before ALTO 4.2, BASELINE is a single y coordinate, which gives no slope.
  return {
    polygon: parsePolygon(line),
    baseline: /[\s,]/.test(baseline) ? parsePoints(baseline) : [],
    text: parseText(line),
  };
}

/** Returns the ids of the blocks in document order, except that a block with `IDNEXT` is followed by that block. */
function followBlockChains(page: XmlElement): string[] {
  const blocks = ['TextBlock', 'Illustration', 'GraphicalElement'].flatMap((name) => findDescendants(page, name));
  const nextById = new Map(blocks.map((block) => [block.getAttribute('ID') ?? '', block.getAttribute('IDNEXT') ?? '']));
  const successors = new Set(nextById.values());
  successors.delete('');
  if (successors.size === 0) return [];
  const ids = new Set<string>();
  for (const head of nextById.keys().filter((id) => !successors.has(id))) {
    for (let id: string | undefined = head; id && !ids.has(id); id = nextById.get(id)) ids.add(id);
  }
  return [...ids];
}

/** Flattens the first group of `ReadingOrder` (ALTO 4.3); further groups may be alternative orders, and come after it. */
function listOrderedIds(document: XmlDocument, page: XmlElement): string[] {
  const [readingOrder] = findDescendants(document, 'ReadingOrder');
  if (!readingOrder) return followBlockChains(page);
  // A reference to a word orders the line that contains it.
  const lineIdByWordId = new Map(
    findDescendants(page, 'String').map((word) => [
      word.getAttribute('ID'),
      (word.parentNode as XmlElement).getAttribute('ID'),
    ]),
  );
  return findDescendants(readingOrder, 'ElementRef')
    .flatMap((reference) => reference.getAttribute('REF')?.match(/\S+/g) ?? [])
    .map((id) => lineIdByWordId.get(id) ?? id);
}

/** Parses the `Page` element of an ALTO file, versions 2 to 4. */
export function parseAlto(document: XmlDocument, page: XmlElement): LayoutPage {
  const getText = (name: string): string | undefined => findDescendants(document, name)[0]?.textContent?.trim();
  return {
    imageName: getText('fileName'),
    size: parseSize(page, 'WIDTH', 'HEIGHT'),
    isInPixels: (getText('MeasurementUnit') ?? 'pixel') === 'pixel',
    lineElements: sortByReadingOrder(findDescendants(page, 'TextLine'), listOrderedIds(document, page), 'ID'),
    parseLine,
  };
}
