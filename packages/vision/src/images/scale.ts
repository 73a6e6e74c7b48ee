import { sizeOf, toPlane, wrapImage, type Image, type Plane, type Size } from './image.js';
import { resize } from './resample.js';

/** Returns one plane for a grayscale image, and three for a color image. */
export function splitChannels(image: Image): Plane[] {
  if (image.shape.length === 2) return [toPlane(image)];
  return [0, 1, 2].map((channel) => toPlane(image.pick(null, null, channel)));
}

/** The inverse of `splitChannels`. */
export function mergeChannels(planes: readonly Plane[]): Image {
  const [{ shape }] = planes;
  const bytes = new Uint8ClampedArray(planes[0].data.length * planes.length);
  planes.forEach(({ data }, channel) => {
    for (let pixel = 0; pixel < data.length; pixel++) bytes[pixel * planes.length + channel] = data[pixel] * 255;
  });
  return wrapImage(new Uint8Array(bytes.buffer), planes.length === 1 ? shape : [...shape, planes.length]);
}

export function resizeImage(image: Image, size: Size): Image {
  return mergeChannels(splitChannels(image).map((plane) => resize(plane, size)));
}

export function getLongerSide({ shape: [height, width] }: Image): number {
  return Math.max(height, width);
}

/** Resizes a grayscale or color image so that its longer side has `side` pixels, preserving the aspect ratio. */
export function scaleImage(image: Image, side: number): Image {
  const { width, height } = sizeOf(image);
  const scaleLength = (length: number): number => Math.max(1, Math.round((length * side) / getLongerSide(image)));
  return resizeImage(image, { width: scaleLength(width), height: scaleLength(height) });
}
