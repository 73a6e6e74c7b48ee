export { computeMahalanobisDistance, fitMahalanobis, whitenSample, type MahalanobisModel } from './mahalanobis.js';
export {
  fitOutOfDomainThreshold,
  isOutOfDomain,
  outOfDomainThresholdSchema,
  type OutOfDomainThreshold,
} from './threshold.js';
