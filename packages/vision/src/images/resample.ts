import { createPlane, sizeOf, toPlane, wrapPlane, type Image, type Plane, type Size } from './image.js';

/** `[a, b, c, d, e, f]` maps (x, y) to (a·x + b·y + c, d·x + e·y + f). Pixel centers lie at half-integers. */
export type Affine = readonly [number, number, number, number, number, number];

/** The number of rows that are converted to floats at a time. */
const BAND_HEIGHT = 64;

/** Target index `i` is the weighted mean of `tapCounts[i]` source values from `starts[i]`. */
interface ResamplingKernel {
  starts: Int32Array;
  tapCounts: Int32Array;
  /** The taps of all targets, concatenated. */
  weights: Float64Array;
  weightSums: Float64Array;
}

/** A triangle filter whose support widens when downsampling (antialiased bilinear, as in Pillow). */
function createTriangleKernel(sourceLength: number, targetLength: number): ResamplingKernel {
  const scale = sourceLength / targetLength;
  const support = Math.max(1, scale);
  const [starts, tapCounts] = [new Int32Array(targetLength), new Int32Array(targetLength)];
  const weights = new Float64Array(targetLength * (Math.ceil(2 * support) + 2));
  const weightSums = new Float64Array(targetLength);
  for (let target = 0, tap = 0; target < targetLength; target++) {
    const center = (target + 0.5) * scale - 0.5;
    const first = Math.max(0, Math.ceil(center - support));
    const last = Math.min(sourceLength - 1, Math.floor(center + support));
    starts[target] = first;
    tapCounts[target] = last - first + 1;
    for (let source = first; source <= last; source++) {
      weightSums[target] += weights[tap++] = 1 - Math.abs(source - center) / support;
    }
  }
  return { starts, tapCounts, weights, weightSums };
}

/** Resamples each row of `plane` and writes it to `target` as column `firstColumn + y`. */
function resampleRowsTransposed(plane: Plane, kernel: ResamplingKernel, target: Plane, firstColumn: number = 0): Plane {
  const [height, width] = plane.shape;
  const [targetHeight, targetWidth] = target.shape;
  const { starts, tapCounts, weights, weightSums } = kernel;
  const [input, output] = [plane.data, target.data];
  for (let row = 0, firstTap = 0; row < targetHeight; firstTap += tapCounts[row++]) {
    const endTap = firstTap + tapCounts[row];
    const weightSum = weightSums[row];
    for (let y = 0, index = row * targetWidth + firstColumn; y < height; y++) {
      let sum = 0;
      for (let tap = firstTap, offset = y * width + starts[row]; tap < endTap; tap++)
        sum += weights[tap] * input[offset++];
      output[index++] = sum / weightSum;
    }
  }
  return target;
}

/** Separable antialiased bilinear resizing. Returns `plane` itself if it already has the size. */
export function resize(plane: Plane, size: Size): Plane {
  const [height, width] = plane.shape;
  if (size.width === width && size.height === height) return plane;
  const transposed = createPlane({ width: height, height: size.width });
  resampleRowsTransposed(plane, createTriangleKernel(width, size.width), transposed);
  return resampleRowsTransposed(transposed, createTriangleKernel(height, size.height), createPlane(size));
}

export function scaleSize({ width, height }: Size, factor: number): Size {
  return { width: Math.max(1, Math.round(width * factor)), height: Math.max(1, Math.round(height * factor)) };
}

export function rescale(plane: Plane, factor: number): Plane {
  return resize(plane, scaleSize(sizeOf(plane), factor));
}

/** Equals `rescale(toPlane(image), factor)`, but never holds the full-size image as floats. */
export function downscaleImage(image: Image, factor: number): Plane {
  const { width, height } = sizeOf(image);
  const size = scaleSize({ width, height }, factor);
  if (size.width === width && size.height === height) return toPlane(image);
  const kernel = createTriangleKernel(width, size.width);
  const transposed = createPlane({ width: height, height: size.width });
  for (let top = 0; top < height; top += BAND_HEIGHT) {
    const band = toPlane(image.lo(top, 0).hi(Math.min(BAND_HEIGHT, height - top), width));
    resampleRowsTransposed(band, kernel, transposed, top);
  }
  return resampleRowsTransposed(transposed, createTriangleKernel(height, size.height), createPlane(size));
}

/** Bilinear affine warp. `toSource` maps output coordinates to input coordinates; pixels outside the input are `fill`. */
export function warpAffine({ shape, data }: Plane, toSource: Affine, size: Size, fill: number): Plane {
  const [height, width] = shape;
  const output = new Float32Array(size.width * size.height);
  const [a, b, c, d, e, f] = toSource;
  const getPixel = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? data[y * width + x] : fill;
  for (let row = 0, index = 0; row < size.height; row++) {
    for (let column = 0; column < size.width; column++) {
      const x = a * (column + 0.5) + b * (row + 0.5) + c - 0.5;
      const y = d * (column + 0.5) + e * (row + 0.5) + f - 0.5;
      const left = Math.floor(x);
      const top = Math.floor(y);
      const weightX = x - left;
      const offset = top * width + left;
      const isInterior = left >= 0 && top >= 0 && left + 1 < width && top + 1 < height;
      const upper = isInterior
        ? data[offset] * (1 - weightX) + data[offset + 1] * weightX
        : getPixel(left, top) * (1 - weightX) + getPixel(left + 1, top) * weightX;
      const lower = isInterior
        ? data[offset + width] * (1 - weightX) + data[offset + width + 1] * weightX
        : getPixel(left, top + 1) * (1 - weightX) + getPixel(left + 1, top + 1) * weightX;
      output[index++] = upper + (lower - upper) * (y - top);
    }
  }
  return wrapPlane(output, size);
}

/** Returns the affine map with the linear part `[a, b, d, e]` that maps the center of `target` to that of `source`. */
export function createCenteredAffine([a, b, d, e]: readonly number[], target: Size, source: Size): Affine {
  const [x, y] = [target.width / 2, target.height / 2];
  return [a, b, source.width / 2 - a * x - b * y, d, e, source.height / 2 - d * x - e * y];
}

/** Crops a window of `size` whose top left corner is the integer point (x, y). Pixels outside `plane` are `fill`. */
export function cropWithPadding(plane: Plane, x: number, y: number, size: Size, fill: number): Plane {
  const [height, width] = plane.shape;
  const result = createPlane(size, fill);
  const [left, right] = [Math.max(0, x), Math.min(width, x + size.width)];
  for (let row = Math.max(0, y); row < Math.min(height, y + size.height) && left < right; row++) {
    result.data.set(plane.data.subarray(row * width + left, row * width + right), (row - y) * size.width + left - x);
  }
  return result;
}

/** Crops or pads a plane symmetrically to `size`. */
export function cropCenter(plane: Plane, size: Size, fill: number): Plane {
  const [height, width] = plane.shape;
  return cropWithPadding(
    plane,
    Math.trunc((width - size.width) / 2),
    Math.trunc((height - size.height) / 2),
    size,
    fill,
  );
}
