import { z } from 'zod';
import { parseOptions, type OptionsShape } from '../internal/index.js';
/** The progress of a run. A schedule is a pure function of it, and so has no state to checkpoint. */
export interface SchedulePosition {
  /** Counted from 0. */
  step: number;
  totalSteps: number;
  /** One for each finished epoch: the validation loss or, without validation, the training loss. */
  losses: readonly number[];
}

export interface Schedule {
  settings: Record<string, number | string>;
  /** The multiplier of the optimizer's learning rate. */
  factor(position: SchedulePosition): number;
}

export interface OneCycleOptions {
  /** The fraction of the steps spent warming up. Default 0.3. */
  warmUp?: number;
  /** The first factor. Default 1/25. */
  start?: number;
  /** The last factor. Default 1/250,000. */
  end?: number;
}

const ONE_CYCLE_OPTIONS = z.strictObject({
  warmUp: z.number().min(0).max(1).default(0.3),
  start: z
    .number()
    .nonnegative()
    .default(1 / 25),
  end: z
    .number()
    .nonnegative()
    .default(1 / 250_000),
} satisfies OptionsShape<OneCycleOptions>);

/** Warms up to the peak learning rate and anneals to near zero, along two half cosines (Smith and Topin 2019). */
export function oneCycle(options?: OneCycleOptions): Schedule {
  const { warmUp, start, end } = parseOptions('oneCycle', ONE_CYCLE_OPTIONS, options);
  const interpolateCosine = (from: number, to: number, fraction: number): number =>
    to + ((from - to) * (1 + Math.cos(Math.PI * fraction))) / 2;
  return {
    settings: { name: 'one-cycle', warmUp, start, end },
    factor({ step, totalSteps }) {
      const peak = Math.max(warmUp * totalSteps - 1, 0);
      if (step < peak) return interpolateCosine(start, 1, step / peak);
      return step === peak ? 1 : interpolateCosine(1, end, (step - peak) / (totalSteps - 1 - peak));
    },
  };
}

export interface PlateauOptions {
  /** The number of consecutive epochs without improvement after which the next lowers the rate. Default 10. */
  patience?: number;
  /** The multiplier of each reduction. Default 0.1. */
  factor?: number;
  /** The lowest factor. Default 0. */
  floor?: number;
}

const PLATEAU_OPTIONS = z.strictObject({
  patience: z.int().nonnegative().default(10),
  factor: z.number().positive().max(1).default(0.1),
  floor: z.number().nonnegative().default(0),
} satisfies OptionsShape<PlateauOptions>);

/** Lowers the learning rate whenever the loss stops improving. */
export function reduceOnPlateau(options?: PlateauOptions): Schedule {
  const { patience, factor, floor } = parseOptions('reduceOnPlateau', PLATEAU_OPTIONS, options);
  return {
    settings: { name: 'plateau', patience, factor, floor },
    factor({ losses }) {
      let [current, best, badEpochCount] = [1, Infinity, 0];
      for (const loss of losses) {
        [best, badEpochCount] = loss < best ? [loss, 0] : [best, badEpochCount + 1];
        if (badEpochCount > patience) [current, badEpochCount] = [Math.max(current * factor, floor), 0];
      }
      return current;
    },
  };
}
