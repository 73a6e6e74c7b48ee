import { KalamosError } from '@kalamos/core';
import { toArray, type ArrayInput, type NumericArray, type TypedArray } from '@kalamos/core/array';
import { describeType } from '@kalamos/core/internal';
import { MAX_PIXELS, wrapImage, type Image, type PixelInput, type RawImageLike } from './image.js';
import { convertOpaqueRgbaToLuma, convertRgbToLuma, computeLuma } from './luma.js';

/** Float pixels may exceed [0, 1] by this much, from rounding. */
const RANGE_TOLERANCE = 0.001;

function getWhiteLevel(data: TypedArray): number {
  if (data instanceof Float32Array || data instanceof Float64Array) return 1;
  return data instanceof Uint16Array ? 65535 : 255;
}

/** Scales samples of any type to 8 bits and composites them over white. */
function quantizePixels({ shape, data }: NumericArray<TypedArray>, color: boolean): Uint8Array {
  const [height, width, channelCount = 1] = shape;
  const white = getWhiteLevel(data);
  const colorStride = channelCount >= 3 ? 1 : 0;
  const hasAlpha = channelCount % 2 === 0;
  const bytes = new Uint8ClampedArray(height * width * (color ? 3 : 1));
  for (let offset = 0, index = 0; offset < data.length; offset += channelCount) {
    const red = data[offset];
    const green = data[offset + colorStride];
    const blue = data[offset + 2 * colorStride];
    const luma = computeLuma(red, green, blue);
    if (!(luma >= 0 && luma <= white * (1 + RANGE_TOLERANCE))) {
      const pixel = offset / channelCount;
      const position = `x ${pixel % width}, y ${Math.floor(pixel / width)}`;
      throw new KalamosError('INVALID_INPUT', `The pixel at ${position} is ${red}; expected 0 to ${white}.`);
    }
    const alpha = hasAlpha ? data[offset + channelCount - 1] / white : 1;
    const gain = (255 * alpha) / white;
    const background = 255 * (1 - alpha);
    if (color) {
      bytes[index++] = red * gain + background;
      bytes[index++] = green * gain + background;
      bytes[index++] = blue * gain + background;
    } else bytes[index++] = luma * gain + background;
  }
  return new Uint8Array(bytes.buffer);
}

/** The fast paths, which nearly all files take. Returns `undefined` if none applies. */
function convertOpaqueBytes(data: Uint8Array, channelCount: number, color: boolean): Uint8Array | undefined {
  if (channelCount === (color ? 3 : 1)) return data;
  if (color || channelCount < 3) return undefined;
  return channelCount === 3 ? convertRgbToLuma(data) : convertOpaqueRgbaToLuma(data);
}

/** Converts row-major pixels with 1 to 4 channels to an `Image`, which shares their data if no conversion is needed. */
export function convertPixels(pixels: NumericArray<TypedArray>, color: boolean): Image {
  const { data } = pixels;
  const [height, width, channelCount = 1] = pixels.shape;
  const shape = color ? [height, width, 3] : [height, width];
  const bytes = data instanceof Uint8Array ? convertOpaqueBytes(data, channelCount, color) : undefined;
  return wrapImage(bytes ?? quantizePixels(pixels, color), shape);
}

function isRawImage(input: object): input is RawImageLike {
  return 'channels' in input && !('shape' in input);
}

/** Validates decoded pixels and returns them in row-major order, in their own element type. */
export function toPixelArray(input: PixelInput): NumericArray<TypedArray> {
  if (typeof input !== 'object' || input === null || !(isRawImage(input) || 'shape' in input)) {
    throw new KalamosError(
      'INVALID_INPUT',
      `Expected an image's pixels as an ndarray, { shape, data }, a tensor or a RawImage; got ${describeType(input)}.`,
    );
  }
  const array: ArrayInput = isRawImage(input)
    ? { shape: [input.height, input.width, input.channels], data: input.data }
    : input;
  const pixels = toArray(array, { name: 'image', dtype: 'source' });
  const [height, width, channelCount = 1] = pixels.shape;
  if (!(height > 0 && width > 0 && channelCount >= 1 && channelCount <= 4) || pixels.shape.length > 3) {
    throw new KalamosError(
      'INVALID_INPUT',
      `image has the shape [${pixels.shape.join(', ')}]; expected [height, width] or [height, width, 1 to 4 channels].`,
    );
  }
  if (height * width > MAX_PIXELS) {
    throw new KalamosError(
      'LIMIT_EXCEEDED',
      `image has ${width} × ${height} pixels; the limit is ${MAX_PIXELS / 1e6} million.`,
    );
  }
  return pixels;
}

/** Copies decoded pixels into an `Image`: the synchronous part of `readImage`. */
export function fromPixels(input: PixelInput, { color = false }: { color?: boolean } = {}): Image {
  const pixels = toPixelArray(input);
  const image = convertPixels(pixels, color);
  return image.data === pixels.data ? wrapImage(new Uint8Array(image.data), image.shape) : image;
}
