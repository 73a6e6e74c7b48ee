import { KalamosError } from '@kalamos/core';
import { toArray, type ArrayInput } from '@kalamos/core/array';
import { applyGaussianBlur } from '../../images/filters.js';
import { sizeOf, wrapImage, wrapPlane, type Image, type ImageInput } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../../images/intensity.js';
import { readImage } from '../../images/read-image.js';

const MAX_OPACITY = 0.7;

/** Draws a saliency map [height, width] over the grayscale image, as a heat map from red to yellow. */
export async function overlaySaliency(input: ImageInput, saliency: ArrayInput): Promise<Image> {
  const image = await readImage(input);
  const { width, height } = sizeOf(image);
  const { shape, data } = toArray(saliency, { name: 'saliency' });
  if (shape.join() !== image.shape.join()) {
    throw new KalamosError(
      'INVALID_INPUT',
      `saliency must have the image's shape [${height}, ${width}]; got [${shape.join(', ')}].`,
    );
  }
  // Gradients are noisy and heavy-tailed, so they are smoothed, and clipped at a high quantile.
  const smoothed = applyGaussianBlur(wrapPlane(data, { width, height }), height / 64);
  const saturationLevel = findHistogramQuantile(computeHistogram(smoothed), 0.995) || 1;
  const pixels = new Uint8ClampedArray(3 * width * height);
  smoothed.data.forEach((value, index) => {
    const heat = Math.min(1, value / saturationLevel);
    const opacity = MAX_OPACITY * heat ** 2;
    const gray = (1 - opacity) * image.data[index];
    pixels[3 * index] = gray + opacity * 255;
    pixels[3 * index + 1] = gray + opacity * 255 * Math.max(0, 2.5 * heat - 1.6);
    pixels[3 * index + 2] = gray;
  });
  return wrapImage(new Uint8Array(pixels.buffer), [height, width, 3]);
}
