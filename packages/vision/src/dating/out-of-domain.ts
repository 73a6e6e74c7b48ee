import { stackRows, type DenseMatrix } from '@kalamos/core/array';
import type { Arrays, EngineOption } from '@kalamos/core/engine';
import { createScheduler, sampleEvenly } from '@kalamos/core/internal';
import { dotFloat64 } from '@kalamos/core/linalg';
import {
  fitMahalanobis,
  fitOutOfDomainThreshold,
  outOfDomainThresholdSchema,
  whitenSample,
  type MahalanobisModel,
  type OutOfDomainThreshold,
} from '@kalamos/core/out-of-domain';
import { mean, computeMeanVector, median, sum } from '@kalamos/core/statistics';
import { z } from 'zod';

/** The low-level features of some tiles of one image. */
type ImageFeatures = Float32Array[];

export interface PapyrusFeatures {
  images: ImageFeatures[];
  /** Those of augmented tiles. They widen the Gaussian in directions that must not count as unfamiliar. */
  augmented: Float32Array[];
}

/** The limits of the out-of-domain score. */
export interface DaterDomainLimits {
  image: OutOfDomainThreshold;
  papyrus: OutOfDomainThreshold;
  /** The median number of images in a training papyrus. */
  medianImageCount: number;
  /** The number of distinct images that a date needs. */
  minImageCount: number;
}

export const domainLimitsSchema: z.ZodType<DaterDomainLimits> = z.object({
  image: outOfDomainThresholdSchema,
  papyrus: outOfDomainThresholdSchema,
  medianImageCount: z.int().positive(),
  minImageCount: z.int().positive(),
});

/** The first and second moments of an image's whitened features. */
export interface FeatureMoments {
  tileCount: number;
  meanVector: Float64Array;
  meanSquaredNorm: number;
}

const MAX_TILES_PER_IMAGE = 12;
/** Limits the memory that the features of a training set take. */
export const MAX_IMAGES_PER_PAPYRUS = 128;
const MAX_COVARIANCE_SAMPLES = 8000;
const FOLD_COUNT = 5;
const FALSE_REJECTION_RATE = 0.05;
/** With fewer letters the detector cannot tell an unfamiliar hand from sampling noise. */
const MIN_LETTER_COUNT = 10;

/** Copies the rows, so that they do not keep their batch in memory. */
export function sampleTileFeatures(rows: readonly Float32Array[]): ImageFeatures {
  return sampleEvenly(rows, MAX_TILES_PER_IMAGE).map((row) => row.slice());
}

export function computeFeatureMoments(gaussian: MahalanobisModel, features: ImageFeatures): FeatureMoments {
  const whitened = features.map((row) => whitenSample(gaussian, row));
  return {
    tileCount: whitened.length,
    meanVector: computeMeanVector(whitened),
    meanSquaredNorm: mean(whitened.map((row) => dotFloat64(row, row))),
  };
}

/**
 * The out-of-domain score of n tiles: the weighted geometric mean ((d + r / (2√n)) · r⁴)^⅕, where d is the Mahalanobis
 * distance of the mean tile and r the root mean square of the tiles' distances. d detects a consistent difference of
 * hand, and r unusual tiles, whose deviations cancel in the mean. Adding half a standard error to d makes a small sample
 * harder to accept.
 */
export function computeOutOfDomainScore(images: readonly FeatureMoments[]): number {
  const center = computeMeanVector(images.map((moments) => moments.meanVector));
  const meanSquaredNorm = mean(images.map((moments) => moments.meanSquaredNorm));
  const standardError = Math.sqrt(meanSquaredNorm / sum(images.map(({ tileCount }) => tileCount)));
  return ((Math.sqrt(dotFloat64(center, center)) + standardError / 2) * meanSquaredNorm ** 2) ** (1 / 5);
}

function getMinImageCount(input: 'lines' | 'letters', medianImageCount: number): number {
  return input === 'letters' ? Math.min(MIN_LETTER_COUNT, Math.ceil(medianImageCount / 2)) : 1;
}

/** Fits a Gaussian to the tiles of `papyri`, and thresholds to their scores under cross-validation by papyrus. */
export async function fitDomainDetector(
  papyri: readonly PapyrusFeatures[],
  { input, engine, signal }: EngineOption & { input: 'lines' | 'letters'; signal?: AbortSignal },
): Promise<{ gaussian: MahalanobisModel; limits: DaterDomainLimits }> {
  function fitGaussian(subset: readonly PapyrusFeatures[]): Promise<MahalanobisModel> {
    const rows = subset.flatMap(({ images, augmented }) => [...images.flat(), ...augmented]);
    return fitMahalanobis(stackRows(sampleEvenly(rows, MAX_COVARIANCE_SAMPLES)), { engine, signal });
  }
  const medianImageCount = Math.round(median(papyri.map(({ images }) => images.length)));
  const minImageCount = getMinImageCount(input, medianImageCount);
  const scheduler = createScheduler({ signal });
  const imageScores: number[] = [];
  const papyrusScores: number[] = [];
  for (let fold = 0; fold < FOLD_COUNT; fold++) {
    const gaussian = await fitGaussian(papyri.filter((_, index) => index % FOLD_COUNT !== fold));
    for (const { images } of papyri.filter((_, index) => index % FOLD_COUNT === fold)) {
      if (scheduler.shouldYield()) await scheduler.yield();
      const moments = images.map((features) => computeFeatureMoments(gaussian, features));
      imageScores.push(...moments.map((image) => computeOutOfDomainScore([image])));
      if (images.length >= minImageCount) papyrusScores.push(computeOutOfDomainScore(moments));
    }
  }
  return {
    gaussian: await fitGaussian(papyri),
    limits: {
      image: fitOutOfDomainThreshold(imageScores, FALSE_REJECTION_RATE),
      papyrus: fitOutOfDomainThreshold(papyrusScores, FALSE_REJECTION_RATE),
      medianImageCount,
      minImageCount,
    },
  };
}

/** The tensors of a model file. */
export function joinTensors(weights: Arrays, gaussian?: MahalanobisModel): Arrays {
  if (!gaussian) return weights;
  return { ...weights, 'outOfDomain/mean': gaussian.mean, 'outOfDomain/whitening': gaussian.whitening };
}

/** The inverse of `joinTensors`. */
export function splitTensors(tensors: Arrays): { weights: Arrays; gaussian?: MahalanobisModel } {
  const { 'outOfDomain/mean': means, 'outOfDomain/whitening': whitening, ...weights } = tensors;
  return { weights, gaussian: means && { mean: means as DenseMatrix, whitening: whitening as DenseMatrix } };
}
