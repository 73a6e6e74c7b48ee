import { findChildren, findDescendants, type XmlElement } from '@kalamos/core/internal/xml';
import type { Point } from '../images/image.js';
import {
  parsePoints,
  parseSize,
  sortByKey,
  sortByReadingOrder,
  type LayoutPage,
  type ParsedLine,
} from './layout-file.js';

const GROUP_MEMBER = /^(?:RegionRef|OrderedGroup|UnorderedGroup)(?:Indexed)?$/;

/** Reads the attribute `index`, or Transkribus's equivalent `custom="readingOrder {index:3;}"`. */
function getIndex(element: XmlElement): number | undefined {
  const index =
    element.getAttribute('index') ??
    /readingOrder\s*\{[^}]*?index:\s*(\d+)/.exec(element.getAttribute('custom') ?? '')?.[1];
  return index && Number.isFinite(Number(index)) ? Number(index) : undefined;
}

/** Flattens a reading order group depth first. A group may itself refer to the region that contains its members. */
function listRegionIds(group: XmlElement): string[] {
  const members = findChildren(group).filter(({ localName }) => GROUP_MEMBER.test(localName!));
  const memberIds = sortByKey(members, getIndex).flatMap(listRegionIds);
  const ownId = group.getAttribute('regionRef');
  return ownId ? [...memberIds, ownId] : memberIds;
}

function listLines(page: XmlElement): XmlElement[] {
  const linesByRegion = Map.groupBy(findDescendants(page, 'TextLine'), (line) => line.parentNode);
  const lines = [...linesByRegion.values()].flatMap((regionLines) => sortByKey(regionLines, getIndex));
  return sortByReadingOrder(lines, listRegionIds(findChildren(page, 'ReadingOrder')[0] ?? page), 'id');
}

/** Points are an attribute since the 2013 schema, and child elements before it. */
function parseChildPoints(line: XmlElement, name: 'Coords' | 'Baseline'): Point[] {
  const element = findChildren(line, name).at(0);
  const points = findChildren(element, 'Point').map((point) => `${point.getAttribute('x')},${point.getAttribute('y')}`);
  return parsePoints(element?.getAttribute('points') ?? points.join(' '));
}

/** Of several `TextEquiv` elements, the one with the lowest index is the main text. Without text, the parts are joined. */
function parseText(element: XmlElement): string {
  const mainText = sortByKey(findChildren(element, 'TextEquiv'), getIndex).at(0);
  const [unicode, plainText] = ['Unicode', 'PlainText'].map((name) => findChildren(mainText, name)[0]?.textContent);
  const joinParts = (name: string, separator: string): string =>
    findChildren(element, name).map(parseText).filter(Boolean).join(separator);
  return unicode || plainText || joinParts('Word', ' ') || joinParts('Glyph', '');
}

function parseLine(line: XmlElement): ParsedLine {
  return {
    polygon: parseChildPoints(line, 'Coords'),
    baseline: parseChildPoints(line, 'Baseline'),
    text: parseText(line),
  };
}

/** Parses the `Page` element of a PAGE XML file of any schema version. */
export function parsePageXml(page: XmlElement): LayoutPage {
  return {
    imageName: page.getAttribute('imageFilename') ?? undefined,
    size: parseSize(page, 'imageWidth', 'imageHeight'),
    isInPixels: true,
    lineElements: listLines(page),
    parseLine,
  };
}
