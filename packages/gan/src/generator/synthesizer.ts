import { sliceRows, splitRows, stackRows } from '@kalamos/core/array';
import type { Arrays } from '@kalamos/core/engine';
import { range } from '@kalamos/core/internal';
import type { Network, RunNetwork } from '@kalamos/core/nn';
import { createRandom, type Random } from '@kalamos/core/random';
import type { Image } from '@kalamos/vision';
import { getNoiseSize } from '../networks/architecture.js';
import { broadcastStyles, mappingNetwork, synthesisNetwork } from '../networks/generator.js';
import { denormalizeImage } from './image-statistics.js';
import type { GeneratorConfig } from './model.js';

/** The random inputs that determine one image. */
export interface LatentSample {
  classIndex: number;
  latent: Float32Array;
  noise: Float32Array;
  statistics: Float32Array;
}

/** A sample whose class and latent have been mapped to a style w. */
interface StyleSample extends Pick<LatentSample, 'noise' | 'statistics'> {
  style: Float32Array;
}

/** The number of latents over which a class's mean style is estimated. */
const MEAN_STYLE_SAMPLE_COUNT = 256;
const MAPPING_BATCH_SIZE = 256;
/** 64 images of 32 pixels. Larger batches no longer fit the CPU cache. */
const SYNTHESIS_BATCH_PIXELS = 2 ** 16;

function sampleNormal(length: number, random: Random): Float32Array {
  const values = new Float32Array(length);
  for (let index = 0; index < length; index++) values[index] = random.normal();
  return values;
}

/** Linear interpolation: `from` at fraction 0, and `to` at 1. */
export function lerp(from: Float32Array, to: Float32Array, fraction: number): Float32Array {
  const values = new Float32Array(from.length);
  for (let index = 0; index < from.length; index++) values[index] = from[index] + (to[index] - from[index]) * fraction;
  return values;
}

/** The inputs of the mapping network. */
export function stackLatents(samples: readonly LatentSample[]): Arrays {
  return {
    latents: stackRows(samples.map(({ latent }) => latent)),
    classes: { shape: [samples.length], data: Int32Array.from(samples, ({ classIndex }) => classIndex) },
  };
}

/** The steps from a seed to an image. `run` holds the weights, which may be stored ones or those of a training run. */
export class ImageSynthesizer {
  readonly #mapping: Network;
  readonly #synthesis: Network;
  readonly #meanStyles: WeakMap<RunNetwork, Float32Array[]> = new WeakMap();

  constructor(readonly config: GeneratorConfig) {
    const { architecture } = config;
    this.#mapping = (scope, { latents, classes }) => ({
      styles: mappingNetwork(scope, architecture, latents, classes),
    });
    this.#synthesis = (scope, { styles, noise }) => ({
      tiles: synthesisNetwork(scope, architecture, broadcastStyles(architecture, styles), noise),
    });
  }

  /** The latent, noise and image statistics of sample `index`; deterministic in (seed, label, index). */
  sampleLatent(classIndex: number, seed: number, index: number): LatentSample {
    const { architecture, labels, imageStatistics } = this.config;
    const random = createRandom(seed, 'sample', labels[classIndex], index);
    const row = random.integer(imageStatistics[classIndex].shape[0]);
    return {
      classIndex,
      statistics: sliceRows(imageStatistics[classIndex], row, row + 1).data,
      latent: sampleNormal(architecture.latentSize, random),
      noise: sampleNormal(getNoiseSize(architecture), random),
    };
  }

  /** Maps latents to styles, with the truncation trick toward each class's mean: w̄ + ψ (w − w̄). */
  async mapLatents(run: RunNetwork, samples: readonly LatentSample[], truncation: number): Promise<StyleSample[]> {
    const outputs = await run(this.#mapping, stackLatents(samples), { batchSize: MAPPING_BATCH_SIZE });
    const styles = splitRows(outputs.styles) as Float32Array[];
    const meanStyles = this.#meanStyles.getOrInsert(run, []);
    for (const classIndex of truncation === 1 ? [] : new Set(samples.map(({ classIndex }) => classIndex))) {
      meanStyles[classIndex] ??= await this.#computeMeanStyle(run, classIndex);
    }
    return samples.map(({ classIndex, noise, statistics }, row) => ({
      style: truncation === 1 ? styles[row] : lerp(meanStyles[classIndex], styles[row], truncation),
      noise,
      statistics,
    }));
  }

  /** Each [size, size, channelCount]. */
  async synthesizeTiles(run: RunNetwork, samples: readonly StyleSample[]): Promise<Float32Array[]> {
    const inputs = {
      styles: stackRows(samples.map(({ style }) => style)),
      noise: stackRows(samples.map(({ noise }) => noise)),
    };
    const batchSize = SYNTHESIS_BATCH_PIXELS / this.config.architecture.size ** 2;
    return splitRows((await run(this.#synthesis, inputs, { batchSize })).tiles) as Float32Array[];
  }

  async synthesizeImages(run: RunNetwork, samples: readonly StyleSample[]): Promise<Image[]> {
    const tiles = await this.synthesizeTiles(run, samples);
    return tiles.map((tile, row) => this.denormalizeTile(tile, samples[row].statistics));
  }

  denormalizeTile(tile: Float32Array, statistics: ArrayLike<number>): Image {
    return denormalizeImage(tile, statistics, this.config.architecture.size, this.config.color);
  }

  async #computeMeanStyle(run: RunNetwork, classIndex: number): Promise<Float32Array> {
    const samples = range(MEAN_STYLE_SAMPLE_COUNT).map((index) => this.sampleLatent(classIndex, 0, index));
    const styles = (await this.mapLatents(run, samples, 1)).map(({ style }) => style);
    return styles.reduce((mean, style, index) => lerp(mean, style, 1 / (index + 1)));
  }
}
