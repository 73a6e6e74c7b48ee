import { z } from 'zod';
import { isArrayLike } from '../array/index.js';
import type { OptionsShape } from '../internal/index.js';

/** A point estimate with its confidence interval. */
export interface ConfidenceInterval {
  value: number;
  from: number;
  to: number;
  level: number;
}

export interface IntervalOptions {
  /** One label per item. Items with the same label, such as the lines of one papyrus, are not independent. */
  groups?: ArrayLike<string | number>;
  /** The confidence level. Default 0.95. */
  level?: number;
}

export const INTERVAL_OPTIONS = {
  groups: z.custom<ArrayLike<string | number>>(isArrayLike, 'expected an array').optional(),
  level: z.number().gt(0).lt(1).default(0.95),
} satisfies OptionsShape<IntervalOptions>;
