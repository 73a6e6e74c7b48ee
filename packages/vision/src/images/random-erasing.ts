import type { Random } from '@kalamos/core/random';
import { sizeOf, wrapPlane, type Box, type Plane, type Size } from './image.js';

export function sampleUniformRange(random: Random, low: number, high: number): number {
  return low + (high - low) * random.uniform();
}

/** The ranges from which a random box is drawn. */
export interface BoxDistribution {
  /** As a fraction of the image's area; uniform. */
  area: [min: number, max: number];
  /** Width divided by height; log-uniform. */
  aspect: [min: number, max: number];
}

/** The defaults of torchvision's `RandomErasing`, which Pavlopoulos et al. use for synthetic fragmentation. */
export const RANDOM_ERASING_BOXES: BoxDistribution = { area: [0.02, 0.33], aspect: [0.3, 3.3] };

/** As in torchvision. */
const MAX_ATTEMPTS = 10;

/** Draws a box inside `size` by rejection sampling. Returns `undefined` if no attempt fits. */
export function sampleBox(size: Size, { area, aspect }: BoxDistribution, random: Random): Box | undefined {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const pixelCount = size.width * size.height * sampleUniformRange(random, ...area);
    const ratio = Math.exp(sampleUniformRange(random, Math.log(aspect[0]), Math.log(aspect[1])));
    const [width, height] = [Math.sqrt(pixelCount * ratio), Math.sqrt(pixelCount / ratio)].map(Math.round);
    if (width > size.width || height > size.height) continue;
    return { x: random.integer(size.width - width + 1), y: random.integer(size.height - height + 1), width, height };
  }
  return undefined;
}

/** Returns a copy of `plane` with `box` set to `value`. The box must have integer coordinates inside the plane. */
export function fillBox(plane: Plane, box: Box, value: number): Plane {
  const size = sizeOf(plane);
  const data = plane.data.slice();
  for (let row = box.y; row < box.y + box.height; row++) {
    const start = row * size.width + box.x;
    data.fill(value, start, start + box.width);
  }
  return wrapPlane(data, size);
}
