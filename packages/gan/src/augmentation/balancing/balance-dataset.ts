import { KalamosError, type JobOptions } from '@kalamos/core';
import { JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import type { Image, ImageSample } from '@kalamos/vision';
import { z } from 'zod';
import { assertSamples } from '../../datasets/labeled-images.js';
import { assertSampler, TRUNCATION_SCHEMA, type Sampler, type SamplingOptions } from '../../generator/sampler.js';
import { CURATION_OPTIONS, type CurationOptions } from './curate.js';
import { computeQuotas, TARGET_SCHEMA, type BalanceTarget } from './quotas.js';
import { synthesizeQuotas } from './synthesize.js';
import { assertEmptyDirectory, writeImageSet } from './write-image-set.js';

export interface BalanceOptions extends Omit<CurationOptions, 'training'>, SamplingOptions, JobOptions {
  /** Default `'median'`. */
  target?: BalanceTarget;
  /** The classes to augment. Default: all below the target or, for `'doubling'`, those below half the median. */
  labels?: readonly string[];
  /** A new or empty directory, to which every image and the table `labels.csv` are written. */
  folder?: string;
}

const BALANCE_OPTIONS = z.strictObject({
  ...CURATION_OPTIONS.omit({ training: true }).shape,
  ...JOB_OPTIONS,
  truncation: TRUNCATION_SCHEMA.optional(),
  target: TARGET_SCHEMA,
  labels: z.array(z.string()).optional(),
  folder: z.string().min(1).optional(),
} satisfies OptionsShape<BalanceOptions>);

/** Returns `samples`, followed by curated samples of the minority classes, marked `synthetic`. Pass a training split only. */
export async function balanceDataset<Sample extends ImageSample>(
  samples: readonly Sample[],
  generator: Sampler,
  options?: BalanceOptions,
): Promise<(Sample | ImageSample<Image>)[]> {
  const {
    folder: outputDirectory,
    target,
    labels,
    ...settings
  } = parseOptions('balanceDataset', BALANCE_OPTIONS, options);
  assertSamples('samples', samples);
  assertSampler('generator', generator);
  if (samples.length === 0) throw new KalamosError('INVALID_INPUT', 'samples is empty; expected labeled crops.');
  const quotas = computeQuotas(samples, { target, labels });
  if (outputDirectory) await assertEmptyDirectory(outputDirectory);
  const { images } = await synthesizeQuotas(generator, quotas, { ...settings, training: samples });
  const balanced = [...samples, ...images];
  if (outputDirectory) await writeImageSet(outputDirectory, balanced, settings);
  return balanced;
}
