import { KalamosError, type JobOptions } from '@kalamos/core';
import { describeType } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import type { Image } from '@kalamos/vision';
import { createLabelMatcher } from '@kalamos/vision/internal';
import { z } from 'zod';
import type { LabeledImage } from '../datasets/labeled-images.js';

export interface SampleOptions extends JobOptions {
  /** The class to sample. Optional if the generator has only one. */
  label?: string;
  /** Default 1. */
  count?: number;
  /** The ψ of the truncation trick: 0 gives the class's mean form, 1 the learned distribution, and up to 2 a wider one. */
  truncation?: number;
}

/** Any source of synthetic images by class. */
export interface Sampler {
  /** The classes, sorted. */
  readonly labels: readonly string[];
  /** Images with the aspect ratios and colors of real crops. With the same seed, a larger `count` extends the result. */
  sample(options?: SampleOptions): Promise<Image[]>;
}

export type SamplingOptions = Pick<SampleOptions, 'seed' | 'signal' | 'truncation'>;

export const TRUNCATION_SCHEMA: z.ZodNumber = z.number().min(0).max(2);

export function assertSampler(name: string, value: unknown): asserts value is Sampler {
  const { labels, sample } = (value ?? {}) as { labels?: unknown; sample?: unknown };
  if (Array.isArray(labels) && typeof sample === 'function') return;
  throw new KalamosError('INVALID_INPUT', `${name} must have labels and sample(); got ${describeType(value)}.`);
}

/** Samples of one class, marked as synthetic. Each (label, round) has an independent random stream. */
export async function sampleLabeledImages(
  sampler: Sampler,
  { label, count, round = 0 }: { label: string; count: number; round?: number },
  { seed = 0, signal, truncation }: SamplingOptions,
): Promise<LabeledImage[]> {
  const samplerLabel = createLabelMatcher(sampler.labels)(label);
  const streamSeed = createRandom(seed, 'letters', samplerLabel, round).integer(2 ** 31);
  const images = await sampler.sample({ label: samplerLabel, count, seed: streamSeed, signal, truncation });
  return images.map((image) => ({ image, label, synthetic: true }));
}
