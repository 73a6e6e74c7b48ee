import { range } from '@kalamos/core/internal';
import { mean, median } from '@kalamos/core/statistics';
import type { Box, Point } from '../images/image.js';
import { getCenter, SpatialIndex } from './boxes.js';

/** Unless stated, lengths in this module are in median letter heights. */
const MIN_GUTTER_WIDTH = 1.5;
const LETTER_SPACING = 0.15;
const MAX_LINE_OFFSET = 0.6;
const SKEW_NEIGHBORHOOD = 5;

/** The skew angles that are tried, in radians: ±15° in steps of 0.5°. */
const SKEW_ANGLES = range(61).map((step) => ((step - 30) * Math.PI) / 360);

/** A gap separates columns only if it is this long. Between fewer lines it is more likely a lacuna. */
const MIN_GUTTER_HEIGHT = 4;

/** The narrowest gap in a line, in its median letter widths, that could have held a letter. */
const MIN_GAP_WIDTH = 0.8;

/** The most letters above one another in a gutter, as a fraction of the most anywhere. */
const MAX_GUTTER_COVERAGE = 0.1;

/** The weight of the newest letter in the moving average that follows a curved line. */
const TRACKING_RATE = 0.4;

/** The center of a box after deskewing. */
interface Position<Item> extends Point {
  item: Item;
  halfWidth: number;
}

/** Returns the angle along which most pairs of nearby letters are aligned. */
function estimateSkew(items: readonly { box: Box }[], letterHeight: number): number {
  const index = new SpatialIndex(SKEW_NEIGHBORHOOD * letterHeight, items);
  const alignments = new Float64Array(SKEW_ANGLES.length);
  const slopes = SKEW_ANGLES.map(Math.tan);
  for (const { box } of items) {
    const center = getCenter(box);
    for (const { x, y } of index.findNear(box).map((neighbor) => getCenter(neighbor.box))) {
      const [dx, dy] = [(x - center.x) / letterHeight, (y - center.y) / letterHeight];
      if (dx <= 0 || dx > SKEW_NEIGHBORHOOD || Math.abs(dy) > dx / 2) continue;
      for (const [step, slope] of slopes.entries()) alignments[step] += Math.max(0, 1 - ((dy - slope * dx) / 0.4) ** 2);
    }
  }
  const maxAlignment = Math.max(...alignments);
  return maxAlignment > 0 ? SKEW_ANGLES[alignments.indexOf(maxAlignment)] : 0;
}

/**
 * Returns the x of each gutter's right edge. A gutter is an interval that few letters cover, so that one overlong line
 * does not join two columns. The right edge is used because columns are aligned on the left.
 */
function findGutters(positions: readonly Position<unknown>[]): number[] {
  const events = positions
    .flatMap(({ x, halfWidth }) => [
      { x: x - halfWidth - LETTER_SPACING, change: 1 },
      { x: x + halfWidth + LETTER_SPACING, change: -1 },
    ])
    .sort((first, second) => first.x - second.x);
  let coverage = 0;
  const coverages = events.map(({ change }) => (coverage += change));
  const maxGutterCoverage = MAX_GUTTER_COVERAGE * coverages.reduce((max, value) => Math.max(max, value));
  const gutters: number[] = [];
  let gutterStart: number | undefined;
  for (const [index, { x }] of events.entries()) {
    if (coverages[index] <= maxGutterCoverage) gutterStart ??= x;
    else {
      if (gutterStart !== undefined && x - gutterStart > MIN_GUTTER_WIDTH) gutters.push(x - LETTER_SPACING);
      gutterStart = undefined;
    }
  }
  return gutters;
}

/** Splits positions, sorted by x, into columns. */
function splitColumns<Item>(positions: readonly Position<Item>[]): Position<Item>[][] {
  const gutters = findGutters(positions);
  const blocks = [...Map.groupBy(positions, ({ x }) => gutters.findLastIndex((gutter) => gutter < x)).values()];
  const isColumn = (block: Position<Item>[]): boolean => {
    const rows = block.map(({ y }) => y).sort((first, second) => first - second);
    return rows.at(-1)! - rows[0] >= MIN_GUTTER_HEIGHT;
  };
  const columns: Position<Item>[][] = [];
  for (const block of blocks) {
    if (columns.length === 0 || (isColumn(block) && isColumn(columns.at(-1)!))) columns.push(block);
    else columns.push(columns.pop()!.concat(block));
  }
  return columns;
}

/** Sweeps a column from left to right, and appends each letter to the line that passes closest to it. */
function trackLines<Item>(column: readonly Position<Item>[]): Item[][] {
  const lines: { y: number; members: Position<Item>[] }[] = [];
  for (const position of column) {
    let [line, minOffset]: [(typeof lines)[number] | undefined, number] = [undefined, MAX_LINE_OFFSET];
    for (const other of lines) {
      const offset = Math.abs(other.y - position.y);
      if (offset < minOffset) [line, minOffset] = [other, offset];
    }
    if (!line) lines.push((line = { y: position.y, members: [] }));
    line.members.push(position);
    line.y += TRACKING_RATE * (position.y - line.y);
  }
  return lines
    .map(({ members }) => ({ members, meanY: mean(members.map(({ y }) => y)) }))
    .sort((first, second) => first.meanY - second.meanY)
    .map(({ members }) => members.map(({ item }) => item));
}

/** Groups boxes into lines: columns from left to right, lines from top to bottom, letters from left to right. */
export function groupIntoLines<Item extends { box: Box }>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [];
  const letterHeight = median(items.map(({ box }) => box.height));
  const skew = estimateSkew(items, letterHeight);
  const [cos, sin] = [Math.cos(skew) / letterHeight, Math.sin(skew) / letterHeight];
  const positions = items.map((item) => {
    const { x, y } = getCenter(item.box);
    return { item, x: cos * x + sin * y, y: cos * y - sin * x, halfWidth: item.box.width / letterHeight / 2 };
  });
  return splitColumns(positions.sort((first, second) => first.x - second.x)).flatMap(trackLines);
}

/** Splits a line wherever another letter would fit between two of its boxes. */
export function splitAtGaps<Item extends { box: Box }>(line: readonly Item[]): Item[][] {
  const minGap = MIN_GAP_WIDTH * median(line.map(({ box }) => box.width));
  const runs: Item[][] = [];
  let right = -Infinity;
  for (const item of line) {
    if (item.box.x - right >= minGap) runs.push([]);
    runs.at(-1)!.push(item);
    right = item.box.x + item.box.width;
  }
  return runs;
}
