import type { NumericArray } from '@kalamos/core/array';
import { createRandom } from '@kalamos/core/random';
import { toPlane, wrapImage, type Size } from '../images/image.js';
import { stackPlanes } from '../images/tiles.js';
import { augmentations, type AugmentationName } from './augmentations.js';

export interface BatchOptions {
  augmentation: AugmentationName;
  /** The size of the augmented images. */
  size: Size;
  seed: number;
}

export interface AugmentationTask extends BatchOptions {
  images: NumericArray<Uint8Array>[];
}

export default function augmentBatch({ images, augmentation, size, seed }: AugmentationTask): NumericArray {
  const random = createRandom(seed);
  const augment = augmentations[augmentation];
  return stackPlanes(images.map(({ shape, data }) => augment(toPlane(wrapImage(data, shape)), size, random)));
}
