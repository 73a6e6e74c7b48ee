// Ridge tracing: a line of writing is a ridge of the stroke map after horizontal smoothing.
import { median, quantile } from '@kalamos/core/statistics';
import { applyGaussianBlur } from '../../images/filters.js';
import { mapPlane, type Plane, type Point } from '../../images/image.js';

/** Ridges are sampled in every third pixel column. */
const COLUMN_STEP = 3;
/** If the reference prominence is below this, the ridges are the texture of a blank surface. */
const MIN_REFERENCE_PROMINENCE = 0.025;
// Relative to a clearly written line.
const MIN_DENSITY = 0.25;
const MIN_PROMINENCE = 0.1;
const MIN_MEDIAN_PROMINENCE = 0.3;
// In pitches.
const MAX_VERTICAL_STEP = 0.35;
const MIN_LINE_LENGTH = 1.5;

interface RidgePoint extends Point {
  /** The height of the ridge above the interlinear space. */
  prominence: number;
  /** The local mean of the stroke map. */
  density: number;
}

/** An uninterrupted run of writing, from left to right. */
export type RidgeSegment = RidgePoint[];

/** The straight center line of a line of writing, from left to right. */
export interface Midline {
  start: Point;
  end: Point;
}

/** Links the vertical local maxima of adjacent sampled columns. */
function traceRidges(strokeMap: Plane, pitch: number): RidgeSegment[] {
  const [height, width] = strokeMap.shape;
  const smoothed = applyGaussianBlur(strokeMap, 0.8 * pitch, 0.18 * pitch);
  const verticalMean = applyGaussianBlur(smoothed, 0, 0.47 * pitch).data;
  const prominence = mapPlane(smoothed, (value, index) => value - verticalMean[index]).data;
  const density = applyGaussianBlur(strokeMap, 0.25 * pitch, 0.18 * pitch).data;
  const ridges: RidgeSegment[] = [];
  let activeRidges = new Map<number, RidgeSegment>();
  for (let x = 0; x < width; x += COLUMN_STEP) {
    const extendedRidges = new Map<number, RidgeSegment>();
    for (let y = 1; y < height - 1; y++) {
      const index = y * width + x;
      const value = prominence[index];
      if (!(value > 1e-3 && value >= prominence[index - width] && value > prominence[index + width])) continue;
      const previousY = [y, y - 1, y + 1].find((row) => activeRidges.has(row)) ?? y;
      const ridge = activeRidges.get(previousY) ?? [];
      activeRidges.delete(previousY);
      if (ridge.length === 0) ridges.push(ridge);
      ridge.push({ x, y, prominence: value, density: density[index] });
      extendedRidges.set(y, ridge);
    }
    activeRidges = extendedRidges;
  }
  return ridges;
}

/** The value on a clearly written line. The upper quantile applies where little of the surface is written. */
function estimateReferenceValue(values: number[]): number {
  return Math.max(quantile(values, 0.8), quantile(values, 0.99) / 2);
}

/** Finds the runs of writing in a deskewed stroke map. Their values are relative to those of a clearly written line. */
export function findRidgeSegments(strokeMap: Plane, pitch: number): RidgeSegment[] {
  const ridges = traceRidges(strokeMap, pitch);
  const points = ridges.flat();
  if (points.length === 0) return [];
  const referenceProminence = estimateReferenceValue(points.map(({ prominence }) => prominence));
  const referenceDensity = estimateReferenceValue(points.map(({ density }) => density));
  if (referenceProminence <= MIN_REFERENCE_PROMINENCE) return [];
  const segments: RidgeSegment[] = [];
  for (const ridge of ridges) {
    segments.push([]);
    for (const { x, y, prominence, density } of ridge) {
      const point = { x, y, prominence: prominence / referenceProminence, density: density / referenceDensity };
      if (point.prominence < MIN_PROMINENCE || point.density < MIN_DENSITY) segments.push([]);
      else segments[segments.length - 1].push(point);
    }
  }
  return segments.filter((segment) => segment.length > 1);
}

/** Least squares, weighted by prominence. */
function fitMidline(points: RidgePoint[]): Midline {
  const totalWeight = points.reduce((sum, { prominence }) => sum + prominence, 0);
  const computeMean = (getValue: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + point.prominence * getValue(point), 0) / totalWeight;
  const [meanX, meanY] = [computeMean(({ x }) => x), computeMean(({ y }) => y)];
  const slope = computeMean(({ x, y }) => (x - meanX) * (y - meanY)) / computeMean(({ x }) => (x - meanX) ** 2);
  const project = ({ x }: Point): Point => ({ x: x + 0.5, y: meanY + slope * (x - meanX) + 0.5 });
  return { start: project(points[0]), end: project(points[points.length - 1]) };
}

/** Links collinear segments across gaps of up to `maxGap` pitches, and discards short or faint lines. */
export function linkSegments(segments: RidgeSegment[], pitch: number, maxGap: number): Midline[] {
  const computeMedianY = (points: RidgePoint[]): number => median(points.map(({ y }) => y));
  const endPointCount = Math.round((2 * pitch) / COLUMN_STEP);
  const lines: { points: RidgePoint[]; endX: number; endY: number }[] = [];
  for (const segment of segments.toSorted((a, b) => a[0].x - b[0].x)) {
    const startY = computeMedianY(segment.slice(0, endPointCount));
    const nearest = lines
      .filter(
        ({ endX, endY }) =>
          segment[0].x - endX <= maxGap * pitch && Math.abs(endY - startY) < MAX_VERTICAL_STEP * pitch,
      )
      .sort((a, b) => Math.abs(a.endY - startY) - Math.abs(b.endY - startY))
      .at(0);
    const line = nearest ?? { points: [], endX: 0, endY: startY };
    if (!nearest) lines.push(line);
    line.points.push(...segment);
    line.endX = Math.max(line.endX, segment[segment.length - 1].x);
    line.endY = computeMedianY(line.points.slice(-endPointCount));
  }
  return lines
    .map(({ points }) => points.sort((a, b) => a.x - b.x))
    .filter((points) => points.length * COLUMN_STEP >= MIN_LINE_LENGTH * pitch)
    .filter((points) => median(points.map(({ prominence }) => prominence)) >= MIN_MEDIAN_PROMINENCE)
    .map(fitMidline);
}

/** Returns the full width at half maximum of the stroke map's vertical profile around the midlines. */
export function estimateLetterHeight(
  { shape: [height, width], data }: Plane,
  midlines: Midline[],
  pitch: number,
): number {
  const radius = Math.round(pitch / 2);
  const profile = new Float64Array(2 * radius + 1);
  for (const { start, end } of midlines) {
    for (let x = Math.floor(start.x); x < end.x; x++) {
      const top = Math.floor(start.y + ((end.y - start.y) * (x - start.x)) / (end.x - start.x)) - radius;
      for (let y = Math.max(0, top); y < Math.min(height, top + profile.length); y++) {
        profile[y - top] += data[y * width + x];
      }
    }
  }
  const halfMaximum = (Math.max(...profile) + Math.min(...profile)) / 2;
  // In minuscule script that width is only the x-height, hence the lower bound.
  return Math.max(0.45 * pitch, profile.filter((sum) => sum >= halfMaximum).length);
}
