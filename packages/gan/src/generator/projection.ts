import type { EngineOption, JobOptions } from '@kalamos/core';
import { splitRows, stackRows } from '@kalamos/core/array';
import { gradients, tf, type Arrays, type Tensor } from '@kalamos/core/engine';
import { range, yieldToEventLoop } from '@kalamos/core/internal';
import type { Network, RunNetwork } from '@kalamos/core/nn';
import { formatFixed, formatPercent } from '@kalamos/core/report';
import type { Image, ImageInput } from '@kalamos/vision';
import { createGeneratorNetwork } from '../networks/generator.js';
import { readMaskedTarget, type MaskedTarget } from './masked-target.js';
import { computeOutOfDomainScore, createThumbnail, sampleReferences, type Thumbnail } from './out-of-domain.js';
import { stackLatents, type ImageSynthesizer, type LatentSample } from './synthesizer.js';

export interface ProjectOptions extends JobOptions {
  /** An image of the same size: white where the surface is lost, black where it remains. Default: nothing is lost. */
  mask?: ImageInput;
  /** The classes to fit. Default: all. */
  labels?: readonly string[];
  /** Gradient ascent steps. Default 20. */
  steps?: number;
}

export interface LetterFit {
  label: string;
  /** The correlation of the synthesized letter with the unmasked pixels, at most 1. It is not a probability. */
  fit: number;
  /** The whole letter, with the color and aspect ratio of the input. */
  image: Image;
}

export interface Projection {
  /** `'unfamiliar'` if the image is unlike the generator's samples; `'no-evidence'` if no ink is unmasked. */
  status: 'projected' | 'unfamiliar' | 'no-evidence';
  /** Present unless the status is `'projected'`. */
  reason?: string;
  /** The best-fitting class, or null unless the status is `'projected'`. */
  label: string | null;
  /** Best first. Empty for `'no-evidence'`. */
  letters: LetterFit[];
  /** The unmasked fraction of the image. */
  remaining: number;
}

type SearchOptions = JobOptions & { classIndices: readonly number[]; steps: number };

/** For each class, the best `START_COUNT` of `CANDIDATE_COUNT` random latents are optimized. */
const CANDIDATE_COUNT = 64;
const START_COUNT = 2;
/** The root mean square of a latent's first step. It decays linearly to zero. */
const INITIAL_STEP_SIZE = 0.3;
const BATCH_SIZE = 16;
/** Unmasked pixels with a lower standard deviation show no ink. */
const MIN_DEVIATION = 2 / 255;
const MIN_REMAINING = 0.1;

/** The weighted Pearson correlation of each row of `tiles` [batch, values] with its target. Each row of `weights` sums to 1. */
function computeCorrelation(tiles: Tensor, targets: Tensor, weights: Tensor): Tensor {
  const average = (x: Tensor): Tensor => tf.sum(tf.mul(x, weights), 1, true);
  const [a, b] = [tiles, targets].map((x) => tf.sub(x, average(x)));
  return tf.div(average(tf.mul(a, b)), tf.sqrt(tf.add(tf.mul(average(tf.square(a)), average(tf.square(b))), 1e-12)));
}

function explainMissingEvidence({ remaining, deviation }: MaskedTarget): string | undefined {
  if (remaining < MIN_REMAINING) {
    return `The mask leaves ${formatPercent(remaining)} of the image; at least ${formatPercent(MIN_REMAINING)} is needed.`;
  }
  const unmaskedDeviation = deviation / Math.sqrt(remaining);
  if (unmaskedDeviation > MIN_DEVIATION) return undefined;
  return `The unmasked pixels are blank: their standard deviation is ${formatFixed(255 * unmaskedDeviation, 1)} gray levels, and ink has more than ${255 * MIN_DEVIATION}.`;
}

/**
 * GAN inversion of a damaged letter. It optimizes latents z, not styles w: an unconstrained style can produce any
 * shape, whereas a latent keeps its class. The noise inputs are zero, so that papyrus fibers do not affect the fit.
 */
export class Projector {
  readonly #fitNetwork: Network;
  readonly #latentGradientNetwork: Network;
  #references?: Promise<Thumbnail[]>;

  constructor(
    private readonly synthesizer: ImageSynthesizer,
    private readonly run: RunNetwork,
    private readonly engineOption: EngineOption,
  ) {
    const generator = createGeneratorNetwork(synthesizer.config.architecture);
    this.#fitNetwork = (scope, inputs) => {
      const { tiles } = generator(scope, inputs);
      return {
        tiles,
        fits: computeCorrelation(tf.reshape(tiles, [tiles.shape[0], -1]), inputs.targets, inputs.weights),
      };
    };
    this.#latentGradientNetwork = (scope, inputs) => ({
      latentGradients: gradients(this.#fitNetwork(scope, inputs).fits, [inputs.latents])[0],
    });
  }

  async project(image: ImageInput, mask: ImageInput | undefined, options: SearchOptions): Promise<Projection> {
    const target = await readMaskedTarget(image, mask, this.synthesizer.config);
    const { remaining } = target;
    const noEvidenceReason = explainMissingEvidence(target);
    if (noEvidenceReason)
      return { status: 'no-evidence', reason: noEvidenceReason, label: null, letters: [], remaining };
    const [reason, letters] = [await this.#explainUnfamiliar(target), await this.#fitLetters(target, options)];
    return reason
      ? { status: 'unfamiliar', reason, label: null, letters, remaining }
      : { status: 'projected', label: letters[0].label, letters, remaining };
  }

  async #explainUnfamiliar({ tile, statistics, mask }: MaskedTarget): Promise<string | undefined> {
    const references = await (this.#references ??= sampleReferences(this.synthesizer, this.run));
    const query = createThumbnail(tile, this.synthesizer.config.architecture.size, statistics[0]);
    const { score, maxScore } = await computeOutOfDomainScore(query, mask, references, this.engineOption);
    if (score <= maxScore) return undefined;
    return `The image is unlike the generator's letters: the Mahalanobis distance of its texture is ${formatFixed(score, 1)}, and the limit is ${formatFixed(maxScore, 1)}.`;
  }

  async #fitLetters(
    target: MaskedTarget,
    { classIndices, steps, seed = 0, ...job }: SearchOptions,
  ): Promise<LetterFit[]> {
    const runOnSamples = (network: Network, samples: LatentSample[]): Promise<Arrays> => {
      const inputs = {
        ...stackLatents(samples),
        noise: stackRows(samples.map(({ noise }) => noise)),
        targets: stackRows(samples.map(() => target.tile)),
        weights: stackRows(samples.map(() => target.weights)),
      };
      return this.run(network, inputs, { batchSize: BATCH_SIZE, signal: job.signal });
    };
    const rankSamples = async (
      samples: LatentSample[],
    ): Promise<{ sample: LatentSample; fit: number; tile: Float32Array }[]> => {
      const { fits, tiles } = await runOnSamples(this.#fitNetwork, samples);
      return (splitRows(tiles) as Float32Array[])
        .map((tile, row) => ({ sample: samples[row], fit: fits.data[row], tile }))
        .sort((a, b) => b.fit - a.fit);
    };

    const samples: LatentSample[] = [];
    for (const classIndex of classIndices) {
      const candidates = range(CANDIDATE_COUNT).map((index) => this.synthesizer.sampleLatent(classIndex, seed, index));
      for (const { noise } of candidates) noise.fill(0);
      samples.push(...(await rankSamples(candidates)).slice(0, START_COUNT).map(({ sample }) => sample));
    }
    for (let step = 0; step < steps; step++) {
      const { latentGradients } = await runOnSamples(this.#latentGradientNetwork, samples);
      splitRows(latentGradients).forEach((gradient, row) => {
        const stepSize = INITIAL_STEP_SIZE * (1 - step / steps);
        const scale = (stepSize * Math.sqrt(gradient.length)) / (Math.hypot(...gradient) + 1e-12);
        samples[row].latent = samples[row].latent.map((value, index) => value + scale * gradient[index]);
      });
      await yieldToEventLoop(job, { stage: 'projecting', done: step + 1, total: steps });
    }
    const fitsByClass = Map.groupBy(await rankSamples(samples), ({ sample }) => sample.classIndex);
    return Array.from(fitsByClass, ([classIndex, [{ fit, tile }]]) => ({
      label: this.synthesizer.config.labels[classIndex],
      fit,
      image: this.synthesizer.denormalizeTile(tile, Float32Array.from(target.statistics)),
    }));
  }
}
