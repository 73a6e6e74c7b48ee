export { fitDateCalibration, calibrationSchema, type Calibration, type CalibrationOptions } from './calibration.js';
export { combineEstimates, type CombinedEstimate, type CombineOptions } from './combine.js';
export {
  getBinEdge,
  computeDateQuantile,
  getSupport,
  createYearGrid,
  probabilityOf,
  yearGridSchema,
  type DateDistribution,
  type YearGrid,
} from './distribution.js';
export { estimateDate, type DateEstimate, type DateInterval } from './estimate.js';
export { plotDateDistributions, type DistributionPanel } from './plot-distributions.js';
export { plotDatingErrors } from './plot-errors.js';
export {
  createUndatedResult,
  getScoredYear,
  type DatedResult,
  type DateResult,
  type OptionalDateEstimate,
  type UndatedResult,
  type UndatedStatus,
} from './result.js';
export {
  computeMedianYear,
  computeMidpointError,
  scoreDates,
  type CenturyScores,
  type DateScores,
  type ScoreOptions,
} from './scores.js';
export { closeRange, createRangeTarget, type TargetOptions } from './targets.js';
