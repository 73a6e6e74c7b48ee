import { dilate } from '../../images/filters.js';
import { createPlane, mapPlane, sizeOf, toPlane, type Box, type Image, type Plane } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile, binarizeOtsu } from '../../images/intensity.js';
import { labelConnectedComponents } from '../../images/connected-components.js';
import { downscaleImage, cropWithPadding } from '../../images/resample.js';

/** Larger crops are downscaled to this side first. No tile is larger than 64 pixels. */
const MAX_CROP_SIDE = 192;
/** The minimum difference between ink and background, in gray levels from 0 to 1. Scanner noise stays below it. */
const MIN_CONTRAST = 0.08;
/** A crop whose longest connected component has fewer pixels along its longer side is blank. */
const MIN_GLYPH_LENGTH = 4;

interface InkSegmentation {
  /** 1 on the strokes, by Otsu's threshold. */
  mask: Plane;
  /** From 0 on the background to 1 inside the strokes, with antialiased edges. */
  coverage: Plane;
}

/** Separates the strokes from the background, whichever is darker. Returns `undefined` for a blank image. */
export function segmentInk(image: Image, maxSide: number): InkSegmentation | undefined {
  const { width, height } = sizeOf(image);
  const scale = maxSide / Math.max(width, height);
  const input = scale < 1 ? downscaleImage(image, scale) : toPlane(image);
  // Rounding to 256 levels makes an image and its negative give identical results.
  const isNegative = !hasLightBackground(binarizeOtsu(input));
  const gray = mapPlane(input, (level) => Math.round(255 * (isNegative ? 1 - level : level)) / 255);
  const backgroundMask = binarizeOtsu(gray);
  const mask = mapPlane(backgroundMask, (value) => 1 - value);
  if (!mask.data.includes(1)) return undefined;
  const [backgroundLevel, inkLevel] = [backgroundMask, mask].map((weights) =>
    findHistogramQuantile(computeHistogram(gray, weights), 0.5),
  );
  const contrast = backgroundLevel - inkLevel;
  if (contrast < MIN_CONTRAST) return undefined;
  return { mask, coverage: mapPlane(gray, (level) => Math.min(1, Math.max(0, (backgroundLevel - level) / contrast))) };
}

/** The background is the majority class of a binary image, with the border weighted as much as the whole area. */
function hasLightBackground({ shape: [height, width], data }: Plane): boolean {
  let areaSum = 0;
  let borderSum = 0;
  for (let index = 0; index < data.length; index++) areaSum += data[index];
  for (let x = 0; x < width; x++) borderSum += data[x] + data[(height - 1) * width + x];
  for (let y = 0; y < height; y++) borderSum += data[y * width] + data[(y + 1) * width - 1];
  return areaSum / data.length + borderSum / (2 * (width + height)) >= 1;
}

/** Labels the connected components of a mask. `boxes[i]` bounds the pixels with the label i + 1. */
export function findComponents(mask: Plane): { labels: Int32Array; boxes: Box[] } {
  const { width } = sizeOf(mask);
  const { labels, count } = labelConnectedComponents(mask);
  const boxes = new Array<Box>(count);
  for (let index = 0; index < labels.length; index++) {
    if (labels[index] === 0) continue;
    const x = index % width;
    const y = Math.floor(index / width);
    const box = (boxes[labels[index] - 1] ??= { x, y, width: 1, height: 1 });
    const right = Math.max(box.x + box.width, x + 1);
    box.x = Math.min(box.x, x);
    box.width = right - box.x;
    box.height = y + 1 - box.y;
  }
  return { labels, boxes };
}

export function mergeBoxes(first: Box, second: Box): Box {
  const [x, y] = [Math.min(first.x, second.x), Math.min(first.y, second.y)];
  const right = Math.max(first.x + first.width, second.x + second.width);
  const bottom = Math.max(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}

export function getBoxLength({ width, height }: Box): number {
  return Math.max(width, height);
}

/**
 * Returns the ink coverage of one glyph, cropped to its bounding box, or `undefined` for a blank crop. It removes ruled
 * lines and stipple, which marks damage in drawings: components shorter than `minComponentFraction` of the longest.
 */
export function extractGlyphInk(image: Image, minComponentFraction: number): Plane | undefined {
  const ink = segmentInk(image, MAX_CROP_SIDE);
  if (!ink) return undefined;
  const crop = sizeOf(ink.mask);
  const { labels, boxes } = findComponents(ink.mask);
  // In a crop without any margin, a full-width bar belongs to the sign.
  const bounds = boxes.reduce(mergeBoxes);
  const hasMargin = bounds.width < crop.width || bounds.height < crop.height;
  const isRuledLine = (box: Box): boolean => hasMargin && box.width >= crop.width - 2 && box.height < crop.height / 4;
  const lengths = boxes.map((box) => (isRuledLine(box) ? 0 : getBoxLength(box)));
  const maxLength = lengths.reduce((max, length) => Math.max(max, length));
  if (maxLength < MIN_GLYPH_LENGTH) return undefined;

  const isStroke = lengths.map((length) => length >= minComponentFraction * maxLength);
  const strokeMask = createPlane(crop);
  for (let index = 0; index < labels.length; index++) {
    strokeMask.data[index] = Number(labels[index] > 0 && isStroke[labels[index] - 1]);
  }
  // Dilation retains the antialiased edges, which lie outside the thresholded mask.
  const support = dilate(strokeMask, 1).data;
  const coverage = mapPlane(ink.coverage, (value, index) => value * support[index]);
  const { x, y, width, height } = boxes.filter((_, index) => isStroke[index]).reduce(mergeBoxes);
  return cropWithPadding(coverage, x - 1, y - 1, { width: width + 2, height: height + 2 }, 0);
}
