export { traceOfRootProduct } from './algebra/root-trace.js';
export { loadClassifier, trainClassifier, type Classification, type Classifier } from './classifier.js';
export { gridSearch, listSettings, type Grid, type GridSearchOptions, type GridSearchResult } from './grid-search.js';
export {
  selectRows,
  sparseMatrix,
  type DenseMatrix,
  type Matrix,
  type MatrixInput,
  type SparseMatrix,
} from './matrix.js';
export type { TrainingOptions } from './options.js';
export { loadRegressor, trainRegressor, type Regressor } from './regressor.js';
export type { ClassifierSettings, RegressorSettings } from './settings.js';
export type { Transform } from './preprocessing/format.js';
export { loadTransform } from './preprocessing/load.js';
export { fitScaler, type Scaler } from './preprocessing/scaler.js';
export { fitSvd, type Svd, type SvdOptions } from './preprocessing/svd.js';
export { fitVarianceFilter, type VarianceFilter } from './preprocessing/variance-filter.js';
export { fitConditionalLogit, type Choice, type ConditionalLogitOptions } from './linear/conditional-logit.js';
export { fitKernelRidge, type KernelRidge, type KernelRidgeOptions } from './linear/kernel-ridge.js';
export { computeLogits, fitLogisticRegression, type LogisticModel, type LogisticOptions } from './linear/logistic.js';
