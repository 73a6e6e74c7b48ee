import { cycle } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { sizeOf, toImage, toPlane } from '@kalamos/vision/images';
import { augmentations, standardize } from '@kalamos/vision/internal';
import type { LabeledImage } from '../../datasets/labeled-images.js';

/** Random oversampling: fills each class's quota by cycling through its shuffled crops, so all are repeated equally. */
export function oversampleCrops(
  training: readonly LabeledImage[],
  quotas: Map<string, number>,
  seed: number,
): LabeledImage[] {
  return [...quotas].flatMap(([label, quota]) => {
    const crops = training.filter((crop) => crop.label === label);
    const order = createRandom(seed, 'repeats', label).permutation(crops.length);
    return cycle(order, quota).map((index) => crops[index]);
  });
}

/** Classical augmentation: the oversampled grayscale crops, each under a random affine transform. */
export function distortCrops(
  training: readonly LabeledImage[],
  quotas: Map<string, number>,
  seed: number,
): LabeledImage[] {
  const random = createRandom(seed, 'distortions');
  return oversampleCrops(training, quotas, seed).map((crop) => {
    const plane = standardize(toPlane(crop.image));
    return { ...crop, image: toImage(augmentations.jitter(plane, sizeOf(plane), random)) };
  });
}
