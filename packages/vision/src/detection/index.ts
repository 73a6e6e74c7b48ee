export type { DetectOptions, LetterDetector } from './detector.js';
export { evaluateLetterDetector, type DetectionScores } from './evaluate.js';
export { rankReadings, type DetectedLetter } from './letter.js';
export { loadLetterDetector } from './load.js';
export { renderDetectionReport } from './writers/report.js';
export { transcribeLetters, type TranscribedLine } from './writers/transcription.js';
export { writeCoco, type CocoOptions } from './writers/write-coco.js';
export { trainLetterDetector, type DetectorTrainingOptions } from './train.js';
export type { AnnotatedPage, DetectorSample } from './training/dataset.js';
