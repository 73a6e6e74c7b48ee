// The networks model only tiles: square images of standard brightness and contrast. They spend no capacity on exposure
// or color cast. Normalizing a crop removes its image statistics, and a sample gets those of a real crop of its class.
import type { Image } from '@kalamos/vision';
import {
  createPlane,
  mapPlane,
  resize,
  sizeOf,
  splitChannels,
  wrapImage,
  wrapPlane,
  type Plane,
} from '@kalamos/vision/images';
import { computeLuma, computeMeanAndDeviation } from '@kalamos/vision/internal';

/** Image statistics are [width / height, the means of red, green and blue, their gains]. */
export const STATISTICS_LENGTH = 7;

export const COLOR_MODES = ['tint', 'grey', 'full'] as const;
export type ColorMode = (typeof COLOR_MODES)[number];

export interface NormalizedImage {
  /** [size, size, channels] */
  tile: Float32Array;
  statistics: number[];
  /** The standard deviation of the original gray levels. */
  deviation: number;
}

/** The standard deviation of a tile, which keeps most pixels within ±1. */
const TILE_DEVIATION = 0.5;

/** `image` is in color. */
export function normalizeImage(image: Image, size: number, color: ColorMode): NormalizedImage {
  const planes = splitChannels(image).map((plane) => resize(plane, { width: size, height: size }));
  const gray = mapPlane(planes[0], (red, index) => computeLuma(red, planes[1].data[index], planes[2].data[index]));
  const { mean, deviation } = computeMeanAndDeviation(gray);
  // One gray level is added so that the quantization noise of a flat image is not amplified.
  const gain = (deviation + 1 / 255) / TILE_DEVIATION;
  const means = planes.map((plane) => (color === 'grey' ? mean : computeMeanAndDeviation(plane).mean));
  const { width, height } = sizeOf(image);
  if (color === 'full') {
    const tile = new Float32Array(3 * size ** 2).map(
      (_, index) => (planes[index % 3].data[Math.floor(index / 3)] - means[index % 3]) / gain,
    );
    return { tile, deviation, statistics: [width / height, ...means, gain, gain, gain] };
  }
  const tile = gray.data.map((value) => (value - mean) / gain);
  const dotTile = ({ data }: Plane): number => tile.reduce((sum, value, index) => sum + value * data[index], 0);
  // Each channel's least-squares slope on the tile, whose mean is zero.
  const gains = planes.map((plane) =>
    color === 'grey' || deviation < 1e-3 ? gain : (gain * dotTile(plane)) / dotTile(gray),
  );
  return { tile, deviation, statistics: [width / height, ...means, ...gains] };
}

/** The channels of a tile [size, size, channels]. A single channel shares the tile's data. */
export function splitTile(tile: Float32Array, size: number): Plane[] {
  const [channelCount, square] = [tile.length / size ** 2, { width: size, height: size }];
  if (channelCount === 1) return [wrapPlane(tile, square)];
  return [0, 1, 2].map((channel) => mapPlane(createPlane(square), (_, index) => tile[3 * index + channel]));
}

/** The inverse of `normalizeImage`, for an image whose longer side is `size`. */
export function denormalizeImage(
  tile: Float32Array,
  statistics: ArrayLike<number>,
  size: number,
  color: ColorMode,
): Image {
  const aspectRatio = statistics[0];
  const [width, height] = [aspectRatio, 1 / aspectRatio].map((ratio) =>
    Math.max(1, Math.round(size * Math.min(1, ratio))),
  );
  const planes = splitTile(tile, size).map((plane) => resize(plane, { width, height }));
  const channelCount = color === 'grey' ? 1 : 3;
  const bytes = new Uint8ClampedArray(width * height * channelCount);
  for (let channel = 0; channel < channelCount; channel++) {
    const { data } = planes[channel % planes.length];
    const mean = 255 * statistics[1 + channel];
    const gain = 255 * statistics[4 + channel];
    for (let index = 0; index < data.length; index++) bytes[index * channelCount + channel] = mean + gain * data[index];
  }
  return wrapImage(new Uint8Array(bytes.buffer), channelCount === 1 ? [height, width] : [height, width, 3]);
}
