import type { Box, Point } from '../images/image.js';

export function getCenter({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function scaleBox({ x, y, width, height }: Box, factorX: number, factorY: number = factorX): Box {
  return { x: x * factorX, y: y * factorY, width: width * factorX, height: height * factorY };
}

/** Intersection over union. */
export function computeIou(first: Box, second: Box): number {
  const width = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const height = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  if (width <= 0 || height <= 0) return 0;
  return (width * height) / (first.width * first.height + second.width * second.height - width * height);
}

/** A uniform grid of items by the centers of their boxes, which makes neighbor queries linear in total. */
export class SpatialIndex<Item extends { box: Box }> {
  private readonly cells: Map<string, Item[]> = new Map();

  constructor(
    private readonly cellSide: number,
    items: readonly Item[] = [],
  ) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    this.cells.getOrInsert(this.getKey(item.box, 0, 0), []).push(item);
  }

  /** Returns at least the items whose centers are within `cellSide` of the center of `box`. */
  findNear(box: Box): Item[] {
    return [-1, 0, 1].flatMap((row) =>
      [-1, 0, 1].flatMap((column) => this.cells.get(this.getKey(box, column, row)) ?? []),
    );
  }

  private getKey(box: Box, columnOffset: number, rowOffset: number): string {
    const { x, y } = getCenter(box);
    return `${Math.floor(x / this.cellSide) + columnOffset} ${Math.floor(y / this.cellSide) + rowOffset}`;
  }
}
