import type { DateInterval, DateRange } from '@kalamos/core';
import { argmax } from '@kalamos/core/array';
import { axisToYear } from '@kalamos/core/dates';
import { getBinEdge } from '@kalamos/core/estimates';
import type { ImageDaterName } from '../dater.js';
import { getRawEstimate, type ImageDateEstimate } from '../estimate.js';
import { getCentury } from '../samples.js';

/** A model's output for an image or a papyrus, whether or not its dater abstained. */
export interface DatingPrediction {
  year: number;
  /** The most probable class of a classifier, or the century of `year`. 2 is 101–200 CE and −1 is 100–1 BCE. */
  century: number;
  /** The baselines have no interval and no status. */
  interval?: DateInterval;
  status?: ImageDateEstimate['status'];
}

export interface DatingCase extends DatingPrediction {
  /** The true date. */
  date: DateRange;
  group: string;
  /** The trivial baseline: the median year of the training papyri. */
  guess: number;
}

/** The predictions on one split. They are plain JSON, so splits can run separately and be scored together. */
export interface HeldOutDates {
  images: DatingCase[];
  papyri: DatingCase[];
}

export type DatingPredictions = Record<keyof HeldOutDates, DatingPrediction[]>;

export function toPrediction(estimate: ImageDateEstimate, model: ImageDaterName): DatingPrediction {
  const { year, interval, distribution } = getRawEstimate(estimate);
  // Each bin of a classifier is a century.
  const modalYear = axisToYear(getBinEdge(distribution, argmax(distribution.probabilities) + 0.5));
  return {
    year,
    century: getCentury(model.includes('classifier') ? modalYear : year),
    interval,
    status: estimate.status,
  };
}
