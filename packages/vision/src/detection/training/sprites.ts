import { median } from '@kalamos/core/statistics';
import { mapPlane, sizeOf, type Image, type Plane, type Size } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../../images/intensity.js';
import { downscaleImage } from '../../images/resample.js';
import type { Material } from '../materials.js';
import { clampUnit } from './sampling.js';

/** A crop as ink coverage: 0 is the writing surface and 1 is ink. */
export interface Sprite {
  ink: Plane;
  /** The size of the crop: in pixels, or in median letter heights after `normalizeSpriteSizes`. */
  size: Size;
  classIndex: number;
}

/** Sprites are stored at about the resolution at which they are drawn, because warping does not antialias. */
const OVERSAMPLING = 1.4;

/** The width, in sprite pixels, over which ink fades toward the border. It hides seams and parts of adjacent letters. */
const FEATHER_WIDTH = 2;

export function createSprite(crop: Image, classIndex: number, { letterHeight }: Material): Sprite {
  const size = sizeOf(crop);
  const plane = downscaleImage(
    crop,
    (OVERSAMPLING * letterHeight) / Math.sqrt(size.height * Math.max(size.width, size.height)),
  );
  const counts = computeHistogram(plane);
  const [inkLevel, surfaceLevel] = [findHistogramQuantile(counts, 0.04), findHistogramQuantile(counts, 0.65)];
  const contrast = Math.max(surfaceLevel - inkLevel, 0.02);
  const { width, height } = sizeOf(plane);
  const ink = mapPlane(plane, (value, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const borderDistance = Math.min(x, y, width - 1 - x, height - 1 - y) + 0.75;
    return clampUnit((surfaceLevel - value) / contrast) * clampUnit(borderDistance / FEATHER_WIDTH);
  });
  return { ink, size, classIndex };
}

/** Expresses the sizes of one document's sprites in its median letter height. */
export function normalizeSpriteSizes(sprites: readonly Sprite[]): Sprite[] {
  const medianHeight = median(sprites.map(({ size }) => size.height));
  return sprites.map(({ size: { width, height }, ...sprite }) => {
    // Crops of one document may come from images of different resolutions.
    const relativeHeight = Math.min(2, Math.max(0.55, height / medianHeight));
    return { ...sprite, size: { width: (relativeHeight * width) / height, height: relativeHeight } };
  });
}
