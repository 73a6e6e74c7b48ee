export { KalamosError } from '@kalamos/core';
export { contactSheet, type ContactSheetOptions } from '@kalamos/vision/images';

export { loadGenerator, type InterpolateOptions, type LetterGenerator, type SampleId } from './generator/generator.js';
export type { GeneratorTraining } from './generator/model.js';
export type { LetterFit, Projection, ProjectOptions } from './generator/projection.js';
export type { SampleOptions, Sampler } from './generator/sampler.js';
export type { Architecture } from './networks/architecture.js';
export type { GeneratorSettings } from './training/settings.js';
export { trainGenerator, type GeneratorTrainingOptions } from './training/train.js';

export type { ComparisonOptions, Features } from './metrics/features.js';
export { frechetDistance } from './metrics/frechet-distance.js';
export { kernelDistance } from './metrics/kernel-distance.js';
export { measureGenerator, type GeneratorQuality, type MeasureOptions } from './metrics/measure-generator.js';
export { nearestNeighbours, type Neighbour } from './metrics/neighbors.js';
export { precisionRecall, type PrecisionRecall } from './metrics/precision-recall.js';
export { renderQualityReport } from './metrics/report.js';

export { balanceDataset, type BalanceOptions } from './augmentation/balancing/balance-dataset.js';
export { curateSamples, type Curation, type CurationOptions } from './augmentation/balancing/curate.js';
export type { BalanceTarget } from './augmentation/balancing/quotas.js';
export type { Arm, StudyOptions } from './augmentation/study/design.js';
export type { AugmentationFold } from './augmentation/study/fold.js';
export { poolAugmentationFolds, type AugmentationStudy, type StudyMetrics } from './augmentation/study/pool.js';
export { plotAugmentationGains, renderAugmentationReport } from './augmentation/study/report.js';
export { runAugmentationFold, studyAugmentation } from './augmentation/study/study-augmentation.js';

export { estimateGap, type GapEstimate } from './applications/gap/estimate-gap.js';
export { createQuiz, type Quiz, type QuizOptions } from './applications/quiz/create-quiz.js';
export type { QuizAnswers, QuizKey } from './applications/quiz/format.js';
export { renderQuizReport } from './applications/quiz/report.js';
export { scoreQuiz, type QuizScore, type QuizScores } from './applications/quiz/score-quiz.js';
export {
  palaeographicTable,
  type PalaeographicTable,
  type PalaeographicTableOptions,
} from './applications/table/palaeographic-table.js';
