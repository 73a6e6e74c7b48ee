import type { JobOptions } from '@kalamos/core';
import type { EngineOption } from '@kalamos/core/engine';
import { JOB_OPTIONS, pickJobOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import {
  adam,
  CHECKPOINT_OPTION,
  oneCycle,
  type CheckpointOptions,
  type FitOptions,
  type OptimizerChoice,
} from '@kalamos/core/training';
import { z } from 'zod';

export const NETWORK_MODELS = ['disentangled', 'paper'] as const;
export type NetworkModelName = (typeof NETWORK_MODELS)[number];

/** The weight λ of each loss. `true` is 1; `false` or 0 omits the loss and its network. */
export interface LossWeights<Weight = number> {
  reconstruction: Weight;
  scribe: Weight;
  sign: Weight;
}

export interface HandNetworkOptions extends JobOptions, EngineOption {
  /** The number of channels at full resolution. Default 4, and 64 for `'paper'`. */
  width?: number;
  /** In each epoch a glyph appears in one of its 27 variants. Default: about 12,000 glyphs; 270 for `'paper'`. */
  epochs?: number;
  /** Default 25. */
  batchSize?: number;
  /** Default: all three, each with the weight 1. */
  losses?: Partial<LossWeights<number | boolean>>;
  /** The file that the run is saved to, and resumed from if it exists. */
  checkpoint?: CheckpointOptions;
}

const LOSS_WEIGHT = z.union([z.boolean(), z.number().nonnegative()], 'expected a boolean or a number ≥ 0').optional();

export const HAND_NETWORK_OPTIONS = {
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  ...CHECKPOINT_OPTION,
  width: z.int().min(1).max(128).optional(),
  epochs: z.int().positive().optional(),
  batchSize: z.int().positive().optional(),
  losses: z
    .strictObject({ reconstruction: LOSS_WEIGHT, scribe: LOSS_WEIGHT, sign: LOSS_WEIGHT })
    .refine(
      ({ reconstruction = 1, scribe = 1 }) => Number(reconstruction) + Number(scribe) > 0,
      'expected a reconstruction or scribe loss, because no other trains the hand embeddings',
    )
    .optional(),
} satisfies OptionsShape<HandNetworkOptions>;

export interface TrainingConfig {
  width: number;
  losses: LossWeights;
  /** Whether the decoder's target is the augmented image, as in the paper. That blurs it over the nine shifts. */
  hasAugmentedTargets: boolean;
  /** Negative pairs per image and discriminator. They share one encoder pass, so more cost little. */
  negativeCount: number;
  /** The standard deviation of the initial embeddings. */
  embeddingDeviation: number;
  fitOptions: FitOptions;
}

/** The default number of epochs shows about this many glyphs, within the bounds below. */
const GLYPH_BUDGET = 12_000;
const MIN_EPOCHS = 3;
const MAX_EPOCHS = 30;
/** The paper gives no training length. This is ten passes over all 27 variants. */
const PAPER_EPOCHS = 270;
/** The peak learning rates of `'disentangled'`, by a segment of the weight's name. `judge` is a discriminator's MLP. */
const LEARNING_RATES = { table: 5e-2, decoder: 5e-3, encoder: 2e-3, judge: 5e-4 };

export function createTrainingConfig(
  model: NetworkModelName,
  glyphCount: number,
  options: HandNetworkOptions,
): TrainingConfig {
  const { width, epochs, batchSize = 25, engine, checkpoint } = options;
  const { reconstruction = 1, scribe = 1, sign = 1 } = options.losses ?? {};
  const losses = { reconstruction: Number(reconstruction), scribe: Number(scribe), sign: Number(sign) };
  const runOptions = { ...pickJobOptions(options), batchSize, engine, checkpoint };
  if (model === 'paper') {
    return {
      width: width ?? 64,
      losses,
      hasAugmentedTargets: true,
      negativeCount: 1,
      embeddingDeviation: 1,
      fitOptions: { ...runOptions, epochs: epochs ?? PAPER_EPOCHS, optimizer: adam({ learningRate: 1e-4 }) },
    };
  }
  const optimizers = Object.entries(LEARNING_RATES).map(([segment, learningRate]) => ({
    segment,
    optimizer: adam({ learningRate }),
  }));
  const chooseOptimizer: OptimizerChoice = ({ name }) =>
    optimizers.find(({ segment }) => name.split('/').includes(segment))?.optimizer;
  return {
    width: width ?? 4,
    losses,
    hasAugmentedTargets: false,
    negativeCount: 8,
    // In a short run, embeddings need a small initial scale and a high learning rate, or the initial noise dominates.
    embeddingDeviation: 0.2,
    fitOptions: {
      ...runOptions,
      epochs: epochs ?? Math.min(MAX_EPOCHS, Math.max(MIN_EPOCHS, Math.round(GLYPH_BUDGET / glyphCount))),
      optimizer: chooseOptimizer,
      schedule: oneCycle({ warmUp: 0.1 }),
    },
  };
}
