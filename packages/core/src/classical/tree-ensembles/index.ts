export type { TreeEnsemble } from './ensemble.js';
export { isBoosting } from './job.js';
export { areNestedForests, predictNestedForests, type FoldData } from './nested-forests.js';
export { createEnsemblePredictor } from './predict.js';
export { ENSEMBLE_SCHEMA } from './schema.js';
export { trainEnsemble } from './train.js';
