import type { NumericArray } from '@kalamos/core/array';
import { sizeOf, toPlane, type Box, type Image, type Plane } from './image.js';
import { computeHistogram, findHistogramQuantile } from './intensity.js';
import { resize, scaleSize, downscaleImage } from './resample.js';

/** One network input, with the box of the source image that it covers. The box may extend beyond the image. */
export interface Tile {
  plane: Plane;
  box: Box;
}

/** Stacks planes of one size as a batch `[count, height, width, 1]`. */
export function stackPlanes(planes: readonly Plane[]): NumericArray {
  const [height, width] = planes[0].shape;
  const data = new Float32Array(planes.length * width * height);
  planes.forEach((plane, index) => data.set(plane.data, index * width * height));
  return { shape: [planes.length, height, width, 1], data };
}

/** About 4 of 255 gray levels: below the contrast of any legible ink. */
const MIN_CONTRAST = 0.015;
/** Contrast is measured with the shorter side downsampled to this length, which averages out sensor noise. */
const CONTRAST_RESOLUTION = 24;

/** The fraction of the intensities that is ignored at each end, so that a speck is not taken for writing. */
const TRIMMED_FRACTION = 0.005;

/**
 * A fast sufficient test for contrast: the middle row of the downsampled image alone has more dark and light pixels than
 * are trimmed. The row is approximated from a strip of the image, hence the doubled threshold.
 */
function hasContrastInMiddleRow(image: Image, factor: number): boolean {
  const { width, height } = sizeOf(image);
  const size = scaleSize({ width, height }, factor);
  const stripHeight = Math.min(height, Math.ceil(2 / factor));
  const strip = toPlane(image.lo((height - stripHeight) >> 1, 0).hi(stripHeight, width));
  const row = resize(strip, { width: size.width, height: 1 }).data.sort();
  const trimmedCount = Math.ceil(TRIMMED_FRACTION * size.width * size.height);
  return row[row.length - 1 - trimmedCount] - row[trimmedCount] > 2 * MIN_CONTRAST;
}

/** Whether the central 99% of the intensities span too small a range for the image to contain writing. */
export function isBlank(image: Image): boolean {
  const { width, height } = sizeOf(image);
  const factor = Math.min(1, CONTRAST_RESOLUTION / Math.min(width, height));
  if (hasContrastInMiddleRow(image, factor)) return false;
  const counts = computeHistogram(downscaleImage(image, factor));
  return (
    findHistogramQuantile(counts, 1 - TRIMMED_FRACTION) - findHistogramQuantile(counts, TRIMMED_FRACTION) < MIN_CONTRAST
  );
}
