import type { JobOptions } from '@kalamos/core';
import { createZeros, type DenseMatrix } from '@kalamos/core/array';
import { findNearestNeighbors, type ProductContext } from '@kalamos/core/linalg';
import { median } from '@kalamos/core/statistics';
import type { Image, ImageInput } from '@kalamos/vision';
import { resize, toPlane } from '@kalamos/vision/images';
import { forEachImage, computeMeanAndDeviation } from '@kalamos/vision/internal';

/** Returns whether each row of pixel features is a near duplicate of a training image. */
export type CopyDetector = (features: DenseMatrix) => Promise<boolean[]>;

/** Coarse enough that neither papyrus fibers nor a shift of one pixel hide a copy. */
const THUMBNAIL_SIZE = 16;
/** Correlations of 0.98 and 0.875. The bounds apply to classes with few, repeated or very diverse images. */
const [MIN_RADIUS, MAX_RADIUS] = [0.2, 0.5];

/**
 * Each image as a row of gray pixels with mean 0 and norm 1, invariant to size, tint and exposure. Two rows with
 * correlation r are at distance √(2 − 2r).
 */
export async function computePixelFeatures(
  images: readonly ImageInput[],
  { signal }: JobOptions,
): Promise<DenseMatrix> {
  const features = createZeros([images.length, THUMBNAIL_SIZE ** 2]);
  const writeRow = (image: Image, index: number): void => {
    const plane = resize(toPlane(image), { width: THUMBNAIL_SIZE, height: THUMBNAIL_SIZE });
    const { mean, deviation } = computeMeanAndDeviation(plane);
    const row = plane.data.map((value) => (value - mean) / (deviation + 1e-4) / THUMBNAIL_SIZE);
    features.data.set(row, index * row.length);
  };
  await forEachImage(images, writeRow, { signal });
  return features;
}

/** A copy is nearer to a row of `training` than half the median nearest-neighbor distance within `training`. */
export async function createCopyDetector(training: DenseMatrix, context: ProductContext): Promise<CopyDetector> {
  const [trainingCount] = training.shape;
  let medianDistance = 0;
  if (trainingCount > 1) {
    // Column 0 is each row itself.
    const { distances } = await findNearestNeighbors(training, training, 2, context);
    medianDistance = median(distances.data.filter((_, offset) => offset % 2 === 1));
  }
  const radius = Math.min(MAX_RADIUS, Math.max(MIN_RADIUS, medianDistance / 2));
  return async (features) => {
    if (trainingCount === 0) return new Array<boolean>(features.shape[0]).fill(false);
    const { distances } = await findNearestNeighbors(features, training, 1, context);
    return Array.from(distances.data, (distance) => distance < radius);
  };
}
