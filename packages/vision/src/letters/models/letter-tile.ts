import { sizeOf, toPlane, type Image, type Size } from '../../images/image.js';
import { standardize } from '../../images/intensity.js';
import { cropCenter, resize } from '../../images/resample.js';
import type { Tile } from '../../images/tiles.js';

/** The input size of the compact network. */
export const TILE_SIZE: Size = { width: 32, height: 32 };

/** The mean of a standardized tile, and therefore its padding value. */
export const TILE_PADDING = 0.5;

/** Reduces the aspect ratio to this power: a narrow letter gains resolution, and stays recognizably narrow. */
const ASPECT_EXPONENT = 0.75;

/** Resizes a letter crop, standardizes it and pads it to a square. */
export function createLetterTile(image: Image, side: number = TILE_SIZE.width): Tile {
  const size = sizeOf(image);
  const longerSide = Math.max(size.width, size.height);
  const scaleLength = (length: number): number =>
    2 * Math.max(1, Math.round((side / 2) * (length / longerSide) ** ASPECT_EXPONENT));
  const content = { width: scaleLength(size.width), height: scaleLength(size.height) };
  const [width, height] = [(size.width * side) / content.width, (size.height * side) / content.height];
  return {
    plane: cropCenter(standardize(resize(toPlane(image), content)), { width: side, height: side }, TILE_PADDING),
    box: { x: (size.width - width) / 2, y: (size.height - height) / 2, width, height },
  };
}
