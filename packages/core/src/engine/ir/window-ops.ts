import { tf, type Tensor } from '../tf.js';
import type { ConvolutionWindow, Node, WindowGrid } from './node.js';
import { addNode } from './builder.js';
import { createIndices, gatherStatic, reshape } from './shape-ops.js';

/** Sliding windows over images, which are always [batch, height, width, channels]. */

/**
 * The index of the pixel under each tap of each window, as [tap, image, window], in a batch that is flattened to
 * [imageCount · height · width]. It is −1 outside the image.
 */
export function getWindowIndices(grid: WindowGrid, imageCount: number, height: number, width: number): Int32Array {
  const { size, count, strides, padding } = grid;
  const pixels = new Int32Array(size[0] * size[1] * imageCount * count[0] * count[1]);
  let offset = 0;
  for (let tap = 0; tap < size[0] * size[1]; tap++) {
    for (let image = 0; image < imageCount; image++) {
      for (let windowRow = 0; windowRow < count[0]; windowRow++) {
        const row = windowRow * strides[0] + Math.floor(tap / size[1]) - padding[0];
        for (let windowColumn = 0; windowColumn < count[1]; windowColumn++) {
          const column = windowColumn * strides[1] + (tap % size[1]) - padding[2];
          const isInside = row >= 0 && row < height && column >= 0 && column < width;
          pixels[offset++] = isInside ? (image * height + row) * width + column : -1;
        }
      }
    }
  }
  return pixels;
}

/** x [n, h, w, c] → [n, taps, windows, c], with `fill` outside the image. */
export function extractWindows(x: Tensor, grid: WindowGrid, fill: number = 0): Tensor {
  const [batch, height, width, channels] = x.shape;
  const gathered = gatherStatic(
    reshape(x, [batch, height * width, channels]),
    getWindowIndices(grid, 1, height, width),
    1,
    fill,
  );
  return reshape(gathered, [batch, grid.size[0] * grid.size[1], grid.count[0] * grid.count[1], channels]);
}

/** [n, windows, ...channels] → [n, h, w, c] */
export function reshapeToImage(x: Tensor, { count }: WindowGrid): Tensor {
  return tf.reshape(x, [x.shape[0], ...count, -1]);
}

export function maxPoolByWindows({ inputs: [x], attributes: grid }: Node<'maxPool'>): Tensor {
  return reshapeToImage(tf.max(extractWindows(x, grid, -Infinity), 1), grid);
}

export function conv(x: Tensor, filter: Tensor, window: ConvolutionWindow): Tensor {
  const { strides, padding } = window;
  const [height, width] = [0, 1].map((axis) => {
    const padded = x.shape[axis + 1] + padding[2 * axis] + padding[2 * axis + 1];
    return Math.floor((padded - filter.shape[axis]) / strides[axis]) + 1;
  });
  return addNode('conv', [x, filter], { strides, padding }, [x.shape[0], height, width, filter.shape[3]]);
}

/** The gradient of `conv` by its image, whose shape is given. */
export function convTranspose(y: Tensor, filter: Tensor, window: ConvolutionWindow, shape: number[]): Tensor {
  const { strides } = window;
  const [rows, columns, inputChannels, outputChannels] = filter.shape;
  const padding = window.padding.map((size, side) => filter.shape[side >> 1] - 1 - size) as typeof window.padding;
  if (strides[0] > 1 || strides[1] > 1 || padding.some((size) => size < 0)) {
    return addNode('convTranspose', [y, filter], { strides, padding: window.padding }, shape);
  }
  // At stride 1 it is a convolution with the flipped filter, and so takes every fast path that convolutions have.
  const taps = rows * columns;
  const reversedTaps = createIndices(taps, (tap) => taps - 1 - tap);
  const flipped = reshape(
    gatherStatic(reshape(filter, [taps, inputChannels, outputChannels]), reversedTaps, 0),
    filter.shape,
  );
  return conv(y, tf.transpose(flipped, [0, 1, 3, 2]), { strides, padding });
}

/** The gradient of `conv` by its filter, whose shape is given. */
export function convFilter(x: Tensor, y: Tensor, window: ConvolutionWindow, shape: number[]): Tensor {
  return addNode('convFilter', [x, y], window, shape);
}
