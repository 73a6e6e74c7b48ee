import type { Random } from '@kalamos/core/random';
import { median } from '@kalamos/core/statistics';
import { mapPlane, sizeOf, type Image, type Plane } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../../images/intensity.js';
import { resize, downscaleImage, cropWithPadding } from '../../images/resample.js';
import { scaleBox } from '../boxes.js';
import type { Material } from '../materials.js';
import { sampleItem, sampleLogUniform } from './sampling.js';
import { WINDOW_SIZE, type TargetBox, type TrainingWindow } from './window.js';

/** An annotated photograph at a reduced resolution. */
export interface ScaledPage {
  plane: Plane;
  targets: TargetBox[];
  /** The median letter height in `plane`. */
  letterHeight: number;
  /** The median intensity, which fills a window beyond the border. */
  fill: number;
}

/** Pages are stored at this multiple of the network's resolution, so that an enlarged window stays sharp. */
const OVERSAMPLING = 1.5;

/** A page without letters has no scale of its own, and is reduced to at most this longer side. */
const MAX_BACKGROUND_SIDE = 600;

/** The fraction of windows that are centered on a letter. The others lie anywhere, and supply background. */
const LETTER_WINDOW_RATE = 0.85;

/** The fraction of windows that are enlarged or reduced until their letters are background. */
const OFF_SCALE_RATE = 0.15;

/** A letter whose height differs from the network's by more than this ratio is background. */
const MAX_HEIGHT_RATIO = { uniform: 2.2, mixed: 1.6 };

export function scalePage(image: Image, targets: readonly TargetBox[], material: Material): ScaledPage {
  const letterHeight = material.letterHeight * (targets.length > 0 ? OVERSAMPLING : 1);
  const factor =
    targets.length > 0
      ? letterHeight / median(targets.map(({ box }) => box.height))
      : Math.min(1, MAX_BACKGROUND_SIDE / Math.max(...image.shape));
  const plane = downscaleImage(image, factor);
  return {
    plane,
    targets: targets.map(({ box, classIndex }) => ({ box: scaleBox(box, factor), classIndex })),
    letterHeight,
    fill: findHistogramQuantile(computeHistogram(plane), 0.5),
  };
}

/** Crops a window at a random position, scale, aspect ratio and gamma. */
export function samplePageWindow(page: ScaledPage, material: Material, random: Random): TrainingWindow {
  const { plane, targets, fill } = page;
  const letter = targets.length > 0 && random.uniform() < LETTER_WINDOW_RATE ? sampleItem(random, targets) : undefined;
  const isOffScale = targets.length > 0 && random.uniform() < OFF_SCALE_RATE;
  const jitter = sampleLogUniform(random, 0.76, 1.32) * (isOffScale ? sampleItem(random, [1 / 3, 3, 4]) : 1);
  const sourceHeight = material.hasMixedSizes && letter ? letter.box.height : page.letterHeight;
  const zoom = (jitter * material.letterHeight) / sourceHeight;
  const width = Math.ceil((WINDOW_SIZE.width / zoom) * sampleLogUniform(random, 0.8, 1.25));
  const height = Math.ceil(WINDOW_SIZE.height / zoom);
  const region = letter?.box ?? { x: 0, y: 0, ...sizeOf(plane) };
  const left = Math.round(region.x + region.width * random.uniform() - width / 2);
  const top = Math.round(region.y + region.height * random.uniform() - height / 2);
  const gamma = sampleLogUniform(random, 0.6, 1.7);
  const maxRatio = MAX_HEIGHT_RATIO[material.hasMixedSizes ? 'mixed' : 'uniform'];
  return {
    plane: mapPlane(
      resize(cropWithPadding(plane, left, top, { width, height }, fill), WINDOW_SIZE),
      (value) => value ** gamma,
    ),
    targets: targets
      .map(({ box, classIndex }) => ({
        box: scaleBox(
          { ...box, x: box.x - left, y: box.y - top },
          WINDOW_SIZE.width / width,
          WINDOW_SIZE.height / height,
        ),
        classIndex,
      }))
      .filter(({ box }) => Math.abs(Math.log(box.height / material.letterHeight)) < Math.log(maxRatio)),
  };
}
