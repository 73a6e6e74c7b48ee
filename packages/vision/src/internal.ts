/** What `@kalamos/gan` needs from this package. It is not public API, and can change in any release. */
export { augmentations } from './datasets/augmentations.js';
export { forEachImage } from './datasets/for-each-image.js';
export { loadImageDataset, type ImageDataset } from './datasets/image-dataset.js';
export { requireLabels, findRareLabels } from './datasets/labels.js';
export { getGroupKeys, describeImage, filterRealSamples } from './datasets/sample.js';
export { getGreekLetterIndex, createLabelMatcher } from './datasets/label-matching.js';
export { getImageFormat } from './images/formats.js';
export { computeMeanAndDeviation, standardize } from './images/intensity.js';
export { computeLuma } from './images/luma.js';
