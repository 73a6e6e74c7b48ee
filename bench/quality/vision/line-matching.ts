import type { LineOutline, Point } from '@kalamos/vision';

export interface LineCounts {
  matched: number;
  detected: number;
  expected: number;
}

/** Reference lines with fewer letters are ignored. */
const MIN_LETTERS = 5;
const MIN_BASELINE_OVERLAP = 0.75;

export function computeF1({ matched, detected, expected }: LineCounts): number {
  return (2 * matched) / (detected + expected);
}

/** The even–odd rule. */
function containsPoint(polygon: Point[], { x, y }: Point): boolean {
  const crossedEdges = polygon.filter((start, index) => {
    const end = polygon[(index + 1) % polygon.length];
    return start.y > y !== end.y > y && x < start.x + ((end.x - start.x) * (y - start.y)) / (end.y - start.y);
  });
  return crossedEdges.length % 2 === 1;
}

/** Returns the index of the outline that contains `point` and has the nearest midline, or −1. */
function assignPoint(point: Point, outlines: LineOutline[]): number {
  const computeDistance = ({ polygon: [topLeft, topRight, , bottomLeft] }: LineOutline): number => {
    const slope = (topRight.y - topLeft.y) / (topRight.x - topLeft.x);
    return Math.abs((topLeft.y + bottomLeft.y) / 2 + slope * (point.x - topLeft.x) - point.y);
  };
  const candidates = outlines.filter(({ polygon }) => containsPoint(polygon, point));
  return outlines.indexOf(candidates.sort((a, b) => computeDistance(a) - computeDistance(b))[0]);
}

/**
 * A detected line matches a reference line if the intersection over union of their sets of letters exceeds 0.5, which
 * makes matches one-to-one. Detections that mostly cover short reference lines are ignored with them. Any other
 * detection is a false positive, even on unannotated writing.
 */
export function matchByLetters(detected: LineOutline[], letterCenters: Point[][]): LineCounts {
  const assignments = letterCenters.map((centers) => centers.map((center) => assignPoint(center, detected)));
  const scored = assignments.filter(({ length }) => length >= MIN_LETTERS);
  const ignored = assignments.filter(({ length }) => length < MIN_LETTERS);
  const countLetters = (lines: number[][], lineIndex: number): number =>
    lines.flat().filter((index) => index === lineIndex).length;
  const isMatch = (line: number[], lineIndex: number): boolean => {
    const intersection = countLetters([line], lineIndex);
    return intersection / (line.length + countLetters(assignments, lineIndex) - intersection) > 0.5;
  };
  return {
    matched: scored.filter((line) => detected.some((_, index) => isMatch(line, index))).length,
    detected: detected.filter((_, index) => countLetters(ignored, index) <= countLetters(scored, index)).length,
    expected: scored.length,
  };
}

/** A detected line matches a reference line if it contains 75% of its baseline, which spans 75% of its own width. */
export function matchByBaselines(detected: LineOutline[], references: LineOutline[]): LineCounts {
  const matches = references.flatMap(({ baseline = [] }) => {
    const [left, right] = [baseline[0].x, baseline[baseline.length - 1].x];
    const assignments = baseline.map((point) => assignPoint(point, detected));
    return detected.filter(({ box }, lineIndex) => {
      const containedCount = assignments.filter((index) => index === lineIndex).length;
      const overlap = Math.min(right, box.x + box.width) - Math.max(left, box.x);
      return containedCount >= MIN_BASELINE_OVERLAP * baseline.length && overlap >= MIN_BASELINE_OVERLAP * box.width;
    });
  });
  return { matched: new Set(matches).size, detected: detected.length, expected: references.length };
}
