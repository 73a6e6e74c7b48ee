// The pipeline: writing surface → skew and pitch → deskewed stroke map → ridges → columns → outlines.
import { applyGaussianBlur } from '../../images/filters.js';
import { computeBoundingBox, sizeOf, type Image, type Plane, type Point, type Size } from '../../images/image.js';
import { createCenteredAffine, resize, scaleSize, downscaleImage, warpAffine } from '../../images/resample.js';
import type { LineOutline } from '../text-line.js';
import { assembleLines } from './columns.js';
import {
  computeStrokeMap,
  DENSE_TEXT_QUANTILES,
  normalizeInk,
  SPARSE_TEXT_QUANTILES,
  type InkQuantiles,
} from './ink.js';
import { estimateLineGeometry } from './line-geometry.js';
import { estimateLetterHeight, findRidgeSegments, type Midline } from './ridges.js';
import { computeObliqueEdges, findSurface, type Surface } from './surface.js';
import { computeTextScore, DENSE_TEXT_SCORE, MIN_TEXT_SCORE } from './text-score.js';

/** Larger photographs are downsampled to this size for detection. */
const WORKING_PIXELS = 1_000_000;
/** Surfaces with a larger pitch are downsampled to this one, in pixels. */
const MAX_PITCH = 24;
/** In letter heights, which leaves room for ascenders and descenders. */
const OUTLINE_HEIGHT = 2;

interface DeskewTransform {
  apply(plane: Plane): Plane;
  /** Maps a deskewed point to the nearest pixel corner inside the photograph. */
  invert: (point: Point) => Point;
}

/** Resizes planes to `scaledSize`, and rotates them by −`skew` onto a canvas that contains them. */
function createDeskewTransform(skew: number, scaledSize: Size, photographSize: Size): DeskewTransform {
  const [cos, sin] = [Math.cos(skew), Math.sin(skew)];
  const canvasSize = {
    width: Math.ceil(cos * scaledSize.width + Math.abs(sin) * scaledSize.height),
    height: Math.ceil(cos * scaledSize.height + Math.abs(sin) * scaledSize.width),
  };
  const toScaled = createCenteredAffine([cos, -sin, sin, cos], canvasSize, scaledSize);
  const [a, b, c, d, e, f] = toScaled;
  const toPixel = (coordinate: number, side: keyof Size): number =>
    Math.min(photographSize[side], Math.max(0, Math.round((coordinate * photographSize[side]) / scaledSize[side])));
  return {
    apply: (plane) => warpAffine(resize(plane, scaledSize), toScaled, canvasSize, 0),
    invert: ({ x, y }) => ({ x: toPixel(a * x + b * y + c, 'width'), y: toPixel(d * x + e * y + f, 'height') }),
  };
}

function createOutline({ start, end }: Midline, letterHeight: number, { invert }: DeskewTransform): LineOutline {
  const margin = 0.3 * letterHeight;
  const offsetMidline = (offset: number): Point[] => [
    invert({ x: start.x - margin, y: start.y + offset * letterHeight }),
    invert({ x: end.x + margin, y: end.y + offset * letterHeight }),
  ];
  const polygon = [...offsetMidline(-OUTLINE_HEIGHT / 2), ...offsetMidline(OUTLINE_HEIGHT / 2).reverse()];
  return { box: computeBoundingBox(polygon), polygon, baseline: offsetMidline(0.5) };
}

function detectOnSurface(
  { mask, darkness }: Surface,
  photographSize: Size,
  quantiles: InkQuantiles,
): { outlines: LineOutline[]; textScore: number } {
  const geometry = estimateLineGeometry(
    computeObliqueEdges(normalizeInk({ darkness: applyGaussianBlur(darkness, 1), mask }, quantiles)),
  );
  const pitch = Math.min(MAX_PITCH, geometry.pitch);
  const transform = createDeskewTransform(
    geometry.skew,
    scaleSize(sizeOf(mask), pitch / geometry.pitch),
    photographSize,
  );
  const deskewed = { mask: transform.apply(mask), darkness: transform.apply(darkness) };
  const strokeMap = computeStrokeMap(deskewed, pitch, quantiles);
  const midlines = assembleLines(findRidgeSegments(strokeMap, pitch), pitch);
  const letterHeight = estimateLetterHeight(strokeMap, midlines, pitch);
  const outlines = midlines
    .map((midline) => createOutline(midline, letterHeight, transform))
    .filter(({ box }) => box.width > 0 && box.height > 0);
  return { outlines, textScore: computeTextScore(strokeMap, deskewed.mask, pitch) };
}

/** Returns the outlines of the lines in a grayscale photograph, in reading order. */
export function detectLines(photograph: Image): LineOutline[] {
  const size = sizeOf(photograph);
  const surface = findSurface(downscaleImage(photograph, Math.min(1, Math.sqrt(WORKING_PIXELS / photograph.size))));
  const dense = detectOnSurface(surface, size, DENSE_TEXT_QUANTILES);
  // On a surface with only a few words, the quantiles for dense text take texture for ink.
  const sparse = dense.textScore < DENSE_TEXT_SCORE ? detectOnSurface(surface, size, SPARSE_TEXT_QUANTILES) : dense;
  const { outlines, textScore } = sparse.textScore > dense.textScore ? sparse : dense;
  return textScore < MIN_TEXT_SCORE ? [] : outlines;
}
