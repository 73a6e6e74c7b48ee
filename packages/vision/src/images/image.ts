import { KalamosError } from '@kalamos/core';
import type { ArrayInput, NumericArray } from '@kalamos/core/array';
import ndarray, { type NdArray } from 'ndarray';

/** 8-bit pixels: `[height, width]` in grayscale, `[height, width, 3]` in color. */
export type Image = NdArray<Uint8Array>;

/** The fields of transformers.js's `RawImage`. */
export interface RawImageLike extends Size {
  data: Uint8Array | Uint8ClampedArray;
  channels: number;
}

/**
 * Decoded pixels shaped `[height, width]` or `[height, width, channels]`: an `ndarray`, `{ shape, data }`, a tfjs tensor
 * or a `RawImage`. White is 1 in floats, 65535 in a `Uint16Array` and 255 in other integer types.
 */
export type PixelInput = Extract<ArrayInput, { shape: unknown }> | RawImageLike;

/** A file path, the bytes of an image file, or decoded pixels. */
export type ImageInput = string | Uint8Array | PixelInput;

/** One channel in row-major order. Intensities range from 0 (black) to 1 (white). */
export interface Plane extends NumericArray {
  shape: readonly [height: number, width: number];
  data: Float32Array;
}

/** In pixels from the top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** One meter of a 40 cm scroll, scanned at 600 dpi, has 223 million pixels. */
export const MAX_PIXELS: number = 250_000_000;

export function sizeOf({ shape }: { shape: readonly number[] }): Size {
  return { width: shape[1], height: shape[0] };
}

/** Wraps row-major bytes as an image, without copying. */
export function wrapImage(data: Uint8Array, shape: readonly number[]): Image {
  return ndarray(data, [...shape]);
}

/** Wraps row-major floats as a plane, without copying. */
export function wrapPlane(data: Float32Array, { width, height }: Size): Plane {
  return { shape: [height, width], data };
}

export function createPlane(size: Size, fill: number = 0): Plane {
  const data = new Float32Array(size.width * size.height);
  return wrapPlane(fill === 0 ? data : data.fill(fill), size);
}

export function mapPlane(plane: Plane, transform: (value: number, index: number) => number): Plane {
  const source = plane.data;
  const target = new Float32Array(source.length);
  for (let index = 0; index < source.length; index++) target[index] = transform(source[index], index);
  return wrapPlane(target, sizeOf(plane));
}

/** Converts a grayscale image, or a strided view of one, to floats. */
export function toPlane(image: Image): Plane {
  const [height, width] = image.shape;
  const [rowStride, columnStride] = image.stride;
  const source = image.data;
  const target = new Float32Array(width * height);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0, offset = image.offset + y * rowStride; x < width; x++, offset += columnStride) {
      target[index++] = source[offset] / 255;
    }
  }
  return wrapPlane(target, { width, height });
}

/** Quantizes a plane to 8 bits, clamping values outside [0, 1]. */
export function toImage({ shape, data }: Plane): Image {
  const bytes = new Uint8ClampedArray(data.length);
  for (let index = 0; index < data.length; index++) bytes[index] = data[index] * 255;
  return wrapImage(new Uint8Array(bytes.buffer), shape);
}

/** Rounds `box` to whole pixels and intersects it with an image of `size`. Returns `undefined` if nothing remains. */
export function clipBox(box: Box, size: Size): Box | undefined {
  const [x, y] = [Math.max(0, Math.round(box.x)), Math.max(0, Math.round(box.y))];
  const width = Math.min(size.width, Math.round(box.x + box.width)) - x;
  const height = Math.min(size.height, Math.round(box.y + box.height)) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Returns a view of the pixels inside `box`. `name` identifies the box in the error for an empty intersection. */
export function getCropView(image: Image, box: Box, name: string): Image {
  const size = sizeOf(image);
  const clipped = clipBox(box, size);
  if (clipped) return image.lo(clipped.y, clipped.x).hi(clipped.height, clipped.width);
  throw new KalamosError(
    'INVALID_INPUT',
    `${name} (x ${box.x}, y ${box.y}, ${box.width} × ${box.height}) covers no pixel of the ${size.width} × ${size.height} image.`,
  );
}

/** Returns the smallest box with integer coordinates that contains `points`. */
export function computeBoundingBox(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const [x, y] = [Math.floor(left), Math.floor(top)];
  return { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y };
}

/** Returns the corners clockwise from the top left. */
export function getCorners({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}
