import { countElements } from '../../../array/index.js';
import type { Device } from '../../backend.js';
import { isElementwise, type Node } from '../../ir/node.js';
import type { Rewrites } from '../../ir/builder.js';
import { reshape } from '../../ir/shape-ops.js';
import { maxPoolByWindows } from '../../ir/window-ops.js';
import { lowerConvToIm2col, lowerConvFilterToIm2col, MIN_GATHERED_CHANNELS } from '../../passes/im2col.js';
import {
  lowerConvByWidthFolding,
  lowerConvFilterByWidthFolding,
  chooseFoldFactor,
} from '../../passes/width-folding.js';
import { deferBroadcast, simplifications } from '../../passes/simplify.js';
import { flattenChannelArithmetic, flattenSpatialSum } from '../../passes/row-flattening.js';
import { lowerConvToWinograd, lowerConvFilterToWinograd, isWinogradEligible } from '../../passes/winograd.js';
import { lowerConvFilterToSplitK } from '../../passes/split-k.js';
import { webgpuWorkarounds } from '../../passes/webgpu.js';
import { tf, type Tensor } from '../../tf.js';

/** For exported files, whose runtimes have convolution and pooling kernels. ONNX has no filter gradient. */
export const exportRewrites: Rewrites = { ...simplifications, convFilter: lowerConvFilterToIm2col, maxPool: undefined };

const gpuRewrites: Rewrites = { ...exportRewrites, convFilter: lowerConvFilterToSplitK };

/**
 * For ONNX Runtime on a CPU. Its matrix product is near the hardware's peak, whereas its `Conv` is fast only
 * with constant filters, and requires channels first.
 */
const cpuRewrites: Rewrites = {
  ...simplifications,
  conv(node) {
    const filterShape = node.inputs[1].shape;
    if (isWinogradEligible(node.attributes, filterShape, node.shape)) return lowerConvToWinograd(node);
    const factor = chooseFoldFactor(node.attributes, filterShape, node.shape);
    if (factor) return lowerConvByWidthFolding(node, factor);
    return filterShape[2] >= MIN_GATHERED_CHANNELS && filterShape[3] >= MIN_GATHERED_CHANNELS
      ? lowerConvToIm2col(node)
      : undefined;
  },
  convFilter(node) {
    const outputShape = node.inputs[1].shape;
    if (isWinogradEligible(node.attributes, node.shape, outputShape)) return lowerConvFilterToWinograd(node);
    const factor = chooseFoldFactor(node.attributes, node.shape, outputShape);
    return factor ? lowerConvFilterByWidthFolding(node, factor) : lowerConvFilterToIm2col(node);
  },
  matMul: swapMatMulOperands,
  sum: lowerColumnSumToMatMul,
};

const rewriteArithmetic = (node: Node): Tensor | undefined => deferBroadcast(node) ?? flattenChannelArithmetic(node);

/** For training. In a frozen graph, row flattening would prevent ONNX Runtime from fusing a `Conv` with what follows. */
const cpuTrainingRewrites: Rewrites = {
  ...cpuRewrites,
  add: rewriteArithmetic,
  sub: rewriteArithmetic,
  mul: rewriteArithmetic,
  div: rewriteArithmetic,
  sum: (node) => flattenSpatialSum(node) ?? lowerColumnSumToMatMul(node),
};

/** With fewer channels in or out, a fused `Conv` is faster than gathering the pixels for a product. */
const MIN_FROZEN_CHANNELS = 64;

/** With constant weights, ONNX Runtime fuses a `Conv` with its bias, activation and pooling in a layout of its own. */
const cpuInferenceRewrites: Rewrites = {
  ...cpuRewrites,
  conv: (node) =>
    Math.min(...node.inputs[1].shape.slice(2)) < MIN_FROZEN_CHANNELS ? undefined : cpuRewrites.conv!(node),
  maxPool: (node) => (isConvOutput(node.inputs[0]) ? undefined : maxPoolByWindows(node)),
};

export function selectRewrites(device: Device, isFrozen: boolean): Rewrites {
  if (device === 'cpu') return isFrozen ? cpuInferenceRewrites : cpuTrainingRewrites;
  return device === 'webgpu' ? { ...gpuRewrites, ...webgpuWorkarounds } : gpuRewrites;
}

function isConvOutput(node: Node): boolean {
  return node.op === 'conv' || (isElementwise(node) && isConvOutput(node.inputs[0]));
}

/**
 * ONNX Runtime repacks the right operand of each product and reads the left one in place. For a few rows times a large
 * weight matrix, repacking is most of the work, and a bᵀ = (b aᵀ)ᵀ avoids it.
 */
function swapMatMulOperands({ inputs: [a, b], attributes, shape }: Node<'matMul'>): Tensor | undefined {
  const isEligible =
    attributes.transposeB && shape.length === 2 && shape[0] > 4 && b.size >= Math.max(2 ** 20, 8 * a.size);
  return isEligible ? tf.transpose(tf.matMul(b, a, false, !attributes.transposeA)) : undefined;
}

/** Sums over many short rows, as for a bias or batch statistics, are three times as fast as a product with ones. */
function lowerColumnSumToMatMul({ inputs: [x], attributes: { axes }, shape }: Node<'sum'>): Tensor | undefined {
  const rows = x.size / countElements(shape);
  const isLeading = axes.every((axis, index) => axis === index) && axes.length < x.rank;
  if (!isLeading || rows < 1024 || x.dtype !== 'float32') return undefined;
  return reshape(tf.matMul(tf.ones([1, rows]), tf.reshape(x, [rows, -1])), shape);
}
