import type { Random } from '@kalamos/core/random';
import { createPlane, mapPlane, type Plane, type Size } from '../../images/image.js';
import { resize } from '../../images/resample.js';

export function sampleUniform(random: Random, min: number, max: number): number {
  return min + (max - min) * random.uniform();
}

export function sampleLogUniform(random: Random, min: number, max: number): number {
  return min * (max / min) ** random.uniform();
}

export function sampleItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.integer(items.length)];
}

/** Value noise in [−1, 1], with features of about `cellWidth` × `cellHeight` pixels. */
export function sampleNoise(random: Random, size: Size, cellWidth: number, cellHeight: number = cellWidth): Plane {
  const grid = createPlane({ width: Math.ceil(size.width / cellWidth), height: Math.ceil(size.height / cellHeight) });
  return resize(
    mapPlane(grid, () => 2 * random.uniform() - 1),
    size,
  );
}

export function clampUnit(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}
