// Detects images that are unlike a generator's samples. The correlation with the nearest sample cannot: the outline of
// a whole papyrus correlates with some omicron as well as a real letter does.
import type { EngineOption } from '@kalamos/core';
import { stackRows } from '@kalamos/core/array';
import { range } from '@kalamos/core/internal';
import { computeColumnMoments } from '@kalamos/core/linalg';
import type { RunNetwork } from '@kalamos/core/nn';
import { computeMahalanobisDistance, fitMahalanobis, fitOutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { createRandom } from '@kalamos/core/random';
import { mapPlane, resize, type Plane } from '@kalamos/vision/images';
import { splitTile } from './image-statistics.js';
import type { ImageSynthesizer } from './synthesizer.js';

/** A tile at the detector's resolution. */
export interface Thumbnail {
  /** [SIZE, SIZE] gray levels. */
  pixels: Float32Array;
  aspectRatio: number;
}

const SIZE = 32;
/** The distances in pixels at which the variogram is measured. */
const LAGS = [1, 2, 4, 8];
/** Half of the samples fit the Gaussian, and half its threshold. */
const REFERENCE_COUNT = 1024;
const FALSE_REJECTION_RATE = 0.01;
/** Real crops have heavier tails than samples do. Chosen on the training crops of the bundled generator. */
const THRESHOLD_MARGIN = 1.25;
const EPSILON = 1e-6;
/** The standard deviation added to log aspect ratios, which are constant in a dataset of square crops. */
const ASPECT_RATIO_JITTER = 0.1;

export function createThumbnail(tile: Float32Array, size: number, aspectRatio: number): Thumbnail {
  const channels = splitTile(tile, size);
  const gray = mapPlane(channels[0], (_, index) => channels.reduce((sum, { data }) => sum + data[index], 0));
  return { pixels: resize(gray, { width: SIZE, height: SIZE }).data, aspectRatio };
}

/** Samples of all classes at the default truncation. They stand in for the training crops, which a model does not hold. */
export async function sampleReferences(synthesizer: ImageSynthesizer, run: RunNetwork): Promise<Thumbnail[]> {
  const { architecture, truncation } = synthesizer.config;
  const { classCount, size } = architecture;
  const samples = range(REFERENCE_COUNT).map((index) => synthesizer.sampleLatent(index % classCount, 0, index));
  const styled = await synthesizer.mapLatents(run, samples, Math.max(1, truncation));
  const tiles = await synthesizer.synthesizeTiles(run, styled);
  const random = createRandom(0, 'aspect ratios');
  return tiles.map((tile, index) =>
    createThumbnail(tile, size, samples[index].statistics[0] * Math.exp(ASPECT_RATIO_JITTER * random.normal())),
  );
}

/**
 * Texture features of the unmasked pixels, invariant to brightness and contrast: the log aspect ratio, the skewness and
 * log kurtosis of the gray levels, and their roughness. That is the root of the variogram at each lag, and at lag 1 also
 * the power mean of order ½ of the differences, which is low for the flat background of a drawing.
 */
function computeTextureFeatures({ pixels, aspectRatio }: Thumbnail, isObserved: Uint8Array): number[] {
  let [count, total] = [0, 0];
  for (let index = 0; index < pixels.length; index++) {
    count += isObserved[index];
    total += isObserved[index] * pixels[index];
  }
  let [second, third, fourth] = [EPSILON, 0, EPSILON];
  for (let index = 0; index < pixels.length; index++) {
    const centered = isObserved[index] ? pixels[index] - total / count : 0;
    const square = centered * centered;
    second += square / count;
    third += (square * centered) / count;
    fourth += (square * square) / count;
  }

  const computeRoughness = (lag: number, order: 0.5 | 2): number => {
    let [pairCount, sum] = [EPSILON, EPSILON];
    const addPair = (first: number, other: number): void => {
      if (!isObserved[first] || !isObserved[other]) return;
      const difference = Math.abs(pixels[first] - pixels[other]);
      sum += order === 2 ? difference * difference : Math.sqrt(difference);
      pairCount++;
    };
    for (let line = 0; line < SIZE; line++) {
      for (let offset = 0; offset + lag < SIZE; offset++) {
        addPair(line * SIZE + offset, line * SIZE + offset + lag);
        addPair(offset * SIZE + line, (offset + lag) * SIZE + line);
      }
    }
    return (sum / pairCount) ** (1 / order) / Math.sqrt(second);
  };
  return [
    Math.log(aspectRatio),
    third / second ** 1.5,
    Math.log(fourth / second ** 2),
    ...LAGS.map((lag) => computeRoughness(lag, 2)),
    computeRoughness(1, 0.5),
  ];
}

/**
 * The Mahalanobis distance of the texture of `query` from that of `references`, and its limit. `mask` is 1 where the
 * query is lost. The references are masked alike, so the limit holds for any mask.
 */
export async function computeOutOfDomainScore(
  query: Thumbnail,
  mask: Plane,
  references: readonly Thumbnail[],
  { engine }: EngineOption,
): Promise<{ score: number; maxScore: number }> {
  const isObserved = Uint8Array.from(resize(mask, { width: SIZE, height: SIZE }).data, (lost) => Number(lost < 0.1));
  const features = [query, ...references].map((thumbnail) => computeTextureFeatures(thumbnail, isObserved));
  // The covariance is shrunk toward a multiple of the identity, so the features need one scale.
  const { variances } = computeColumnMoments(stackRows(features.slice(1)));
  const [queryRow, ...rows] = features.map((row) =>
    row.map((value, column) => value / Math.sqrt(variances[column] + EPSILON)),
  );
  const gaussian = await fitMahalanobis(stackRows(rows.slice(0, rows.length / 2)), { engine });
  const heldOutScores = rows.slice(rows.length / 2).map((row) => computeMahalanobisDistance(gaussian, row));
  return {
    score: computeMahalanobisDistance(gaussian, queryRow),
    maxScore: THRESHOLD_MARGIN * fitOutOfDomainThreshold(heldOutScores, FALSE_REJECTION_RATE).maxScore,
  };
}
