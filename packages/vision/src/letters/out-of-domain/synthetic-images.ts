// The training images of the out-of-domain detector: outliers that need no dataset, and variants of real crops.
import { range } from '@kalamos/core/internal';
import type { Random } from '@kalamos/core/random';
import { applyGaussianBlur } from '../../images/filters.js';
import { createPlane, mapPlane, sizeOf, type Plane, type Point, type Size } from '../../images/image.js';
import { computeMeanAndDeviation, binarizeOtsu } from '../../images/intensity.js';
import { resize } from '../../images/resample.js';

/** The longer side of a synthetic image, in pixels. */
export const SYNTHETIC_SIDE = 64;
const CURVE_POINT_COUNT = 96;

function sampleUniform(random: Random, min: number, max: number): number {
  return min + (max - min) * random.uniform();
}

function sampleSize(random: Random): Size {
  const shorterSide = Math.round(SYNTHETIC_SIDE * sampleUniform(random, 0.4, 1));
  return random.uniform() < 0.5
    ? { width: SYNTHETIC_SIDE, height: shorterSide }
    : { width: shorterSide, height: SYNTHETIC_SIDE };
}

/** Value noise: independent values on a grid with `frequency` points per pixel, interpolated to `size`. */
function createValueNoise(size: Size, frequency: number, sampleValue: () => number): Plane {
  const grid = createPlane({ width: Math.ceil(size.width * frequency), height: Math.ceil(size.height * frequency) });
  return resize(mapPlane(grid, sampleValue), size);
}

/** Noise with a correlation length from one to ten pixels. */
export function synthesizeNoise(random: Random): Plane {
  const frequency = Math.exp(sampleUniform(random, Math.log(0.1), Math.log(1.5)));
  return createValueNoise(sampleSize(random), frequency, () => random.uniform());
}

/** Draws an antialiased black disk. */
function drawDisk({ shape: [height, width], data }: Plane, center: Point, radius: number): void {
  for (let y = Math.max(0, Math.floor(center.y - radius)); y < Math.min(height, center.y + radius + 1); y++) {
    for (let x = Math.max(0, Math.floor(center.x - radius)); x < Math.min(width, center.x + radius + 1); x++) {
      const distance = Math.sqrt((x - center.x) ** 2 + (y - center.y) ** 2);
      data[y * width + x] = Math.min(data[y * width + x], Math.max(0, distance - radius + 0.5));
    }
  }
}

/** Five to twelve random parabolic strokes, which stand for a sign of an unknown script. */
export function synthesizeScribble(random: Random): Plane {
  const size = sampleSize(random);
  const plane = createPlane(size, 1);
  const penRadius = sampleUniform(random, 0.6, 1.8);
  const samplePoint = (): Point => ({ x: size.width * random.uniform(), y: size.height * random.uniform() });
  for (let remaining = 5 + random.integer(8); remaining > 0; remaining--) {
    const [start, target, length] = [samplePoint(), samplePoint(), sampleUniform(random, 0.1, 1)];
    const [dx, dy] = [length * (target.x - start.x), length * (target.y - start.y)];
    const curvature = sampleUniform(random, -0.8, 0.8);
    for (let step = 0; step <= CURVE_POINT_COUNT; step++) {
      const t = step / CURVE_POINT_COUNT;
      const offset = curvature * t * (1 - t);
      drawDisk(plane, { x: start.x + t * dx - offset * dy, y: start.y + t * dy + offset * dx }, penRadius);
    }
  }
  return plane;
}

/** A thumbnail of a whole page: a grid of `crops` on a sheet with a rough outline, before a plain background. */
export function synthesizePage(random: Random, crops: readonly Plane[]): Plane {
  const size = sampleSize(random);
  const cellSide = 1 + random.integer(12);
  const cells = range(12).map(() => resize(crops[random.integer(crops.length)], { width: cellSide, height: cellSide }));
  const cellMeans = cells.map((cell) => computeMeanAndDeviation(cell).mean);
  const columnCount = Math.ceil(size.width / cellSide);
  const grid = range(columnCount * Math.ceil(size.height / cellSide)).map(() => random.integer(cells.length));
  const background = random.uniform() < 0.7 ? sampleUniform(random, 0.8, 1) : sampleUniform(random, 0, 0.3);
  const [brightness, contrast] = [sampleUniform(random, 0.4, 0.75), sampleUniform(random, 0.2, 1)];
  // The sheet is a superellipse, from an ellipse to nearly a rectangle.
  const [radiusX, radiusY] = [sampleUniform(random, 0.5, 1), sampleUniform(random, 0.5, 1)];
  const exponent = sampleUniform(random, 2, 10);
  const roughness = sampleUniform(random, 0, 0.3);
  const outlineNoise = createValueNoise(size, 1 / 8, () => sampleUniform(random, -roughness, roughness));
  const [columnTerms, rowTerms] = [
    [size.width, radiusX],
    [size.height, radiusY],
  ].map(([length, radius]) => range(length).map((index) => Math.abs(((2 * index) / length - 1) / radius) ** exponent));
  return mapPlane(outlineNoise, (noise, index) => {
    const x = index % size.width;
    const y = Math.floor(index / size.width);
    if (columnTerms[x] + rowTerms[y] > (1 - noise) ** exponent) return background;
    const cell = grid[Math.floor(y / cellSide) * columnCount + Math.floor(x / cellSide)];
    return brightness + contrast * (cells[cell].data[(y % cellSide) * cellSide + (x % cellSide)] - cellMeans[cell]);
  });
}

/** A crop as a black-and-white drawing, so that the detector does not take a clean background for an outlier. */
export function binarizeCrop(crop: Plane): Plane {
  return binarizeOtsu(applyGaussianBlur(crop, Math.max(...crop.shape) / 50));
}

/** A crop with added grain and, half of the time, a bright hole at its border, as on a damaged papyrus. */
export function degradeCrop(crop: Plane, random: Random): Plane {
  const { width, height } = sizeOf(crop);
  const { mean, deviation } = computeMeanAndDeviation(crop);
  const grainDeviation = sampleUniform(random, 0, 1.2) * deviation;
  const grain = createValueNoise({ width, height }, sampleUniform(random, 0.3, 0.8), () => random.normal());
  const holeRadius = random.uniform() < 0.5 ? sampleUniform(random, 0.2, 0.5) : 0;
  const angle = 2 * Math.PI * random.uniform();
  const [holeX, holeY] = [0.5 + 0.55 * Math.cos(angle), 0.5 + 0.55 * Math.sin(angle)];
  const holeIntensity = mean + sampleUniform(random, 1, 5) * deviation;
  return mapPlane(crop, (value, index) => {
    const squaredDistance = ((index % width) / width - holeX) ** 2 + (index / width / height - holeY) ** 2;
    return squaredDistance < holeRadius ** 2 ? holeIntensity : value + grainDeviation * grain.data[index];
  });
}
