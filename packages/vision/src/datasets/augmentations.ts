import type { Random } from '@kalamos/core/random';
import {
  RANDOM_ERASING_BOXES,
  fillBox,
  sampleBox,
  sampleUniformRange,
  type BoxDistribution,
} from '../images/random-erasing.js';
import { applyGaussianBlur, dilate, erode, applyGaussianBlur3x3 } from '../images/filters.js';
import { mapPlane, sizeOf, type Plane, type Size } from '../images/image.js';
import { createCenteredAffine, cropCenter, resize, warpAffine, cropWithPadding } from '../images/resample.js';

/** Maps a preprocessed image to one training input of `size`. */
type Augmentation = (plane: Plane, size: Size, random: Random) => Plane;

/** The mean of a standardized image, which is also its padding value. */
const MID_GRAY = 0.5;

/**
 * The synthetic fragmentation of Pavlopoulos et al., with the parameters of their released code: random rotation,
 * random resized crop, Gaussian blur, and random erasing with probability 0.5.
 */
function createFragmentation(cropAspect: BoxDistribution['aspect']): Augmentation {
  return (plane, size, random) => {
    const sourceSize = sizeOf(plane);
    const angle = (sampleUniformRange(random, -3, 3) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const rotated = warpAffine(
      plane,
      createCenteredAffine([cos, -sin, sin, cos], sourceSize, sourceSize),
      sourceSize,
      0,
    );
    // No crop of that aspect ratio covers 75% of a long line; torchvision then falls back to a center crop.
    const crop = sampleBox(sourceSize, { area: [0.75, 1], aspect: cropAspect }, random);
    const cropped = crop
      ? resize(cropWithPadding(rotated, crop.x, crop.y, crop, 0), size)
      : cropCenter(rotated, size, 0);
    const blurred = applyGaussianBlur3x3(cropped, sampleUniformRange(random, 0.1, 2));
    const erasedBox = random.uniform() < 0.5 ? sampleBox(size, RANDOM_ERASING_BOXES, random) : undefined;
    return erasedBox ? fillBox(blurred, erasedBox, MID_GRAY) : blurred;
  };
}

/** Random rotation, scale, shear, translation and contrast of a standardized letter. Letters are never mirrored. */
function applyAffineJitter(plane: Plane, size: Size, random: Random): Plane {
  const { width, height } = sizeOf(plane);
  const sampleSymmetric = (bound: number): number => sampleUniformRange(random, -bound, bound);
  const angle = sampleSymmetric(0.2);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [scaleX, scaleY] = [0, 1].map(() => (Math.exp(sampleSymmetric(0.15)) * width) / size.width);
  const shear = sampleSymmetric(0.2);
  const linearPart = [scaleX * cos, scaleY * (shear - sin), scaleX * sin, scaleY * cos];
  const [a, b, c, d, e, f] = createCenteredAffine(linearPart, size, { width, height });
  const [shiftX, shiftY] = [sampleSymmetric(0.06) * width, sampleSymmetric(0.06) * height];
  const warped = warpAffine(plane, [a, b, c + shiftX, d, e, f + shiftY], size, MID_GRAY);
  const contrast = Math.exp(sampleSymmetric(0.3));
  return mapPlane(warped, (value) => MID_GRAY + (value - MID_GRAY) * contrast);
}

function blendPlanes(start: Plane, end: Plane, weight: number): Plane {
  return mapPlane(start, (value, index) => value + weight * (end.data[index] - value));
}

/** Adds Gaussian noise per row, per column and per pixel, which imitates papyrus fibers. Padding stays constant. */
function addFiberNoise(plane: Plane, random: Random): Plane {
  const [height, width] = plane.shape;
  const [rowNoise, columnNoise, pixelNoise] = [height, width, plane.data.length].map((length) => {
    const deviation = sampleUniformRange(random, 0, 0.04);
    return new Float32Array(length).map(() => deviation * random.normal());
  });
  return mapPlane(plane, (value, index) => {
    const isPadding = Math.abs(value - MID_GRAY) < 1 / 255;
    return isPadding
      ? value
      : value + rowNoise[Math.floor(index / width)] + columnNoise[index % width] + pixelNoise[index];
  });
}

/** Affine jitter, followed by random changes of stroke width (erosion or dilation), defocus and fiber noise. */
function applyDegradation(plane: Plane, size: Size, random: Random): Plane {
  let result = applyAffineJitter(plane, size, random);
  result = blendPlanes(
    result,
    (random.uniform() < 0.5 ? erode : dilate)(result, 1),
    sampleUniformRange(random, 0, 0.8),
  );
  if (random.uniform() < 0.3) result = blendPlanes(result, applyGaussianBlur(result, 1.15), random.uniform());
  return random.uniform() < 0.5 ? result : addFiberNoise(result, random);
}

export const augmentations = {
  none: (plane, size) => cropCenter(plane, size, 0),
  jitter: applyAffineJitter,
  wear: applyDegradation,
  fragmentation: createFragmentation([6, 6]),
  'fragmentation-released': createFragmentation([1, 6]),
} satisfies Record<string, Augmentation>;

export type AugmentationName = keyof typeof augmentations;
