import type { Image } from '../../images/image.js';

/** White noise has an autocorrelation of 0. The grainiest crops of Hell-Char have 0.3, and most have over 0.8. */
const MIN_AUTOCORRELATION = 0.2;

/** The lag-1 autocorrelation of the pixels along rows or along columns, whichever is higher. */
function computeAutocorrelation({ shape: [height, width], data }: Image): number {
  let sum = 0;
  let sumOfSquares = 0;
  let horizontal = 0;
  let vertical = 0;
  for (let y = 1; y < height; y++) {
    for (let offset = y * width + 1, end = (y + 1) * width; offset < end; offset++) {
      const value = data[offset];
      const left = value - data[offset - 1];
      const above = value - data[offset - width];
      sum += value;
      sumOfSquares += value * value;
      horizontal += left * left;
      vertical += above * above;
    }
  }
  // E[(a − b)²] = 2 · variance · (1 − correlation)
  return 1 - Math.min(horizontal, vertical) / (2 * (sumOfSquares - (sum * sum) / ((height - 1) * (width - 1))));
}

/** Returns the reason for rejecting a contiguous grayscale image as white noise, or `undefined`. It needs no model. */
export function detectWhiteNoise(image: Image): string | undefined {
  const autocorrelation = computeAutocorrelation(image);
  return autocorrelation < MIN_AUTOCORRELATION
    ? `The image is noise: adjacent pixels have a correlation of ${autocorrelation.toFixed(2)}, and writing has at least ${MIN_AUTOCORRELATION}.`
    : undefined;
}
