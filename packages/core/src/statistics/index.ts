export { bootstrapInterval, pairedBootstrapInterval, type BootstrapOptions } from './bootstrap.js';
export {
  correlation,
  mean,
  median,
  quantile,
  computeRanks,
  standardDeviation,
  sum,
  variance,
  type Numbers,
} from './descriptive.js';
export { studentTInverseSurvival, studentTSurvival } from './distributions.js';
export type { ConfidenceInterval, IntervalOptions } from './interval.js';
export { computeProportionInterval } from './proportion.js';
export {
  computeCohensD,
  applyHolmCorrection,
  runSpearmanTest,
  runTTest,
  type SpearmanTest,
  type TTest,
} from './significance.js';
export { cosineDistance, dot, euclideanDistance, computeMeanVector, squaredDistance } from './vectors.js';
