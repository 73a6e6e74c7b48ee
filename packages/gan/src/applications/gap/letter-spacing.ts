import { median } from '@kalamos/core/statistics';
import type { Box } from '@kalamos/vision';

/** The horizontal distances from a letter to the next on its line. */
export interface Spacing {
  /** Between their centers. */
  advance: number;
  /** Between their boxes; negative if they overlap. */
  space: number;
}

/** In median letter widths. A wider space may hide a lost letter. */
const MAX_SPACE = 0.75;

const getCenterX = ({ x, width }: Box): number => x + width / 2;
const getCenterY = ({ y, height }: Box): number => y + height / 2;

/** The spacing of each box that has a right neighbor on a roughly horizontal line. `boxes` may be in any order. */
export function measureSpacings(boxes: readonly Box[]): Spacing[] {
  const sorted = boxes.toSorted((a, b) => getCenterX(a) - getCenterX(b));
  const [width, height] = [median(boxes.map((box) => box.width)), median(boxes.map((box) => box.height))];
  return sorted.flatMap((box, index) => {
    const maxCenterX = getCenterX(box) + box.width + 3 * width;
    for (
      let nextIndex = index + 1;
      nextIndex < sorted.length && getCenterX(sorted[nextIndex]) < maxCenterX;
      nextIndex++
    ) {
      const next = sorted[nextIndex];
      const [advance, space] = [getCenterX(next) - getCenterX(box), next.x - box.x - box.width];
      if (advance === 0 || Math.abs(getCenterY(next) - getCenterY(box)) > height / 2) continue;
      return space > MAX_SPACE * width ? [] : [{ advance, space }];
    }
    return [];
  });
}
