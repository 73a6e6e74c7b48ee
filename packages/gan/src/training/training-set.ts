import { KalamosError, type JobOptions } from '@kalamos/core';
import { stackRows, type DenseMatrix } from '@kalamos/core/array';
import type { Arrays } from '@kalamos/core/engine';
import { pick } from '@kalamos/core/evaluation';
import { assertWithinLimit, groupIndices } from '@kalamos/core/internal';
import { createRandom, type Random } from '@kalamos/core/random';
import type { Image, ImageSample } from '@kalamos/vision';
import { wrapImage } from '@kalamos/vision/images';
import { loadImageDataset, describeImage, type ImageDataset } from '@kalamos/vision/internal';
import { assertSamples, getImages } from '../datasets/labeled-images.js';
import { normalizeImage, type ColorMode } from '../generator/image-statistics.js';
import type { Architecture } from '../networks/architecture.js';

/** The normalized training images. */
export interface TrainingSet {
  labels: string[];
  /** The indices of each class's images. */
  indicesByClass: number[][];
  /** Quantized tiles: signed bytes, in units of 1 / QUANTIZATION_SCALE. */
  tiles: ImageDataset;
  imageStatistics: Float32Array[];
}

/** One byte then covers −3.2 to 3.2, which is over six standard deviations of a tile on each side. */
const QUANTIZATION_SCALE = 40;
const MIN_IMAGE_COUNT = 8;
const MAX_BYTES = 2 ** 31;
const MAX_STORED_STATISTICS = 256;
/** The class of a dataset without labels. */
const DEFAULT_LABEL = 'image';

export async function loadTrainingSet(
  samples: readonly ImageSample[],
  { size, channelCount, color }: Pick<Architecture, 'size' | 'channelCount'> & { color: ColorMode },
  job: Omit<JobOptions, 'seed'>,
): Promise<TrainingSet> {
  assertSamples('samples', samples);
  if (samples.length < MIN_IMAGE_COUNT) {
    throw new KalamosError(
      'INVALID_INPUT',
      `samples has ${samples.length} images; a generator needs at least ${MIN_IMAGE_COUNT}.`,
    );
  }
  assertWithinLimit(
    'images',
    samples.length,
    Math.floor(MAX_BYTES / (size * size * channelCount)),
    'Use fewer, or a smaller size.',
  );
  const unlabeledIndex = samples.findIndex(({ label }) => !label);
  if (unlabeledIndex >= 0 && samples.some(({ label }) => label)) {
    const name = describeImage(samples[unlabeledIndex].image, unlabeledIndex);
    throw new KalamosError('INVALID_INPUT', `${name} has no label, but other images do; label all images or none.`);
  }
  const indicesByLabel = groupIndices(samples.map(({ label }) => label || DEFAULT_LABEL));
  const labels = [...indicesByLabel.keys()].sort();

  const imageStatistics: Float32Array[] = [];
  const prepare = (image: Image): Image => {
    const { tile, statistics } = normalizeImage(image, size, color);
    imageStatistics.push(Float32Array.from(statistics));
    const quantized = tile.map((value) => Math.max(-127, Math.min(127, Math.round(value * QUANTIZATION_SCALE))));
    return wrapImage(new Uint8Array(quantized), channelCount === 1 ? [size, size] : [size, size, channelCount]);
  };
  const tiles = await loadImageDataset(getImages(samples), { ...job, color: true, prepare });
  if (samples.every((_, index) => !tiles.get(index).data.some(Boolean))) {
    throw new KalamosError('INVALID_INPUT', `All ${samples.length} images are blank.`);
  }
  return { labels, indicesByClass: labels.map((label) => indicesByLabel.get(label)!), tiles, imageStatistics };
}

export function getTile({ tiles }: TrainingSet, index: number): Float32Array {
  const { buffer, byteOffset, length } = tiles.get(index).data;
  const [quantized, tile] = [new Int8Array(buffer, byteOffset, length), new Float32Array(length)];
  for (let offset = 0; offset < length; offset++) tile[offset] = quantized[offset] / QUANTIZATION_SCALE;
  return tile;
}

/** The indices of a fixed random subset of a class's images. */
export function sampleClassIndices({ indicesByClass }: TrainingSet, classIndex: number, maxCount: number): number[] {
  const indices = indicesByClass[classIndex];
  return pick(indices, createRandom(0, 'members', classIndex).permutation(indices.length).subarray(0, maxCount));
}

/** For each class, the image statistics that a generator stores. */
export function sampleImageStatistics(set: TrainingSet): DenseMatrix[] {
  return set.labels.map((_, classIndex) =>
    stackRows(pick(set.imageStatistics, sampleClassIndices(set, classIndex, MAX_STORED_STATISTICS))),
  );
}

/**
 * Random `images` and their `classes`; rows i and i + batchSize / 2 have the same class. Square-root sampling: a class's
 * probability is proportional to the root of its size, so that rare classes are learned too.
 */
export function sampleBatch(
  set: TrainingSet,
  { size, channelCount }: Architecture,
  batchSize: number,
  random: Random,
): Arrays {
  let totalWeight = 0;
  const cumulativeWeights = set.indicesByClass.map(({ length }) => (totalWeight += Math.sqrt(length)));
  const classes = new Int32Array(batchSize);
  const tiles: Float32Array[] = [];
  for (let row = 0; row < batchSize; row++) {
    const point = random.uniform() * totalWeight;
    classes[row] =
      row < batchSize / 2 ? cumulativeWeights.findIndex((weight) => point < weight) : classes[row - batchSize / 2];
    const indices = set.indicesByClass[classes[row]];
    tiles.push(getTile(set, indices[random.integer(indices.length)]));
  }
  return {
    images: stackRows(tiles, { rowShape: [size, size, channelCount] }),
    classes: { shape: [batchSize], data: classes },
  };
}
