import { applyGaussianBlur } from '../../images/filters.js';
import { wrapPlane } from '../../images/image.js';
import { GRAY_TILE, type Tile } from '../glyphs/tiles.js';

const SIDE = GRAY_TILE.side;
/** Gradient orientation bins over 360°, so that the two edges of a stroke differ. */
export const ORIENTATION_BINS = 10;
const MIN_GRADIENT_MAGNITUDE = 0.002;

/** Returns a gray tile's gradient magnitudes [48, 48, 10], each split linearly between two orientation bins. */
export function computeOrientedGradients(tile: Tile): Float32Array {
  const { data } = applyGaussianBlur(wrapPlane(new Float32Array(tile), { width: SIDE, height: SIDE }), 0.8);
  const gradients = new Float32Array(SIDE * SIDE * ORIENTATION_BINS);
  for (let y = 1; y < SIDE - 1; y++) {
    for (let pixel = y * SIDE + 1; pixel < (y + 1) * SIDE - 1; pixel++) {
      const dx = data[pixel + 1] - data[pixel - 1];
      const dy = data[pixel + SIDE] - data[pixel - SIDE];
      const magnitude = Math.sqrt(dx * dx + dy * dy) / 510;
      if (magnitude < MIN_GRADIENT_MAGNITUDE) continue;
      const position = (Math.atan2(dy, dx) / (2 * Math.PI) + 1) * ORIENTATION_BINS;
      const bin = Math.floor(position);
      gradients[pixel * ORIENTATION_BINS + (bin % ORIENTATION_BINS)] = magnitude * (1 + bin - position);
      gradients[pixel * ORIENTATION_BINS + ((bin + 1) % ORIENTATION_BINS)] = magnitude * (position - bin);
    }
  }
  return gradients;
}

/** Histograms of oriented gradients (HOG) [gridSize, gridSize, 10], L1-sqrt normalized as one block to unit length. */
export function computeHog(gradients: Float32Array, gridSize: number): Float32Array {
  const histograms = poolRowsTransposed(poolRowsTransposed(gradients, SIDE, gridSize), gridSize, gridSize);
  let total = 1e-12;
  for (let index = 0; index < histograms.length; index++) total += histograms[index];
  for (let index = 0; index < histograms.length; index++) histograms[index] = Math.sqrt(histograms[index] / total);
  return histograms;
}

/** [rowCount, 48, 10] → [gridSize, rowCount, 10], with a Gaussian window of σ = half a cell. Two calls pool both axes. */
function poolRowsTransposed(values: Float32Array, rowCount: number, gridSize: number): Float32Array {
  const pooled = new Float32Array(gridSize * rowCount * ORIENTATION_BINS);
  const cellSize = SIDE / gridSize;
  for (let cell = 0; cell < gridSize; cell++) {
    const end = Math.min(SIDE, (cell + 1.7) * cellSize - 1);
    for (let x = Math.max(0, Math.ceil((cell - 0.7) * cellSize)); x < end; x++) {
      const weight = Math.exp(-2 * ((x + 0.5) / cellSize - cell - 0.5) ** 2);
      for (let row = 0; row < rowCount; row++) {
        const source = (row * SIDE + x) * ORIENTATION_BINS;
        const target = (cell * rowCount + row) * ORIENTATION_BINS;
        for (let bin = 0; bin < ORIENTATION_BINS; bin++) pooled[target + bin] += weight * values[source + bin];
      }
    }
  }
  return pooled;
}
