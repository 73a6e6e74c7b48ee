/** Pixel operations: `@kalamos/vision/images`. */
export { contactSheet, createLabeledContactSheet, type ContactSheetOptions } from './contact-sheet.js';
export type { ImageFormat } from './formats.js';
export {
  createPlane,
  mapPlane,
  sizeOf,
  toImage,
  toPlane,
  wrapImage,
  wrapPlane,
  type PixelInput,
  type Plane,
  type Size,
} from './image.js';
export { fromPixels } from './pixels.js';
export { createCenteredAffine, resize, warpAffine, type Affine } from './resample.js';
export { getLongerSide, mergeChannels, resizeImage, scaleImage, splitChannels } from './scale.js';
export { encodeImage } from './write-image.js';
