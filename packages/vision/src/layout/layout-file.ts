// What the PAGE and ALTO parsers share.
import { KalamosError } from '@kalamos/core';
import { isElement, type XmlElement } from '@kalamos/core/internal/xml';
import type { Point, Size } from '../images/image.js';

/** A line in the coordinates of its file. Missing values are empty. */
export interface ParsedLine {
  polygon: Point[];
  baseline: Point[];
  text: string;
}

export interface LayoutPage {
  imageName?: string;
  /** In the unit of the coordinates. */
  size?: Size;
  /** Whether the coordinates are pixels, as opposed to physical lengths. */
  isInPixels: boolean;
  /** In reading order. */
  lineElements: XmlElement[];
  /** Throws if the line's coordinates are malformed. */
  parseLine(element: XmlElement): ParsedLine;
}

/** Parses the point lists "x,y x,y", "x y x y" and "(x,y) (x,y)". */
export function parsePoints(text: string): Point[] {
  const values = text
    .split(/[\s,()]+/)
    .filter(Boolean)
    .map(Number);
  if (values.length % 2 === 1 || !values.every(Number.isFinite)) {
    throw new KalamosError('INVALID_INPUT', `"${text.slice(0, 60)}" is not a list of x,y points.`);
  }
  return Array.from({ length: values.length / 2 }, (_, index) => ({ x: values[2 * index], y: values[2 * index + 1] }));
}

export function parseSize(element: XmlElement, widthAttribute: string, heightAttribute: string): Size | undefined {
  const [width, height] = [widthAttribute, heightAttribute].map((name) => Number(element.getAttribute(name)));
  return width > 0 && height > 0 ? { width, height } : undefined;
}

/** A stable sort by a numeric key. Items without a key come last. */
export function sortByKey<Item>(items: readonly Item[], getKey: (item: Item) => number | undefined): Item[] {
  return items
    .map((item) => ({ item, key: getKey(item) ?? Number.MAX_VALUE }))
    .sort((first, second) => first.key - second.key)
    .map(({ item }) => item);
}

/** Sorts lines by the position in `orderedIds` of their own id, or else of that of their nearest listed ancestor. */
export function sortByReadingOrder(
  lines: readonly XmlElement[],
  orderedIds: readonly string[],
  idAttribute: string,
): XmlElement[] {
  const rankById = new Map([...new Set(orderedIds)].map((id, rank) => [id, rank]));
  const findRank = (element: XmlElement): number | undefined =>
    rankById.get(element.getAttribute(idAttribute) ?? '') ??
    (element.parentNode && isElement(element.parentNode) ? findRank(element.parentNode) : undefined);
  return sortByKey(lines, findRank);
}
