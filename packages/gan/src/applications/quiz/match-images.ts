import { pick } from '@kalamos/core/evaluation';
import type { Image } from '@kalamos/vision';
import { mapPlane, mergeChannels, resizeImage, sizeOf, splitChannels } from '@kalamos/vision/images';
import { computeMeanAndDeviation } from '@kalamos/vision/internal';

/**
 * Replaces each channel by its least-squares regression on the gray level. A generator with `color: 'tint'` has no other
 * colors, so chroma noise would identify the real crops.
 */
function reduceToOneTint(image: Image): Image {
  const channels = splitChannels(image);
  if (channels.length === 1) return image;
  const [red, green, blue] = channels.map(({ data }) => data);
  const gray = mapPlane(channels[0], (_, index) => (red[index] + green[index] + blue[index]) / 3);
  const { mean, deviation } = computeMeanAndDeviation(gray);
  return mergeChannels(
    channels.map((channel) => {
      const channelMean = computeMeanAndDeviation(channel).mean;
      const products = mapPlane(channel, (value, index) => (value - channelMean) * (gray.data[index] - mean));
      const slope = computeMeanAndDeviation(products).mean / (deviation ** 2 + 1e-9);
      return mapPlane(gray, (value) => channelMean + slope * (value - mean));
    }),
  );
}

function argsortByAspectRatio(images: readonly Image[]): number[] {
  const ratios = images.map(({ shape }) => shape[1] / shape[0]);
  return [...images.keys()].sort((a, b) => ratios[a] - ratios[b]);
}

/**
 * Removes the cues of size, sharpness and color from equally many real and synthetic images. Each real crop is resized
 * to the sample of the same rank in aspect ratio, so both sets have identical sizes.
 */
export function matchImageStatistics(
  real: readonly Image[],
  synthetic: readonly Image[],
): { real: Image[]; synthetic: Image[] } {
  const sizes = pick(synthetic, argsortByAspectRatio(synthetic)).map(sizeOf);
  const resized = [...real];
  argsortByAspectRatio(real).forEach((index, rank) => {
    // A sample is synthesized as a square and then resized, which blurs it. The crop takes the same two steps.
    const side = Math.max(sizes[rank].width, sizes[rank].height);
    resized[index] = resizeImage(resizeImage(real[index], { width: side, height: side }), sizes[rank]);
  });
  return { real: resized.map(reduceToOneTint), synthetic: synthetic.map(reduceToOneTint) };
}
