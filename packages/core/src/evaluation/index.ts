export { accuracy, scoreClasses, type ClassificationScores, type ClassScore } from './classification.js';
export { plotConfusion } from './plot-confusion.js';
export { meanAbsoluteError, meanSquaredError, rSquared } from './regression.js';
export { crossValidationFolds, holdOut, pick, type Grouping, type Split } from './splits.js';
