import type { ConvolutionWindow, Node } from '../ir/node.js';
import { constant, createIndices, reshape, transpose } from '../ir/shape-ops.js';
import { conv, convFilter } from '../ir/window-ops.js';
import { tf, type Tensor } from '../tf.js';
import { MIN_WINOGRAD_CHANNELS, isWinogradEligible } from './winograd.js';

/**
 * Width folding: a 3 × 3 convolution of few channels, as one of more. With channels last, g adjacent pixels are already one pixel of
 * g times the channels, and the filter between such groups is again 3 × 3. Most of it is zeros, but with that many
 * channels Winograd's method is still faster than gathering patches of a few bytes a pixel.
 */

/** Beyond this, the products with zeros cost more than the copies that they save. */
const MAX_FOLD_FACTOR = 4;

/** The number of pixels to fold into one, or undefined if folding does not help. */
export function chooseFoldFactor(
  window: ConvolutionWindow,
  filterShape: number[],
  outputShape: number[],
): number | undefined {
  const [rows, columns, inputChannels, outputChannels] = filterShape;
  const factor = 2 ** Math.ceil(Math.log2(MIN_WINOGRAD_CHANNELS / Math.min(inputChannels, outputChannels)));
  const keepsWidth = columns === 3 && window.padding[2] === 1 && window.padding[3] === 1;
  if (!keepsWidth || factor < 2 || factor > MAX_FOLD_FACTOR || outputShape[2] % factor !== 0) return undefined;
  const foldedFilter = [rows, columns, factor * inputChannels, factor * outputChannels];
  return isWinogradEligible(window, foldedFilter, getFoldedShape(outputShape, factor)) ? factor : undefined;
}

export function lowerConvByWidthFolding(
  { inputs: [x, filter], attributes, shape }: Node<'conv'>,
  factor: number,
): Tensor {
  const [rows, columns, inputChannels, outputChannels] = filter.shape;
  const taps = tf.matMul(createTapSelector(factor), reshape(filter, [rows, columns, inputChannels * outputChannels]));
  const blocks = transpose(
    reshape(taps, [rows * columns * factor, factor, inputChannels, outputChannels]),
    [0, 2, 1, 3],
  );
  const foldedFilter = reshape(blocks, [rows, columns, factor * inputChannels, factor * outputChannels]);
  return reshape(conv(foldWidth(x, factor), foldedFilter, attributes), shape);
}

/** The adjoint in the filter of the above: each tap sums the blocks that it was copied to. */
export function lowerConvFilterByWidthFolding(
  { inputs: [x, y], attributes, shape }: Node<'convFilter'>,
  factor: number,
): Tensor {
  const [rows, columns, inputChannels, outputChannels] = shape;
  const foldedFilter = [rows, columns, factor * inputChannels, factor * outputChannels];
  const blocks = convFilter(foldWidth(x, factor), foldWidth(y, factor), attributes, foldedFilter);
  const taps = transpose(
    reshape(blocks, [rows * columns * factor, inputChannels, factor, outputChannels]),
    [0, 2, 1, 3],
  );
  return reshape(
    tf.matMul(
      createTapSelector(factor),
      reshape(taps, [rows, columns * factor ** 2, inputChannels * outputChannels]),
      true,
    ),
    shape,
  );
}

function getFoldedShape([batch, height, width, channels]: number[], factor: number): number[] {
  return [batch, height, width / factor, channels * factor];
}

function foldWidth(images: Tensor, factor: number): Tensor {
  return reshape(images, getFoldedShape(images.shape, factor));
}

/** Shape [3 g · g, 3]: pixel p of three neighboring groups reaches pixel q of the middle one through tap p − g − q + 1. */
function createTapSelector(factor: number): Tensor {
  const selector = createIndices(9 * factor ** 2, (index) => {
    const [p, q, tap] = [Math.floor(index / 3 / factor), Math.floor(index / 3) % factor, index % 3];
    return Number(tap === p - factor - q + 1);
  });
  return constant(selector, [3 * factor ** 2, 3]);
}
