import { z } from 'zod';
import { isArrayLike } from '../array/index.js';
import { ENGINE_OPTION, type EngineOption } from '../engine/engine.js';
import { JOB_OPTIONS, parseOptions, type JobOptions, type OptionsShape } from '../internal/index.js';

/** Where a model computes. `engine` runs large dense matrix products. */
export interface ComputeOptions extends EngineOption {
  /**
   * Threads that grow and evaluate trees, and that project sparse rows. Default: all cores, or fewer for a small job.
   * Results do not depend on it.
   */
  threads?: number;
}

/** The options of training, beside the model's own settings. */
export interface TrainingOptions extends JobOptions, ComputeOptions {
  /** Each row's group. Cross-validation keeps the rows of a group in one fold. */
  groups?: ArrayLike<string | number | undefined>;
}

export const COMPUTE_OPTIONS = {
  ...ENGINE_OPTION,
  threads: z.int().min(1).max(256).optional(),
} satisfies OptionsShape<ComputeOptions>;

export const LOAD_OPTIONS = z.strictObject(COMPUTE_OPTIONS);

export const TRAINING_OPTIONS = {
  ...JOB_OPTIONS,
  ...COMPUTE_OPTIONS,
  groups: z.custom<TrainingOptions['groups']>(isArrayLike, 'expected an array').optional(),
} satisfies OptionsShape<TrainingOptions>;

const TRAINING_OPTIONS_WITH_SETTINGS = z.looseObject(TRAINING_OPTIONS);

/** Validates the training options, and separates them from the remaining keys, which are the model's settings. */
export function splitOptions(caller: string, options: unknown): [TrainingOptions, Record<string, unknown>] {
  const parsed = parseOptions(caller, TRAINING_OPTIONS_WITH_SETTINGS, options);
  const { seed, signal, onProgress, engine, threads, groups, ...settings } = parsed;
  return [{ seed, signal, onProgress, engine, threads, groups }, settings];
}
