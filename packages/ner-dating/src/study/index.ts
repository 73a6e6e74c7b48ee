export type { NamesStudyOptions } from './options.js';
export { plotNamesStudy, type NamesStudyPlots } from './plots.js';
export { reportNamesStudy } from './report.js';
export { runNamesStudy } from './study.js';
export type { ExplainedPrediction, ModelScore, NamesStudy, StudyModel } from './types.js';
