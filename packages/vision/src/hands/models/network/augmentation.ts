import { createZeros, type NumericArray } from '@kalamos/core/array';
import { BINARY_TILE, type Tile } from '../../glyphs/tiles.js';

const { side: SIDE, margin: SHIFT } = BINARY_TILE;
/** 3 horizontal shifts × 3 vertical shifts × {eroded, unchanged, dilated}. */
export const VARIANT_COUNT = 27;

/** Shifts a binary tile by −5, 0 or 5 pixels on each axis, and erodes or dilates it with a 2 × 2 kernel. */
function writeVariant(tile: Tile, variant: number, output: Float32Array): void {
  const shiftX = SHIFT * ((variant % 3) - 1);
  const shiftY = SHIFT * ((Math.floor(variant / 3) % 3) - 1);
  const dilation = Math.floor(variant / 9) - 1;
  const minInkCount = dilation < 0 ? 4 : 1;
  const getPixel = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < SIDE && y < SIDE ? tile[y * SIDE + x] : 0;
  for (let index = 0; index < SIDE * SIDE; index++) {
    const x = (index % SIDE) - shiftX;
    const y = Math.floor(index / SIDE) - shiftY;
    output[index] =
      dilation === 0
        ? getPixel(x, y)
        : Number(getPixel(x, y) + getPixel(x - 1, y) + getPixel(x, y - 1) + getPixel(x - 1, y - 1) >= minInkCount);
  }
}

/** Stacks binary tiles as a batch [count, 64, 64, 1], optionally augmenting each with the variant chosen for its row. */
export function stackTiles(
  tiles: readonly Tile[],
  chooseVariant?: (row: number) => number,
): NumericArray<Float32Array> {
  const batch = createZeros([tiles.length, SIDE, SIDE, 1]);
  tiles.forEach((tile, row) => {
    const output = batch.data.subarray(row * SIDE * SIDE);
    if (chooseVariant) writeVariant(tile, chooseVariant(row), output);
    else output.set(tile);
  });
  return batch;
}
