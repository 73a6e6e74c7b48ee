import type { JobOptions } from '@kalamos/core';
import { loadImageDataset } from '../../datasets/image-dataset.js';
import { sizeOf, toImage, wrapImage, wrapPlane, type Image, type ImageInput, type Plane } from '../../images/image.js';
import { binarizeOtsu } from '../../images/intensity.js';
import { cropCenter, rescale } from '../../images/resample.js';
import { encodeImage } from '../../images/write-image.js';
import { extractGlyphInk } from './ink.js';

/** A glyph's ink, centered in a square with its aspect ratio preserved: [side, side], row-major, 0 on the background. */
export type Tile = Uint8Array;

export interface TileFormat {
  side: number;
  margin: number;
  /** Connected components shorter than this fraction of the longest are removed as stipple. */
  minComponentFraction: number;
  /** The value of solid ink: 255 for gray levels, or 1 for a tile that is binarized by Otsu's threshold. */
  inkValue: 1 | 255;
}

/** The matcher's input. Leftover stipple would enlarge the bounding box, so it is removed more aggressively. */
export const GRAY_TILE: TileFormat = { side: 48, margin: 2, minComponentFraction: 0.16, inkValue: 255 };
/** The networks' input. The margin equals the augmentation's shift, so that no ink leaves the tile. */
export const BINARY_TILE: TileFormat = { side: 64, margin: 5, minComponentFraction: 0.1, inkValue: 1 };

function toInkPlane(tile: ArrayLike<number>, { side, inkValue }: TileFormat): Plane {
  const coverage = Float32Array.from(tile, (value) => value / inkValue);
  return wrapPlane(coverage, { width: side, height: side });
}

/** Returns `undefined` for a blank crop. */
export function createTile(image: Image, format: TileFormat): Tile | undefined {
  const { side, margin, minComponentFraction, inkValue } = format;
  const ink = extractGlyphInk(image, minComponentFraction);
  if (!ink) return undefined;
  const { width, height } = sizeOf(ink);
  const scaled = rescale(ink, (side - 2 * margin) / Math.max(width, height));
  const gray = toImage(cropCenter(scaled, { width: side, height: side }, 0)).data;
  return inkValue === 255 ? gray : Uint8Array.from(binarizeOtsu(toInkPlane(gray, { ...format, inkValue: 255 })).data);
}

/** Returns one tile per glyph, or `undefined` where the crop is blank. */
export async function readTiles(
  glyphs: readonly { image: ImageInput }[],
  format: TileFormat,
  { signal, onProgress }: JobOptions = {},
): Promise<(Tile | undefined)[]> {
  const prepare = (image: Image): Image | undefined => {
    const tile = createTile(image, format);
    return tile && wrapImage(tile, [format.side, format.side]);
  };
  const images = glyphs.map(({ image }) => image);
  await using dataset = await loadImageDataset(images, { prepare, signal, onProgress });
  const tiles = new Array<Tile | undefined>(glyphs.length).fill(undefined);
  dataset.sourceIndices.forEach((sourceIndex, index) => (tiles[sourceIndex] = dataset.get(index).data));
  return tiles;
}

/** Resamples a tile of any format to `GRAY_TILE`, on which the descriptors are computed. */
export function toGrayTile(tile: Tile, format: TileFormat): Tile {
  return format === GRAY_TILE ? tile : toImage(rescale(toInkPlane(tile, format), GRAY_TILE.side / format.side)).data;
}

/** A map key that is equal for equal pixels and labels. */
export function createTileKey(tile: Tile, ...labels: string[]): string {
  return JSON.stringify(labels) + tile.toBase64();
}

/** Returns [tiles, side, side] bytes. */
export function concatenateTiles(tiles: readonly Tile[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(tiles.length * tiles[0].length);
  tiles.forEach((tile, index) => bytes.set(tile, index * tile.length));
  return bytes;
}

/** Renders a tile, or a decoder's output in the same format, as dark ink on white. */
export function renderTile(tile: ArrayLike<number>, { side, inkValue }: TileFormat): Image {
  const brightness = Float32Array.from(tile, (value) => 1 - value / inkValue);
  return toImage(wrapPlane(brightness, { width: side, height: side }));
}

export async function toDataUrl(image: Image): Promise<string> {
  return `data:image/png;base64,${(await encodeImage(image, 'png')).toBase64()}`;
}
