import { transpose } from '../../array/index.js';
import type { Node, WindowGrid } from '../ir/node.js';
import { pad, gatherStatic, reshape, slice } from '../ir/shape-ops.js';
import { getWindowIndices } from '../ir/window-ops.js';
import { tf, type Tensor } from '../tf.js';

/** Convolutions as one product with the matrix of all patches ("im2col"). */

/** With fewer channels, a gather copies too few bytes for each index to be efficient. */
export const MIN_GATHERED_CHANNELS = 8;

export function lowerConvToIm2col({ inputs: [x, filter], attributes, shape }: Node<'conv'>): Tensor {
  const patches = extractPatchRows(x, getWindowGrid(attributes, filter.shape, shape));
  return reshape(tf.matMul(patches, tf.reshape(filter, [-1, shape[3]])), shape);
}

export function lowerConvFilterToIm2col({ inputs: [x, y], attributes, shape }: Node<'convFilter'>): Tensor {
  const grid = getWindowGrid(attributes, shape, y.shape);
  if (x.shape[3] < MIN_GATHERED_CHANNELS && grid.strides.every((stride) => stride === 1)) {
    // One product for each image, which the threads divide among them.
    const products = tf.matMul(extractPatchColumns(x, grid), tf.reshape(y, [y.shape[0], -1, shape[3]]));
    return reshape(tf.sum(products, 0), shape);
  }
  return reshape(tf.matMul(extractPatchRows(x, grid), tf.reshape(y, [-1, shape[3]]), true), shape);
}

export function getWindowGrid(
  window: Node<'conv'>['attributes'],
  filterShape: number[],
  outputShape: number[],
): WindowGrid {
  return { ...window, size: [filterShape[0], filterShape[1]], count: [outputShape[1], outputShape[2]] };
}

/** Whether each window is one pixel, so that the patches are the image itself. */
export function isPointwise({ size, strides, padding }: WindowGrid): boolean {
  return [...size, ...strides].every((value) => value === 1) && padding.every((value) => value === 0);
}

/** `getWindowIndices`, transposed to [image, window, tap]. */
export function getPatchIndices(grid: WindowGrid, imageCount: number, height: number, width: number): Int32Array {
  const data = getWindowIndices(grid, imageCount, height, width);
  const tapCount = grid.size[0] * grid.size[1];
  return transpose({ shape: [tapCount, data.length / tapCount], data }).data;
}

/** x [n, h, w, c] → [n · windows, taps · c] */
function extractPatchRows(x: Tensor, grid: WindowGrid): Tensor {
  const [batch, height, width, channels] = x.shape;
  const [tapCount, patchCount] = [grid.size[0] * grid.size[1], batch * grid.count[0] * grid.count[1]];
  const pixels = tf.reshape(x, [-1, channels]);
  if (isPointwise(grid)) return pixels;
  return reshape(gatherStatic(pixels, getPatchIndices(grid, batch, height, width), 0), [
    patchCount,
    tapCount * channels,
  ]);
}

/** x [n, h, w, c] → [n, taps · c, windows], at stride 1, by copying whole rows of shifted planes. */
function extractPatchColumns(x: Tensor, { size, count, padding }: WindowGrid): Tensor {
  const [batch, , , channels] = x.shape;
  const paddedShape = [batch, channels, count[0] + size[0] - 1, count[1] + size[1] - 1];
  const planes = pad(tf.transpose(x, [0, 3, 1, 2]), [0, 0, padding[0], padding[2]], paddedShape);
  const shifted = Array.from({ length: size[0] * size[1] }, (_, tap) =>
    slice(planes, [0, 0, Math.floor(tap / size[1]), tap % size[1]], [batch, channels, ...count]),
  );
  return tf.reshape(tf.concat(shifted, 1), [batch, -1, count[0] * count[1]]);
}
