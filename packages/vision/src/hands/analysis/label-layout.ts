import { range } from '@kalamos/core/internal';
import type { Box, Size } from '../../images/image.js';

export interface LabeledPoint {
  x: number;
  y: number;
  labelSize: Size;
}

const MARKER_RADIUS = 6;
/** Candidate label positions lie on rings around the point. */
const RING_COUNT = 16;
const RING_SPACING = 8;
const DIRECTION_COUNT = 16;

function computeOverlapArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Yields candidate boxes, nearest first. Each touches its ring with the edge or corner that faces the point. */
function* generateCandidates({ x, y, labelSize: { width, height } }: LabeledPoint): Generator<Box> {
  const clampToUnit = (value: number): number => Math.max(-1, Math.min(1, value));
  for (const ring of range(RING_COUNT)) {
    const radius = MARKER_RADIUS + 1 + ring * RING_SPACING;
    for (const direction of range(DIRECTION_COUNT)) {
      const angle = (2 * Math.PI * direction) / DIRECTION_COUNT;
      const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
      const left = x + radius * dx + ((clampToUnit(2 * dx) - 1) * width) / 2;
      const top = y + radius * dy + ((clampToUnit(2 * dy) - 1) * height) / 2;
      yield { x: left, y: top, width, height };
    }
  }
}

/**
 * Greedy point-feature label placement, in pixels. Each label takes the nearest position inside `frame` that covers no
 * marker and no earlier label. Where there is none, the label is omitted, and its box is `undefined`.
 */
export function placeLabels(points: readonly LabeledPoint[], frame: Box): (Box | undefined)[] {
  const diameter = 2 * MARKER_RADIUS;
  const occupied = points.map(({ x, y }): Box => ({
    x: x - MARKER_RADIUS,
    y: y - MARKER_RADIUS,
    width: diameter,
    height: diameter,
  }));
  const isFree = (box: Box): boolean =>
    computeOverlapArea(box, frame) > box.width * box.height - 1e-6 &&
    occupied.every((other) => computeOverlapArea(box, other) === 0);
  return points.map((point) => {
    const box = generateCandidates(point).find(isFree);
    if (box) occupied.push(box);
    return box;
  });
}
