export type { LetterClassifier } from './classifier.js';
export { scoreLetterClassifier, type LetterScores } from './evaluate.js';
export { loadLetterClassifier, type LoadLetterOptions } from './load.js';
export type { LetterNetwork, LetterNetworkOutputs } from './models/network.js';
export type { LetterModelName } from './models/presets.js';
export type { LetterPrediction } from './predict.js';
export { repeatLetterRuns, type RepeatedRuns, type RepeatOptions } from './repeated-runs.js';
export { renderLetterReport } from './report.js';
export { trainLetterClassifier, type LetterTrainingOptions } from './train.js';
