import { axisToYear, type DateRange } from '../dates/years.js';
import { UNCALIBRATED, type Calibration } from './calibration.js';
import { applyTemperature, computeDateQuantile, getSupport, type DateDistribution } from './distribution.js';

/** A prediction interval, which contains the true date with probability `level`. */
export interface DateInterval extends DateRange {
  level: number;
}

export interface DateEstimate {
  /** The median of the distribution, which minimizes the expected absolute error. */
  year: number;
  interval: DateInterval;
  distribution: DateDistribution;
}

/** The median and the central interval of a model's distribution, after applying `calibration`. */
export function estimateDate(raw: DateDistribution, calibration: Calibration = UNCALIBRATED): DateEstimate {
  const { temperature, tail, level } = calibration;
  const distribution = applyTemperature(raw, temperature);
  const lastYear = getSupport(distribution).to;
  const getYear = (quantile: number): number =>
    Math.min(lastYear, axisToYear(computeDateQuantile(distribution, quantile)));
  return { year: getYear(0.5), interval: { from: getYear(tail), to: getYear(1 - tail), level }, distribution };
}
