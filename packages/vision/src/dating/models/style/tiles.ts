import { KalamosError } from '@kalamos/core';
import { range, sampleEvenly } from '@kalamos/core/internal';
import { mapPlane, sizeOf, toPlane, type Image } from '../../../images/image.js';
import { computeHistogram, findHistogramQuantile, standardize } from '../../../images/intensity.js';
import { cropCenter, resize, cropWithPadding } from '../../../images/resample.js';
import type { Tile } from '../../../images/tiles.js';
import { createLetterTile, TILE_PADDING, TILE_SIZE } from '../../../letters/models/letter-tile.js';
import { assertLineShape, getAspectRatio } from '../line-shape.js';
import type { DaterInput } from '../model.js';

/** A line is resized to each of these heights, so that at one of them its letters fill a tile as a crop does. */
const LINE_HEIGHTS = [40, 52];
/** Resizing to these heights simulates a crop of the line with wider and with narrower margins. */
const REFRAMED_HEIGHTS = [32, 64];
const REFRAMED_WINDOW_COUNT = 4;
const WINDOW_SIZE = { width: 28, height: TILE_SIZE.height };
const WINDOW_STRIDE = 12;
const MAX_LETTER_ASPECT_RATIO = 5;

/** Overlapping sliding windows along the middle of a line. */
function createLineTiles(image: Image, heights: readonly number[], maxWindowCount = Infinity): Tile[] {
  const original = toPlane(image);
  return heights.flatMap((height) => {
    const width = Math.max(1, Math.round(getAspectRatio(image) * height));
    const line = resize(original, { width, height });
    const counts = computeHistogram(line);
    const [ink, background] = [findHistogramQuantile(counts, 0.1), findHistogramQuantile(counts, 0.5)];
    // Holes show the bright backdrop, which would dominate the contrast unless it is clipped.
    const clipped = mapPlane(line, (value) => Math.min(value, 2 * background - ink));
    const windowCount = Math.max(1, Math.floor((width - WINDOW_SIZE.width) / WINDOW_STRIDE) + 1);
    const left = Math.round((width - WINDOW_SIZE.width - (windowCount - 1) * WINDOW_STRIDE) / 2);
    const top = (height - TILE_SIZE.height) / 2;
    const scale = sizeOf(image).height / height;
    const side = TILE_SIZE.width * scale;
    return sampleEvenly(range(windowCount), maxWindowCount).map((index) => {
      const x = left + index * WINDOW_STRIDE;
      const window = standardize(cropWithPadding(clipped, x, top, WINDOW_SIZE, background));
      return {
        plane: cropCenter(window, TILE_SIZE, TILE_PADDING),
        box: { x: (x - (TILE_SIZE.width - WINDOW_SIZE.width) / 2) * scale, y: top * scale, width: side, height: side },
      };
    });
  });
}

/** A few tiles at other scales. They keep the out-of-domain detector from depending on how tightly lines are cut. */
export function createReframedTiles(input: DaterInput, image: Image): Tile[] {
  return input === 'lines' ? createLineTiles(image, REFRAMED_HEIGHTS, REFRAMED_WINDOW_COUNT) : [];
}

export function createStyleTiles(input: DaterInput, image: Image, name: string): Tile[] {
  if (input === 'lines') {
    assertLineShape(image, name);
    return createLineTiles(image, LINE_HEIGHTS);
  }
  if (getAspectRatio(image) <= MAX_LETTER_ASPECT_RATIO) return [createLetterTile(image)];
  throw new KalamosError(
    'INVALID_INPUT',
    `${name} has the shape of a line, but this dater takes crops of single letters. Cut them out with cutLetters.`,
  );
}
