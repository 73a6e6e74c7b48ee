import type { JobOptions } from '@kalamos/core';
import { createZeros } from '@kalamos/core/array';
import type { Arrays, EngineOption } from '@kalamos/core/engine';
import { sampleEvenly } from '@kalamos/core/internal';
import { createPredictor, type Network } from '@kalamos/core/nn';
import { isBlank } from '../../../images/tiles.js';
import { inferImages, type OutputRows } from '../../../inference/infer-images.js';
import { hashImage } from '../../image-hash.js';
import { MAX_IMAGES_PER_PAPYRUS, sampleTileFeatures, type PapyrusFeatures } from '../../out-of-domain.js';
import { groupByPapyrus, type DatedSample } from '../../samples.js';
import type { DaterInput } from '../model.js';
import { encodeTiles } from './model.js';
import { computeClassStatistics, type ClassStatistics } from './statistics.js';
import { createReframedTiles, createStyleTiles } from './tiles.js';

/** The statistics of single images serve only calibration, which needs no more than this. */
const MAX_CALIBRATION_IMAGES = 2000;
/** Keeps standardization from amplifying a feature that is nearly always zero. */
const DEVIATION_EPSILON = 1e-3;

/** A frozen compact letter network. */
export interface TileEncoder {
  classCount: number;
  weights: Arrays;
}

export interface EncodedPapyrus extends Pick<DatedSample, 'date' | 'group'> {
  statistics: ClassStatistics;
  /** Those of an evenly spaced sample of its images. */
  imageStatistics: ClassStatistics[];
  features: PapyrusFeatures;
}

/** Accumulates the standard deviation of each feature in one pass. */
class RunningDeviations {
  #count = 0;
  #sums?: Float64Array;
  #squareSums?: Float64Array;

  add(row: Float32Array): void {
    const sums = (this.#sums ??= new Float64Array(row.length));
    const squareSums = (this.#squareSums ??= new Float64Array(row.length));
    for (let index = 0; index < row.length; index++) {
      sums[index] += row[index];
      squareSums[index] += row[index] * row[index];
    }
    this.#count++;
  }

  compute(): Float64Array {
    return Float64Array.from(this.#sums ?? [], (sum, index) => {
      const variance = this.#squareSums![index] / this.#count - (sum / this.#count) ** 2;
      return Math.sqrt(Math.max(0, variance)) + DEVIATION_EPSILON;
    });
  }
}

/**
 * Runs the encoder once over every image, skipping blank images and duplicates. Returns the papyri that have an image
 * left, and the standard deviation of each feature over all tiles. Memory grows with the papyri, not the images.
 */
export async function encodePapyri(
  samples: readonly DatedSample[],
  { classCount, weights }: TileEncoder,
  { input, engine, signal, onProgress }: JobOptions & EngineOption & { input: DaterInput },
): Promise<{ papyri: EncodedPapyrus[]; deviations: Float64Array }> {
  const papyri = groupByPapyrus(samples);
  const papyrusIndices = new Map(papyri.flatMap(({ indices }, papyrus) => indices.map((index) => [index, papyrus])));
  const quota = Math.ceil(MAX_CALIBRATION_IMAGES / papyri.length);
  const calibrationIndices = new Set(
    papyri.flatMap(({ indices }) => indices.filter((_, rank) => rank % Math.ceil(indices.length / quota) === 0)),
  );
  const featureIndices = new Set(papyri.flatMap(({ indices }) => sampleEvenly(indices, MAX_IMAGES_PER_PAPYRUS)));
  const encoded: EncodedPapyrus[] = [];
  const deviations = new RunningDeviations();

  function addImage(outputs: OutputRows, tileCount: number, index: number): void {
    const [features, probabilities, evidence] = [outputs.features, outputs.probabilities, outputs.evidence].map(
      (rows) => rows.slice(0, tileCount),
    );
    const statistics = computeClassStatistics({ features, probabilities, evidence });
    const { date, group } = samples[index];
    const papyrus = (encoded[papyrusIndices.get(index)!] ??= {
      date,
      group,
      statistics: createZeros(statistics.shape),
      imageStatistics: [],
      features: { images: [], augmented: [] },
    });
    const [total, addend] = [papyrus.statistics.data, statistics.data];
    for (let offset = 0; offset < total.length; offset++) total[offset] += addend[offset];
    const isFirst = papyrus.imageStatistics.length === 0;
    if (isFirst || calibrationIndices.has(index)) papyrus.imageStatistics.push(statistics);
    if (isFirst || featureIndices.has(index)) {
      papyrus.features.images.push(sampleTileFeatures(outputs.lowLevelFeatures.slice(0, tileCount)));
      papyrus.features.augmented.push(...sampleTileFeatures(outputs.lowLevelFeatures.slice(tileCount)));
    }
    for (const row of features) deviations.add(row);
  }

  const network: Network = (scope, { images }) => encodeTiles(scope, images, classCount);
  using predictor = await createPredictor(weights, { engine });
  const seenHashes = new Set<string>();
  const images = samples.map(({ image }) => image);
  await inferImages({ predictor, network }, images, {
    signal,
    onProgress,
    prepare(image, name) {
      const hash = hashImage(image);
      if (seenHashes.has(hash) || isBlank(image)) return { planes: [], tileCount: 0 };
      seenHashes.add(hash);
      const tiles = createStyleTiles(input, image, name);
      const planes = [...tiles, ...createReframedTiles(input, image)].map(({ plane }) => plane);
      return { planes, tileCount: tiles.length };
    },
    collect({ tileCount }, outputs, index) {
      if (tileCount > 0) addImage(outputs, tileCount, index);
    },
  });
  return { papyri: encoded.filter(Boolean), deviations: deviations.compute() };
}
