import type { OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { COLOR_MODES, type ColorMode } from '../generator/image-statistics.js';
import { TRUNCATION_SCHEMA } from '../generator/sampler.js';
import { IMAGE_SIZES, type Architecture } from '../networks/architecture.js';
import type { TrainingConfig, TrainingSchedule } from './config.js';
import { MODEL_NAMES, PRESETS, type GeneratorModelName } from './presets.js';

/** A setting without a stated default takes that of `model`. */
export interface GeneratorSettings {
  /** `'compact'` (the default), or the `'stylegan2'` of Swindall et al. */
  model?: GeneratorModelName;
  /** The longer side of a sample, in pixels. Default 32. */
  size?: (typeof IMAGE_SIZES)[number];
  /** `'tint'` learns one channel and colors it like a real crop; `'grey'` leaves it gray; `'full'` learns three. */
  color?: ColorMode;
  /** The length of the run: the number of real images that the discriminator sees, with repeats. Default 100,000. */
  imagesShown?: number;
  /** The number of images between two validations. Default 10,000. */
  reviewEvery?: number;
  /** An even number, because the minibatch standard deviation is taken over pairs. */
  batchSize?: number;
  /** Gradient accumulation: the batches for each update. Default 1. */
  accumulate?: number;
  learningRate?: number;
  /** Whether each network has an attention layer. */
  attention?: boolean;
  /** The probability of each augmentation, or `'adaptive'`. */
  augmentation?: number | 'adaptive';
  /** The probability that a training sample mixes two styles. */
  styleMixing?: number;
  /** The weight of the R1 penalty; 0 disables it. */
  r1Weight?: number;
  /** The weight of the path length penalty; 0 disables it. */
  pathLengthWeight?: number;
  /** The default of the generator's `sample`. It has no effect on training. */
  truncation?: number;
}

interface ResolvedSettings {
  architecture: Omit<Architecture, 'classCount'>;
  config: TrainingConfig;
  schedule: TrainingSchedule;
  color: ColorMode;
  truncation: number;
}

const probability = z.number().min(0).max(1);

export const GENERATOR_SETTINGS = z.strictObject({
  model: z.enum(MODEL_NAMES).default('compact'),
  size: z.literal(IMAGE_SIZES).default(32),
  color: z.enum(COLOR_MODES).optional(),
  imagesShown: z.int().positive().default(100_000),
  reviewEvery: z.int().positive().default(10_000),
  batchSize: z.int().positive().multipleOf(2, 'expected an even number').optional(),
  accumulate: z.int().positive().default(1),
  learningRate: z.number().nonnegative().optional(),
  attention: z.boolean().optional(),
  augmentation: z.union([probability, z.literal('adaptive')], "expected a probability or 'adaptive'").optional(),
  styleMixing: probability.optional(),
  r1Weight: z.number().nonnegative().optional(),
  pathLengthWeight: z.number().nonnegative().optional(),
  truncation: TRUNCATION_SCHEMA.optional(),
} satisfies OptionsShape<GeneratorSettings>);

/** Applies the settings to the preset of their model. */
export function resolveSettings(settings: z.output<typeof GENERATOR_SETTINGS>): ResolvedSettings {
  const preset = PRESETS[settings.model];
  const { size, color = preset.color, attention = preset.attention, truncation = preset.truncation } = settings;
  const defaults = preset.training;
  return {
    architecture: {
      ...preset.getLayerSizes(size),
      size,
      channelCount: color === 'full' ? 3 : 1,
      attentionHeads: attention ? preset.attentionHeads : 0,
    },
    config: {
      ...defaults,
      batchSize: settings.batchSize ?? defaults.batchSize,
      learningRate: settings.learningRate ?? defaults.learningRate,
      augmentationProbability: settings.augmentation ?? defaults.augmentationProbability,
      styleMixingProbability: settings.styleMixing ?? defaults.styleMixingProbability,
      r1: { ...defaults.r1, weight: settings.r1Weight ?? defaults.r1.weight },
      pathLength: { ...defaults.pathLength, weight: settings.pathLengthWeight ?? defaults.pathLength.weight },
    },
    schedule: {
      imageCount: settings.imagesShown,
      validationInterval: settings.reviewEvery,
      accumulationSteps: settings.accumulate,
    },
    color,
    truncation,
  };
}
