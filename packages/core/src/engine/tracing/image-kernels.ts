import type * as tfjs from '@tensorflow/tfjs-core';
import { KalamosError } from '../../error.js';
import { tf, type Tensor, type Tensors } from '../tf.js';
import type { WindowGrid } from '../ir/node.js';
import { addNode } from '../ir/builder.js';
import { constant, createIndices, gatherStatic, reshape } from '../ir/shape-ops.js';
import { reshapeToImage, conv, convTranspose, getWindowIndices, extractWindows } from '../ir/window-ops.js';

type Shape4 = [number, number, number, number];
type Convolution = Pick<tfjs.Conv2DAttrs, 'strides' | 'pad' | 'dimRoundingMode'> & Partial<tfjs.Conv2DAttrs>;

/** tfjs's kernels for images, as primitives. Most are gathers, and so need no gradients of their own. */
export const imageKernels = {
  Conv2D: ({ x, filter }: Tensors, attrs: Convolution): Tensor =>
    conv(x, filter, getWindowGrid(x.shape, filter.shape, attrs)),

  Conv2DBackpropInput: ({ dy, filter }: Tensors, attrs: tfjs.Conv2DBackpropInputAttrs): Tensor =>
    convTranspose(dy, filter, getWindowGrid(attrs.inputShape, filter.shape, attrs), attrs.inputShape),

  DepthwiseConv2dNative({ x, filter }: Tensors, attrs: Convolution): Tensor {
    const [rows, columns, channels, multiplier] = filter.shape;
    const grid = getWindowGrid(x.shape, filter.shape, attrs);
    const taps = reshape(filter, [rows * columns, 1, channels, multiplier]);
    return reshapeToImage(tf.sum(tf.mul(tf.expandDims(extractWindows(x, grid), -1), taps), 1), grid);
  },

  MaxPool({ x }: Tensors, attrs: tfjs.MaxPoolAttrs): Tensor {
    const grid = getPoolingGrid(x, attrs);
    return addNode('maxPool', [x], grid, [x.shape[0], ...grid.count, x.shape[3]]);
  },

  AvgPool({ x }: Tensors, attrs: tfjs.AvgPoolAttrs): Tensor {
    const grid = getPoolingGrid(x, attrs);
    // Padding does not count toward the mean.
    const counts = new Float32Array(grid.count[0] * grid.count[1]);
    getWindowIndices(grid, 1, x.shape[1], x.shape[2]).forEach((pixel, position) => {
      if (pixel >= 0) counts[position % counts.length]++;
    });
    const divisor = counts.every((count) => count === counts[0]) ? counts[0] : constant(counts, [counts.length, 1]);
    return reshapeToImage(tf.div(tf.sum(extractWindows(x, grid), 1), divisor), grid);
  },

  ResizeNearestNeighbor: ({ images }: Tensors, attrs: tfjs.ResizeNearestNeighborAttrs): Tensor =>
    [1, 2].reduce((x, axis) => {
      const round = attrs.alignCorners ? Math.round : Math.floor;
      const coordinates = getSourceCoordinates(x.shape[axis], attrs.size[axis - 1], attrs);
      const nearest = createIndices(coordinates.length, (index) =>
        Math.min(round(coordinates[index]), x.shape[axis] - 1),
      );
      return gatherStatic(x, nearest, axis);
    }, images),

  ResizeBilinear: ({ images }: Tensors, attrs: tfjs.ResizeBilinearAttrs): Tensor =>
    [1, 2].reduce((x, axis) => {
      const coordinates = getSourceCoordinates(x.shape[axis], attrs.size[axis - 1], attrs).map((position) =>
        Math.min(Math.max(position - (attrs.halfPixelCenters ? 0.5 : 0), 0), x.shape[axis] - 1),
      );
      const [low, high] = [Math.floor, Math.ceil].map((round) =>
        gatherStatic(x, Int32Array.from(coordinates, round), axis),
      );
      const fractions = coordinates.map((position) => position % 1);
      return tf.add(low, tf.mul(tf.sub(high, low), constant(fractions, [1, 1, 1].with(axis - 1, coordinates.length))));
    }, images),
};

function getWindowGrid(imageShape: number[], [rows, columns]: number[], attrs: Convolution): WindowGrid {
  if (attrs.dataFormat === 'NCHW' || [attrs.dilations ?? 1].flat().some((dilation) => dilation !== 1)) {
    throw new KalamosError('UNSUPPORTED_OPERATION', 'A dilated or channels-first convolution cannot be traced.');
  }
  const { strideHeight, strideWidth, outHeight, outWidth, padInfo } = tf.backend_util.computePool2DInfo(
    imageShape as Shape4,
    [rows, columns],
    attrs.strides,
    1,
    attrs.pad,
    attrs.dimRoundingMode,
  );
  if (outHeight < 1 || outWidth < 1) {
    throw new KalamosError(
      'INVALID_INPUT',
      `A ${rows} × ${columns} window does not fit an image of ${imageShape[1]} × ${imageShape[2]}.`,
    );
  }
  return {
    size: [rows, columns],
    count: [outHeight, outWidth],
    strides: [strideHeight, strideWidth],
    padding: [padInfo.top, padInfo.bottom, padInfo.left, padInfo.right],
  };
}

function getPoolingGrid(x: Tensor, attrs: tfjs.MaxPoolAttrs): WindowGrid {
  const { filterSize } = attrs;
  return getWindowGrid(x.shape, typeof filterSize === 'number' ? [filterSize, filterSize] : filterSize, attrs);
}

/** The input coordinate of each output pixel along one axis. */
function getSourceCoordinates(
  inputSize: number,
  outputSize: number,
  { alignCorners, halfPixelCenters }: tfjs.ResizeBilinearAttrs,
): number[] {
  const scale = alignCorners && outputSize > 1 ? (inputSize - 1) / (outputSize - 1) : inputSize / outputSize;
  return Array.from({ length: outputSize }, (_, index) => (index + (halfPixelCenters ? 0.5 : 0)) * scale);
}
