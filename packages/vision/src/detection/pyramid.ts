import { sizeOf, toImage, type Image, type Plane, type Size } from '../images/image.js';
import { downscaleImage } from '../images/resample.js';

export interface ImagePyramid {
  /** The size of the full-size image. */
  size: Size;
  rescale(factor: number): Plane;
}

/** Caches the octaves of an image, so that the full-size pixels are read once however many scales are requested. */
export function createPyramid(image: Image): ImagePyramid {
  const octaves = [image];
  const getOctave = (index: number): Image => (octaves[index] ??= toImage(downscaleImage(getOctave(index - 1), 0.5)));
  return {
    size: sizeOf(image),
    rescale(factor) {
      const octaveIndex = Math.max(0, Math.floor(-Math.log2(factor)));
      return downscaleImage(getOctave(octaveIndex), factor * 2 ** octaveIndex);
    },
  };
}
