import { parseOptions } from '@kalamos/core/internal';
import { sum } from '@kalamos/core/statistics';
import { z } from 'zod';
import { applyGaussianBlur } from '../../images/filters.js';
import { mapPlane, sizeOf, toImage, toPlane, type Image, type ImageInput, type Plane } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile, binarizeOtsu } from '../../images/intensity.js';
import { readImage } from '../../images/read-image.js';
import { cropCenter } from '../../images/resample.js';

const SHADING_OPTIONS = z.strictObject({ pen: z.enum(['even', 'original']).default('even') });

/** Thins a binary mask to a skeleton one pixel wide, preserving its topology (Zhang and Suen 1984). */
function skeletonize(mask: Plane): Plane {
  const size = sizeOf(mask);
  const width = size.width + 2;
  const padded = cropCenter(mask, { width, height: size.height + 2 }, 0);
  const { data } = padded;
  // Clockwise from north.
  const neighborOffsets = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1];
  let foreground = [...data.keys()].filter((index) => data[index] > 0);
  for (let pass = 0, unchangedPasses = 0; unchangedPasses < 2; pass++) {
    const removable = foreground.filter((index) => {
      const neighbors = neighborOffsets.map((offset) => data[index + offset]);
      const [north, , east, , south, , west] = neighbors;
      const neighborCount = sum(neighbors);
      const transitionCount = neighbors.filter((value, position) => value < neighbors[(position + 1) % 8]).length;
      const isInterior = pass % 2 === 0 ? east * south * (north + west) : north * west * (east + south);
      return neighborCount >= 2 && neighborCount <= 6 && transitionCount === 1 && !isInterior;
    });
    for (const index of removable) data[index] = 0;
    foreground = foreground.filter((index) => data[index] > 0);
    unchangedPasses = removable.length > 0 ? 0 : unchangedPasses + 1;
  }
  return cropCenter(padded, size, 0);
}

/** Redraws the skeleton of an ink mask with a round pen of the mean stroke width. */
function equalizeStrokeWidth(ink: Plane): Plane {
  const skeleton = skeletonize(ink);
  const strokeWidth = sum(ink.data) / Math.max(1, sum(skeleton.data));
  const sigma = Math.max(0.5, strokeWidth / 2);
  // The value of a blurred line at one sigma from its center.
  const threshold = Math.exp(-0.5) / (sigma * Math.sqrt(2 * Math.PI));
  return mapPlane(applyGaussianBlur(skeleton, sigma), (value) => Number(value > threshold));
}

/**
 * Traces a line or letter automatically: ink of one tone on a uniform background. With `pen: 'even'` (default) all
 * strokes get the mean stroke width; with `'original'` they keep their own.
 */
export async function removeShading(input: ImageInput, options?: { pen?: 'even' | 'original' }): Promise<Image> {
  const { pen } = parseOptions('removeShading', SHADING_OPTIONS, options);
  const plane = toPlane(await readImage(input));
  const background = findHistogramQuantile(computeHistogram(plane), 0.6);
  // Bright holes would pull the threshold away from the ink.
  const clipped = mapPlane(applyGaussianBlur(plane, sizeOf(plane).height / 64), (value) => Math.min(value, background));
  const ink = mapPlane(binarizeOtsu(clipped), (value) => 1 - value);
  const inkIntensity = findHistogramQuantile(computeHistogram(plane, ink), 0.3);
  const strokes = pen === 'even' ? equalizeStrokeWidth(ink) : ink;
  return toImage(
    mapPlane(applyGaussianBlur(strokes, 0.5), (coverage) => background + coverage * (inkIntensity - background)),
  );
}
