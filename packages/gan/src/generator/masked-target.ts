import { KalamosError } from '@kalamos/core';
import { sum } from '@kalamos/core/statistics';
import { readImage, type ImageInput } from '@kalamos/vision';
import { createPlane, mapPlane, resize, sizeOf, toPlane, wrapImage, type Plane } from '@kalamos/vision/images';
import { normalizeImage, type NormalizedImage } from './image-statistics.js';
import type { GeneratorConfig } from './model.js';

/** A damaged letter, normalized like a training image. */
export interface MaskedTarget extends NormalizedImage {
  /** At the image's size: 1 where the surface is lost, and 0 elsewhere. */
  mask: Plane;
  /** The weight of each value of `tile`. They sum to 1. */
  weights: Float32Array;
  /** The unmasked fraction of the image. */
  remaining: number;
}

export async function readMaskedTarget(
  input: ImageInput,
  maskInput: ImageInput | undefined,
  { architecture: { size, channelCount }, color }: GeneratorConfig,
): Promise<MaskedTarget> {
  const image = await readImage(input, { color: true });
  const { width, height } = sizeOf(image);
  const mask =
    maskInput === undefined
      ? createPlane({ width, height })
      : mapPlane(toPlane(await readImage(maskInput)), Math.round);
  if (mask.shape[0] !== height || mask.shape[1] !== width) {
    const message = `mask is ${mask.shape[1]} × ${mask.shape[0]} pixels; expected the image's ${width} × ${height}.`;
    throw new KalamosError('INVALID_INPUT', message);
  }

  // Masked pixels are set to the mean of the others, so that they affect neither the tile nor its statistics.
  const observedCount = mask.data.length - sum(mask.data);
  const filled = image.data.slice();
  for (let channel = 0; channel < 3; channel++) {
    const total = mask.data.reduce((partial, isLost, pixel) => partial + (1 - isLost) * filled[3 * pixel + channel], 0);
    mask.data.forEach((isLost, pixel) => {
      if (isLost) filled[3 * pixel + channel] = Math.round(total / observedCount);
    });
  }
  const normalized = normalizeImage(wrapImage(filled, [height, width, 3]), size, color);
  const tileMask = resize(mask, { width: size, height: size }).data;
  const weights = normalized.tile.map((_, index) => 1 - tileMask[Math.floor(index / channelCount)]);
  const totalWeight = sum(weights);
  return {
    ...normalized,
    mask,
    weights: weights.map((weight) => weight / totalWeight),
    remaining: observedCount / mask.data.length,
  };
}
