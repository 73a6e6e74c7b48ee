import type { JobOptions } from '@kalamos/core';
import type { EngineOption } from '@kalamos/core/engine';
import { holdOut, pick } from '@kalamos/core/evaluation';
import { JOB_OPTIONS, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { CHECKPOINT_OPTION, type CheckpointOptions, type FitOptions } from '@kalamos/core/training';
import { z } from 'zod';
import { filterRealSamples, type ImageSample } from '../datasets/sample.js';
import { assertSamples } from './validation.js';

/** The options of every network that trains on image samples. Each model has its own defaults. */
export interface NetworkTrainingOptions extends JobOptions, EngineOption {
  epochs?: number;
  batchSize?: number;
  /** The validation samples, or the fraction of the samples to hold out in whole groups. */
  validation?: number | readonly ImageSample[];
  /** The file that the run is saved to, and resumes from if it exists. */
  checkpoint?: CheckpointOptions;
}

export const NETWORK_TRAINING_OPTIONS = {
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  ...CHECKPOINT_OPTION,
  epochs: z.int().positive().optional(),
  batchSize: z.int().positive().optional(),
  validation: z
    .custom<number | readonly ImageSample[]>(
      (value) => Array.isArray(value) || (typeof value === 'number' && value >= 0 && value < 1),
      'expected a fraction in [0, 1) or an array of samples',
    )
    .optional(),
} satisfies OptionsShape<NetworkTrainingOptions>;

/** Splits off the validation samples. Synthetic samples are never held out. */
export function splitForValidation<Sample extends ImageSample>(
  samples: readonly Sample[],
  validation: number | readonly Sample[],
  seed?: number,
): { training: readonly Sample[]; heldOut: readonly Sample[] } {
  if (validation === 0) return { training: samples, heldOut: [] };
  if (typeof validation !== 'number') {
    assertSamples('validation', validation);
    return { training: samples, heldOut: filterRealSamples(validation) };
  }
  const real = filterRealSamples(samples);
  const groups = real.map(({ group }) => group);
  const { train, test } = holdOut(groups, { fraction: validation, seed });
  return {
    training: [...pick(real, train), ...samples.filter(({ synthetic }) => synthetic)],
    heldOut: pick(real, test),
  };
}

/** Overrides a model's `defaults` with the user's `options`. */
export function resolveFitOptions(defaults: FitOptions, options: NetworkTrainingOptions): FitOptions {
  const { epochs = defaults.epochs, batchSize = defaults.batchSize } = options;
  const { seed, signal, onProgress, engine, checkpoint } = options;
  return { ...defaults, epochs, batchSize, seed, signal, onProgress, engine, checkpoint };
}
