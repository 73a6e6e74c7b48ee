import { median } from '@kalamos/core/statistics';
import { linkSegments, type Midline, type RidgeSegment } from './ridges.js';

// In pitches.
const MIN_GUTTER_WIDTH = 1.1;
const MAX_GAP_IN_LINE = 2.5;
/** The lines that cross a gutter may be at most this fraction of the lines on its sparser side. */
const MAX_CROSSING_FRACTION = 0.25;
/** A column narrower than this fraction of the widest is a ruler, a marginal note or the edge of the facing page. */
const MIN_RELATIVE_COLUMN_WIDTH = 0.25;

const getWidth = ({ start, end }: Midline): number => end.x - start.x;
const getCenterY = ({ start, end }: Midline): number => (start.y + end.y) / 2;

/** Returns the x of the deepest valley in the number of lines that cover each x, if it is deep enough for a gutter. */
function findGutter(lines: Midline[]): number | undefined {
  const endpoints = lines.flatMap(({ start, end }) => [start.x, end.x]).sort((a, b) => a - b);
  const lineCounts = endpoints.map((x) => lines.filter(({ start, end }) => start.x <= x && x < end.x).length);
  const candidates = endpoints
    .map((x, index) => {
      const sideCount = Math.min(
        Math.max(0, ...lineCounts.slice(0, index)),
        Math.max(0, ...lineCounts.slice(index + 1)),
      );
      return {
        x: (x + endpoints[index + 1]) / 2,
        crossingFraction: sideCount < 2 ? Infinity : lineCounts[index] / sideCount,
      };
    })
    .filter(({ crossingFraction }) => crossingFraction <= MAX_CROSSING_FRACTION);
  return candidates.sort((a, b) => a.crossingFraction - b.crossingFraction).at(0)?.x;
}

/** Splits recursively at gutters, and returns the lines of each column from left to right. */
function splitColumns(segments: RidgeSegment[], pitch: number): Midline[][] {
  const gutterX = findGutter(linkSegments(segments, pitch, MIN_GUTTER_WIDTH));
  if (gutterX === undefined)
    return [linkSegments(segments, pitch, MAX_GAP_IN_LINE)].filter((lines) => lines.length > 0);
  return [true, false].flatMap((isLeft) => {
    const clipped = segments.map((segment) => segment.filter(({ x }) => x + 0.5 < gutterX === isLeft));
    return splitColumns(
      clipped.filter((segment) => segment.length > 1),
      pitch,
    );
  });
}

/** Removes short lines without a neighbor, such as folio numbers, stains and torn corners. */
function removeIsolatedLines(lines: Midline[], pitch: number): Midline[] {
  const maxWidth = Math.max(...lines.map(getWidth));
  const areNeighbors = (a: Midline, b: Midline): boolean =>
    a !== b && a.start.x < b.end.x && b.start.x < a.end.x && Math.abs(getCenterY(a) - getCenterY(b)) < 1.6 * pitch;
  return lines.filter((line) => getWidth(line) > 0.4 * maxWidth || lines.some((other) => areNeighbors(line, other)));
}

/** Sorts from top to bottom, and the parts of one row from left to right. */
function sortColumn(lines: Midline[], pitch: number): Midline[] {
  const rows: Midline[][] = [];
  for (const line of lines.toSorted((a, b) => getCenterY(a) - getCenterY(b))) {
    const row = rows.at(-1);
    if (row && getCenterY(line) - getCenterY(row[0]) < pitch / 2) row.push(line);
    else rows.push([line]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.start.x - b.start.x));
}

/** Links ridge segments into the lines of the main text, in reading order. */
export function assembleLines(segments: RidgeSegment[], pitch: number): Midline[] {
  const columns = splitColumns(segments, pitch).map((lines) => removeIsolatedLines(lines, pitch));
  const widths = columns.map((lines) => median(lines.map(getWidth)));
  return columns
    .filter((_, index) => widths[index] >= MIN_RELATIVE_COLUMN_WIDTH * Math.max(...widths))
    .flatMap((lines) => sortColumn(lines, pitch));
}
