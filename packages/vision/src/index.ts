export { KalamosError } from '@kalamos/core';
export { readImageSet, type ImageSetOptions } from './datasets/read-image-set.js';
export type { ImageSample } from './datasets/sample.js';
export { loadImageDater, type ImageDateEstimate, type ImageDater, type ImageDaterName } from './dating/dater.js';
export type { DatingQuality } from './dating/format.js';
export { trainImageDater, type ImageDaterOptions } from './dating/train.js';
export { dateHeldOut, type DatingCase, type HeldOutDates, type HeldOutOptions } from './dating/evaluate/held-out.js';
export { scoreHeldOutDates, type DatingScores, type MeanError } from './dating/evaluate/scores.js';
export { filterBySize, splitForDating, type DatingSplit, type SplitOptions } from './dating/evaluate/splits.js';
export { ablateWithPatches, compareVersions, type DatedVersion } from './dating/explain/compare-versions.js';
export { overlaySaliency } from './dating/explain/overlay.js';
export type { ExplainOptions, SaliencyMap } from './dating/explain/saliency.js';
export { removeShading } from './dating/explain/shading.js';
export * from './hands/index.js';
export type { Box, Image, ImageInput, PixelInput, Point } from './images/image.js';
export { readImage, type ReadImageOptions } from './images/read-image.js';
export { writeImage } from './images/write-image.js';
export { cutLetters, type CutLettersOptions, type LabelledBox, type LetterCrop } from './layout/cut-letters.js';
export { writePageXml, type PageXmlOptions } from './layout/write-page-xml.js';
export { readLines, type ReadLinesOptions } from './layout/read-lines.js';
export type { LineOutline, TextLine } from './layout/text-line.js';
export {
  loadLetterClassifier,
  type LetterClassifier,
  type LetterPrediction,
  type LoadLetterOptions,
} from './letters/classifier.js';
export type { LetterModelName } from './letters/models/presets.js';
export { repeatLetterRuns, type RepeatedRuns, type RepeatOptions } from './letters/repeated-runs.js';
export { scoreLetterClassifier, type LetterScores } from './letters/evaluate.js';
export { trainLetterClassifier, type LetterTrainingOptions } from './letters/train.js';
export { renderDatingReport } from './dating/report.js';
export { renderLetterReport } from './letters/report.js';
export { plotLineDates, type LineDate } from './dating/plot-line-dates.js';
export { datePhotograph, type DatedPhotograph, type PhotographOptions } from './dating/photograph.js';
export { segmentLines } from './layout/segmentation/segment-lines.js';
