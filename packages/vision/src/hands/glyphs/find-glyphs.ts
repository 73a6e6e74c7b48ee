import { median, sum } from '@kalamos/core/statistics';
import { dilate, applyOpening } from '../../images/filters.js';
import { mapPlane, sizeOf, type Box, type ImageInput, type Plane } from '../../images/image.js';
import { readImage } from '../../images/read-image.js';
import { cutLetters, type LetterCrop } from '../../layout/cut-letters.js';
import { findComponents, getBoxLength, mergeBoxes, segmentInk } from './ink.js';

export interface FoundGlyph extends Pick<LetterCrop, 'box' | 'image'> {
  /** 0-based, from the top. */
  line: number;
}

/** Larger drawings are searched at this size. The crops have the drawing's full resolution. */
const MAX_SEARCH_SIDE = 2400;

// Lengths, as multiples of the sign height.
const MIN_RULE_LENGTH = 2;
const MIN_STROKE_LENGTH = 0.12;
const MAX_STROKE_LENGTH = 2.5;
const MIN_GLYPH_LENGTH = 0.35;
const MAX_GLYPH_LENGTH = 1.7;
const MAX_HORIZONTAL_GAP = 0.08;
const MAX_VERTICAL_GAP = 0.22;
const MAX_LINE_OFFSET = 0.6;
const CROP_MARGIN = 0.04;

/**
 * Segments a line drawing of a tablet into glyphs, in reading order. It ignores the outline, ruled lines, stipple and
 * word dividers. Touching signs are returned as one glyph, and a sign with a wide gap as two.
 */
export async function findGlyphs(drawing: ImageInput): Promise<FoundGlyph[]> {
  const image = await readImage(drawing);
  const mask = segmentInk(image, MAX_SEARCH_SIDE)?.mask;
  if (!mask) return [];
  const signHeight = estimateSignHeight(mask);
  const strokes = findComponents(removeRuledLines(mask, signHeight)).boxes.filter(
    (box) => getBoxLength(box) >= MIN_STROKE_LENGTH * signHeight && getBoxLength(box) <= MAX_STROKE_LENGTH * signHeight,
  );
  const glyphBoxes = mergeStrokes(strokes, signHeight).filter(
    (box) => getBoxLength(box) >= MIN_GLYPH_LENGTH * signHeight,
  );
  const lines = groupIntoLines(glyphBoxes);

  const { width, height } = sizeOf(mask);
  const scale = sizeOf(image).width / width;
  const margin = Math.ceil(CROP_MARGIN * signHeight);
  const cropBoxes = lines.flat().map((box) => {
    const [x, y] = [box.x, box.y].map((start) => Math.round(scale * Math.max(0, start - margin)));
    const right = Math.round(scale * Math.min(width, box.x + box.width + margin));
    const bottom = Math.round(scale * Math.min(height, box.y + box.height + margin));
    return { box: { x, y, width: right - x, height: bottom - y } };
  });
  const lineIndices = lines.flatMap((boxes, line) => boxes.map(() => line));
  const crops = await cutLetters(image, cropBoxes);
  return crops.map(({ box, image }, index) => ({ box, image, line: lineIndices[index] }));
}

/** The median height of the components, weighted by its square so that stipple has no influence. */
function estimateSignHeight(mask: Plane): number {
  const { boxes } = findComponents(mask);
  const isOutline = ({ width, height }: Box): boolean => width > 0.6 * sizeOf(mask).width || width > 4 * height;
  const innerBoxes = boxes.filter((box) => !isOutline(box));
  const heights = (innerBoxes.length > 0 ? innerBoxes : boxes).map(({ height }) => height).sort((a, b) => a - b);
  // Clipping at the third largest height prevents one long crack from outweighing the signs.
  const maxHeight = heights[Math.max(0, heights.length - 3)];
  const weights = heights.map((height) => Math.min(height, maxHeight) ** 2);
  let remaining = sum(weights) / 2;
  return heights[weights.findIndex((weight) => (remaining -= weight) <= 0)];
}

/** Removes long horizontal and vertical runs by morphological opening. Dilation first allows a pixel of jitter. */
function removeRuledLines(mask: Plane, signHeight: number): Plane {
  const radius = Math.round((MIN_RULE_LENGTH * signHeight) / 2);
  const horizontal = applyOpening(dilate(mask, 0, 1), radius, 0).data;
  const vertical = applyOpening(dilate(mask, 1, 0), 0, radius).data;
  return mapPlane(mask, (ink, index) => (horizontal[index] + vertical[index] > 0 ? 0 : ink));
}

/** Merges adjacent strokes in a left-to-right sweep, as long as the result has the size of one sign. */
function mergeStrokes(strokes: readonly Box[], signHeight: number): Box[] {
  const canMerge = (a: Box, b: Box): boolean => {
    const union = mergeBoxes(a, b);
    return (
      union.width - a.width - b.width < MAX_HORIZONTAL_GAP * signHeight &&
      union.height - a.height - b.height < MAX_VERTICAL_GAP * signHeight &&
      getBoxLength(union) < MAX_GLYPH_LENGTH * signHeight
    );
  };
  const finished: Box[] = [];
  let active: Box[] = [];
  for (let box of strokes.toSorted((a, b) => a.x - b.x)) {
    const minX = box.x - 2 * MAX_GLYPH_LENGTH * signHeight;
    finished.push(...active.filter(({ x }) => x < minX));
    active = active.filter(({ x }) => x >= minX);
    for (let index; (index = active.findIndex((other) => canMerge(box, other))) >= 0;) {
      box = mergeBoxes(box, active.splice(index, 1)[0]);
    }
    active.push(box);
  }
  return [...finished, ...active];
}

/** From left to right, appends each box to the line whose last box is vertically nearest, so that lines may slope. */
function groupIntoLines(boxes: readonly Box[]): Box[][] {
  const getCenterY = ({ y, height }: Box): number => y + height / 2;
  const lines: Box[][] = [];
  for (const box of boxes.toSorted((a, b) => a.x - b.x)) {
    const offsets = lines.map((line) => {
      const last = line.at(-1)!;
      return Math.abs(getCenterY(last) - getCenterY(box)) / Math.max(last.height, box.height);
    });
    const minOffset = Math.min(...offsets);
    if (minOffset < MAX_LINE_OFFSET) lines[offsets.indexOf(minOffset)].push(box);
    else lines.push([box]);
  }
  return lines.sort((a, b) => median(a.map(getCenterY)) - median(b.map(getCenterY)));
}
