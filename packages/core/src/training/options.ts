import { z } from 'zod';
import { ENGINE_OPTION, type EngineOption } from '../engine/engine.js';
import { createFunctionSchema, JOB_OPTIONS, type JobOptions, type OptionsShape } from '../internal/index.js';
import type { Optimizer } from './optimizers.js';
import type { Schedule } from './schedules.js';
import type { OptimizerChoice } from './step.js';

export interface CheckpointOptions {
  /** The checkpoint file. If it exists, the run resumes from it. */
  path: string;
  /** Default 60. It is also written at the end, and when the signal aborts the run. */
  everySeconds?: number;
}

export interface FitOptions extends JobOptions, EngineOption {
  epochs: number;
  /** Default 32. */
  batchSize?: number;
  /** Default `adam()`. */
  optimizer?: OptimizerChoice;
  /** Default: a constant learning rate. */
  schedule?: Schedule;
  /** The maximum global norm of the gradients. Default: no clipping. */
  clipNorm?: number;
  /** Gradient accumulation: the number of batches that are averaged for one update. Default 1. */
  accumulate?: number;
  /** The decay, such as 0.999, of a moving average of the weights, which is then validated and returned. Default: none. */
  averaging?: number;
  /** Early stopping: the number of consecutive epochs without a lower loss that ends the run. Default: none. */
  patience?: number;
  checkpoint?: CheckpointOptions;
}

export const CHECKPOINT_OPTION = {
  checkpoint: z
    .strictObject({
      path: z.string(),
      everySeconds: z.number().nonnegative().or(z.literal(Infinity)).optional(),
    } satisfies OptionsShape<CheckpointOptions>)
    .optional(),
};

const hasSettings = (value: unknown): boolean => value instanceof Object && 'settings' in value;

export const FIT_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  ...CHECKPOINT_OPTION,
  epochs: z.int().positive(),
  batchSize: z.int().positive().default(32),
  optimizer: z
    .union(
      [z.custom<Optimizer>(hasSettings), createFunctionSchema<Exclude<OptimizerChoice, Optimizer>>()],
      'expected an optimizer, such as adam(), or a function that returns one',
    )
    .optional(),
  schedule: z.custom<Schedule>(hasSettings, 'expected a schedule, such as oneCycle()').optional(),
  clipNorm: z.number().positive().optional(),
  accumulate: z.int().positive().default(1),
  averaging: z.number().min(0).max(1).optional(),
  patience: z.int().positive().optional(),
} satisfies OptionsShape<FitOptions>);
