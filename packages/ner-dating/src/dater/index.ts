export type { Basis, DatedInput, DaterInput } from '../inputs/documents.js';
export { evaluateTextDater, type EvaluationOptions, type TextDaterEvaluation } from './evaluate.js';
export type { ModelSummary } from './format.js';
export { loadTextDater, type LoadOptions } from './load.js';
export { formatEstimate, plotDates, reportTextDaterEvaluation, reportTextDates } from './report.js';
export type { Attestations, PredictOptions, TextDater } from './text-dater.js';
export { trainTextDater, type TrainOptions } from './train.js';
export type { Evidence, TextDateEstimate } from './types.js';
