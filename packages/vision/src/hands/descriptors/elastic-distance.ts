/**
 * The image distortion model (Keysers et al. 2007) on a 16 × 16 HOG grid. Each of 8 × 8 overlapping patches of one glyph
 * is matched to the nearest patch of the other, at a displacement of up to three cells. A displaced stroke therefore
 * costs little, and a stroke with another curvature or angle, or an extra stroke, costs much.
 */

import { computeHog, ORIENTATION_BINS } from './hog.js';

const GRID_SIZE = 16;
const MAX_SHIFT = 3;
const SHIFT_COUNT = (2 * MAX_SHIFT + 1) ** 2;
const ZERO_SHIFT = (SHIFT_COUNT - 1) / 2;
/** The grid is zero-padded, so that no shift leaves the array. */
const PADDED_SIZE = GRID_SIZE + 2 * MAX_SHIFT;
/** Blocks of 2 × 2 cells per axis. One patch is centered on each block. */
const BLOCKS_PER_SIDE = GRID_SIZE / 2;
const PATCH_TABLE_LENGTH = BLOCKS_PER_SIDE ** 2 * SHIFT_COUNT;
/** A patch's approximately Gaussian weights of the blocks at distances 1 and 2. */
const NEAR_WEIGHT = 2 / 3;
const FAR_WEIGHT = 1 / 6;
/** Cells with a smaller squared norm are treated as empty. The squared norms of a glyph's cells sum to 1. */
const MIN_CELL_ENERGY = 2e-5;

export interface ElasticTemplate {
  /** [22, 22, 10] */
  cells: Float32Array;
  /** Shape [22, 22]: 1 where a cell is not empty. */
  mask: Uint8Array;
  /** Shape [8, 8, 49]: the squared norm of each patch under each shift. */
  energies: Float32Array;
}

/** The offset in a table [8, 8, 49] of the block that contains a cell of the padded grid. */
function getBlockOffset(x: number, y: number): number {
  return (((y - MAX_SHIFT) >> 1) * BLOCKS_PER_SIDE + ((x - MAX_SHIFT) >> 1)) * SHIFT_COUNT;
}

export function createElasticTemplate(gradients: Float32Array): ElasticTemplate {
  const hog = computeHog(gradients, GRID_SIZE);
  const cells = new Float32Array(PADDED_SIZE * PADDED_SIZE * ORIENTATION_BINS);
  const cellEnergies = new Float32Array(PADDED_SIZE * PADDED_SIZE);
  for (let cell = 0; cell < GRID_SIZE * GRID_SIZE; cell++) {
    let energy = 0;
    for (let bin = 0; bin < ORIENTATION_BINS; bin++) energy += hog[cell * ORIENTATION_BINS + bin] ** 2;
    if (energy < MIN_CELL_ENERGY) continue;
    const paddedCell = (Math.floor(cell / GRID_SIZE) + MAX_SHIFT) * PADDED_SIZE + (cell % GRID_SIZE) + MAX_SHIFT;
    cells.set(hog.subarray(cell * ORIENTATION_BINS, (cell + 1) * ORIENTATION_BINS), paddedCell * ORIENTATION_BINS);
    cellEnergies[paddedCell] = energy;
  }
  const energies = new Float32Array(PATCH_TABLE_LENGTH);
  for (let y = MAX_SHIFT; y < MAX_SHIFT + GRID_SIZE; y++) {
    for (let x = MAX_SHIFT; x < MAX_SHIFT + GRID_SIZE; x++) {
      for (let row = y - MAX_SHIFT, offset = getBlockOffset(x, y); row <= y + MAX_SHIFT; row++) {
        for (let column = x - MAX_SHIFT; column <= x + MAX_SHIFT; column++) {
          energies[offset++] += cellEnergies[row * PADDED_SIZE + column];
        }
      }
    }
  }
  sumPatches(energies, new Float32Array(PATCH_TABLE_LENGTH));
  return { cells, mask: new Uint8Array(cellEnergies.map(Math.sign)), energies };
}

/** Converts sums over blocks [8, 8, 49] to weighted sums over patches, in place, by a separable filter. */
function sumPatches(values: Float32Array, scratch: Float32Array): void {
  filterAxis(values, scratch, SHIFT_COUNT, BLOCKS_PER_SIDE * SHIFT_COUNT);
  filterAxis(scratch, values, BLOCKS_PER_SIDE * SHIFT_COUNT, SHIFT_COUNT);
}

function filterAxis(input: Float32Array, output: Float32Array, stride: number, lineStride: number): void {
  for (let line = 0; line < BLOCKS_PER_SIDE; line++) {
    for (let start = line * lineStride, end = start + SHIFT_COUNT; start < end; start++) {
      // The five taps slide through local variables, so that each input is loaded once.
      let previous2 = 0;
      let previous = 0;
      let current = input[start];
      let next = input[start + stride];
      for (let block = 0, offset = start; block < BLOCKS_PER_SIDE; block++, offset += stride) {
        const next2 = block + 2 < BLOCKS_PER_SIDE ? input[offset + 2 * stride] : 0;
        output[offset] = current + NEAR_WEIGHT * (previous + next) + FAR_WEIGHT * (previous2 + next2);
        previous2 = previous;
        previous = current;
        current = next;
        next = next2;
      }
    }
  }
}

/** Working tables of `computeElasticDistance`, which is synchronous and so can share them between calls. */
const [forwardProducts, backwardProducts, scratchTable] = [0, 1, 2].map(() => new Float32Array(PATCH_TABLE_LENGTH));

/** Symmetric, and 0 for equal templates. */
export function computeElasticDistance(first: ElasticTemplate, second: ElasticTemplate): number {
  correlateCells(first, second, forwardProducts.fill(0), backwardProducts.fill(0));
  return (
    sumMinPatchDistances(forwardProducts, first.energies, second.energies) +
    sumMinPatchDistances(backwardProducts, second.energies, first.energies)
  );
}

/** Σ over patches of min over shifts of ‖a − shifted b‖, from ‖a‖² + ‖b‖² − 2 a·b. */
function sumMinPatchDistances(products: Float32Array, energiesA: Float32Array, energiesB: Float32Array): number {
  sumPatches(products, scratchTable);
  let total = 0;
  for (let start = 0; start < products.length; start += SHIFT_COUNT) {
    let minCost = Infinity;
    for (let offset = start; offset < start + SHIFT_COUNT; offset++) {
      const cost = energiesB[offset] - 2 * products[offset];
      if (cost < minCost) minCost = cost;
    }
    total += Math.sqrt(Math.max(0, minCost + energiesA[start + ZERO_SHIFT]));
  }
  return total;
}

/** Accumulates the dot product of each pair of non-empty cells within range, by block and shift, in both directions. */
function correlateCells(
  first: ElasticTemplate,
  second: ElasticTemplate,
  forward: Float32Array,
  backward: Float32Array,
): void {
  const a = first.cells;
  const { cells: b, mask } = second;
  for (let y = MAX_SHIFT; y < MAX_SHIFT + GRID_SIZE; y++) {
    for (let x = MAX_SHIFT; x < MAX_SHIFT + GRID_SIZE; x++) {
      if (first.mask[y * PADDED_SIZE + x] === 0) continue;
      // This is the matcher's hot loop. Unrolling the ten bins into locals doubles its speed.
      const i = (y * PADDED_SIZE + x) * ORIENTATION_BINS;
      // prettier-ignore
      const a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3], a4 = a[i + 4],
        a5 = a[i + 5], a6 = a[i + 6], a7 = a[i + 7], a8 = a[i + 8], a9 = a[i + 9];
      const blockOffset = getBlockOffset(x, y);
      for (let row = y - MAX_SHIFT, shift = 0; row <= y + MAX_SHIFT; row++) {
        for (let column = x - MAX_SHIFT; column <= x + MAX_SHIFT; column++, shift++) {
          if (mask[row * PADDED_SIZE + column] === 0) continue;
          const j = (row * PADDED_SIZE + column) * ORIENTATION_BINS;
          const low = a0 * b[j] + a1 * b[j + 1] + a2 * b[j + 2] + a3 * b[j + 3] + a4 * b[j + 4];
          const high = a5 * b[j + 5] + a6 * b[j + 6] + a7 * b[j + 7] + a8 * b[j + 8] + a9 * b[j + 9];
          forward[blockOffset + shift] += low + high;
          backward[getBlockOffset(column, row) + SHIFT_COUNT - 1 - shift] += low + high;
        }
      }
    }
  }
}
