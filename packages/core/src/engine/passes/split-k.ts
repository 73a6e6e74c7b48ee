import type { Node } from '../ir/node.js';
import { gatherStatic, reshape } from '../ir/shape-ops.js';
import { tf, type Tensor } from '../tf.js';
import { getPatchIndices, getWindowGrid, isPointwise } from './im2col.js';

/** The shortest inner dimension that amortizes the partial result of one split. */
const MIN_SPLIT_LENGTH = 512;

/**
 * The filter gradient for a GPU. As one product, patchesᵀ · dy has a small result and an inner dimension of every window
 * in the batch, so it occupies only a few workgroups. Split-K makes it a batch of products over groups of images, and
 * then sums them. The gather's index table covers one image, so it does not grow with the batch.
 */
export function lowerConvFilterToSplitK({ inputs: [x, dy], attributes, shape }: Node<'convFilter'>): Tensor {
  const [batch, height, width, channels] = x.shape;
  const grid = getWindowGrid(attributes, shape, dy.shape);
  const [tapCount, windowCount] = [shape[0] * shape[1], dy.shape[1] * dy.shape[2]];

  const pixels = reshape(x, [batch, height * width, channels]);
  const patches = isPointwise(grid) ? pixels : gatherStatic(pixels, getPatchIndices(grid, 1, height, width), 1); // [n, windows · taps, c]

  let splitCount = Math.max(1, Math.min(batch, Math.floor((batch * windowCount) / MIN_SPLIT_LENGTH)));
  while (batch % splitCount !== 0) splitCount--;
  const partials = tf.matMul(
    tf.reshape(patches, [splitCount, -1, tapCount * channels]),
    tf.reshape(dy, [splitCount, -1, shape[3]]),
    true,
  ); // [splits, taps · c, k]
  return reshape(tf.sum(partials, 0), shape);
}
