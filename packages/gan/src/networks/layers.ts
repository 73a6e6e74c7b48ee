// The layers of StyleGAN2 (Karras et al. 2020). Feature maps are [batch, height, width, channels].
import { countElements } from '@kalamos/core/array';
import { tf, type Tensor } from '@kalamos/core/engine';
import { createConstantInitializer, createNormalInitializer, type Scope } from '@kalamos/core/nn';
import { sum } from '@kalamos/core/statistics';

interface LayerOptions {
  equalized: boolean;
  /** The standard deviation of the outputs for standard normal inputs. Default 1. */
  gain?: number;
  /** Scales the learning rate of an equalized weight. Default 1. */
  learningRateMultiplier?: number;
}

/** The gain of a layer that feeds `leakyRelu`, which compensates for the variance that the activation removes. */
export const ACTIVATION_GAIN: number = Math.SQRT2;

export function leakyRelu(x: Tensor): Tensor {
  return tf.leakyRelu(x, 0.2);
}

/** A weight [...inputs, outputs] with the standard deviation gain / √fanIn. */
function getScaledWeight(scope: Scope, shape: number[], options: LayerOptions): Tensor {
  const { equalized, gain = 1, learningRateMultiplier = 1 } = options;
  const deviation = gain / Math.sqrt(countElements(shape.slice(0, -1)));
  if (!equalized) return scope.weight('weight', shape, createNormalInitializer(deviation));
  const weight = scope.weight('weight', shape, createNormalInitializer(1 / learningRateMultiplier));
  return tf.mul(weight, deviation * learningRateMultiplier);
}

function addBias(scope: Scope, x: Tensor, { learningRateMultiplier = 1 }: LayerOptions): Tensor {
  const bias = scope.weight('bias', x.shape.slice(-1), createConstantInitializer(0));
  return tf.add(x, learningRateMultiplier === 1 ? bias : tf.mul(bias, learningRateMultiplier));
}

/** x [..., inputs] → [..., units]. On a feature map, this is a 1 × 1 convolution. */
export function linear(scope: Scope, x: Tensor, units: number, options: LayerOptions & { bias?: false }): Tensor {
  const y = tf.matMul(x, getScaledWeight(scope, [x.shape[x.rank - 1], units], options));
  return options.bias === false ? y : addBias(scope, y, options);
}

function convolve(x: Tensor, filter: Tensor): Tensor {
  return tf.conv2d(x as Parameters<typeof tf.conv2d>[0], filter as Parameters<typeof tf.conv2d>[1], 1, 'same');
}

export function conv2d(scope: Scope, x: Tensor, channels: number, options: LayerOptions): Tensor {
  return addBias(scope, convolve(x, getScaledWeight(scope, [3, 3, x.shape[3], channels], options)), options);
}

/** The learned affine map from a style w [batch, latentSize] to channel scales [batch, channels], initially near 1. */
export function computeModulation(scope: Scope, w: Tensor, channels: number, { equalized }: LayerOptions): Tensor {
  return tf.add(linear(scope.child('style'), w, channels, { equalized }), 1);
}

/** x [batch, height, width, channels] times scales [batch, channels]. */
export function scaleChannels(x: Tensor, scales: Tensor): Tensor {
  return tf.mul(x, tf.reshape(scales, [x.shape[0], 1, 1, x.shape[3]]));
}

/**
 * Weight modulation and demodulation: each image has its own filter f′ᵢⱼₖ = sᵢ fᵢⱼₖ / √(Σᵢₖ (sᵢ fᵢⱼₖ)²), for input
 * channel i, output channel j and tap k. Scaling the inputs by s and the outputs by the reciprocal root is equivalent,
 * and shares one filter across the batch. Upsampling commutes with the first scaling, and follows it.
 */
export function modulatedConv2d(
  scope: Scope,
  x: Tensor,
  w: Tensor,
  options: LayerOptions & { channels: number; upsample?: boolean },
): Tensor {
  const filter = getScaledWeight(scope, [3, 3, x.shape[3], options.channels], { equalized: options.equalized });
  const s = computeModulation(scope, w, x.shape[3], options);
  const variances = tf.matMul(tf.square(s), tf.sum(tf.square(filter), [0, 1])); // [batch, channels]
  const modulated = scaleChannels(x, s);
  let y: Tensor;
  if (!options.upsample) y = convolve(modulated, filter);
  // The fused form rounds differently, which training would amplify into other weights for the same seed.
  else if (scope.training) y = convolve(upsample(modulated), filter);
  else y = upsampleAndConvolve(modulated, filter);
  return scaleChannels(y, tf.div(options.gain ?? 1, tf.sqrt(tf.add(variances, 1e-8))));
}

/** Adds noise [batch, height · width] with a learned strength for each channel, and a bias, as one matrix product. */
export function addNoise(scope: Scope, x: Tensor, noise: Tensor): Tensor {
  const column = tf.reshape(noise, [-1, 1]);
  const strengthAndBias = scope.weight('noise', [2, x.shape[3]], createConstantInitializer(0));
  return tf.add(x, tf.reshape(tf.matMul(tf.concat([column, tf.onesLike(column)], 1), strengthAndBias), x.shape));
}

/** A one-dimensional resampling filter as a matrix [outputSize][inputSize], whose rows sum to 1. */
function createFilterMatrix(
  outputSize: number,
  inputSize: number,
  getTap: (outputIndex: number, inputIndex: number) => number,
): number[][] {
  return Array.from({ length: outputSize }, (_, outputIndex) => {
    const taps = Array.from({ length: inputSize }, (_, inputIndex) => Math.max(0, getTap(outputIndex, inputIndex)));
    const total = sum(taps);
    return taps.map((tap) => tap / total);
  });
}

/** Bilinear interpolation to twice the size. */
function createUpsamplingMatrix(size: number): number[][] {
  return createFilterMatrix(
    2 * size,
    size,
    (outputIndex, inputIndex) => 1 - Math.abs(outputIndex / 2 - 0.25 - inputIndex),
  );
}

/** Applies the matrix `rows` along both spatial axes. */
function resample(x: Tensor, rows: number[][]): Tensor {
  const [batch, inputSize, , channels] = x.shape;
  const [matrix, outputSize] = [tf.tensor2d(rows), rows.length];
  const filterHeight = (y: Tensor): Tensor => tf.matMul(matrix, tf.reshape(y, [batch, inputSize, -1]));
  const filterWidth = (y: Tensor): Tensor => tf.matMul(matrix, tf.reshape(y, [-1, inputSize, channels]));
  // The pass along the width is one small product for each row, so it runs at the lower height.
  const y = outputSize > inputSize ? filterHeight(filterWidth(x)) : filterWidth(filterHeight(x));
  return tf.reshape(y, [batch, outputSize, outputSize, channels]);
}

/** Doubles the resolution by bilinear interpolation. */
export function upsample(x: Tensor): Tensor {
  return resample(x, createUpsamplingMatrix(x.shape[1]));
}

/**
 * Equals `convolve(upsample(x), filter)` with a third of the multiplications. Mixing channels commutes with upsampling,
 * so each of the nine taps is applied at the low resolution; one matrix for each axis then upsamples, shifts and sums
 * the results.
 */
function upsampleAndConvolve(x: Tensor, filter: Tensor): Tensor {
  const [batch, size, , inputChannels] = x.shape;
  const channels = filter.shape[3];
  const upsampling = createUpsamplingMatrix(size);
  // [2 · size, (inputIndex, tap)]; a tap beyond the border reads the zero padding.
  const matrix = tf.tensor2d(
    upsampling.map((row, outputIndex) =>
      row.flatMap((_, inputIndex) => [-1, 0, 1].map((shift) => upsampling[outputIndex + shift]?.[inputIndex] ?? 0)),
    ),
  );
  const taps = tf.reshape(tf.transpose(filter, [2, 1, 0, 3]), [inputChannels, 9 * channels]);
  const mixed = tf.matMul(x, taps); // [batch, y, x, (tapX, tapY, channel)]
  const wide = tf.matMul(matrix, tf.reshape(mixed, [batch * size, size * 3, 3 * channels]));
  const byTapY = tf.transpose(tf.reshape(wide, [batch * size, 2 * size, 3, channels]), [0, 2, 1, 3]);
  const y = tf.matMul(matrix, tf.reshape(byTapY, [batch, size * 3, 2 * size * channels]));
  return tf.reshape(y, [batch, 2 * size, 2 * size, channels]);
}

/** Halves the resolution with the low-pass filter [1, 3, 3, 1]. */
export function downsample(x: Tensor): Tensor {
  const [, size] = x.shape;
  return resample(
    x,
    createFilterMatrix(size / 2, size, (outputIndex, inputIndex) => 2 - Math.abs(2 * outputIndex + 0.5 - inputIndex)),
  );
}

/** Pixel shuffle: [batch, side, side, patchSize² · channels] → [batch, side · patchSize, side · patchSize, channels] */
export function depthToSpace(x: Tensor, patchSize: number): Tensor {
  const [batch, side, , depth] = x.shape;
  const rows = tf.transpose(tf.reshape(x, [batch * side, side, patchSize, depth / patchSize]), [0, 2, 1, 3]);
  return tf.reshape(rows, [batch, side * patchSize, side * patchSize, depth / patchSize ** 2]);
}

/** The inverse of `depthToSpace`. */
export function spaceToDepth(x: Tensor, patchSize: number): Tensor {
  const [batch, size, , channels] = x.shape;
  const side = size / patchSize;
  const patches = tf.transpose(tf.reshape(x, [batch * side, patchSize, side, patchSize * channels]), [0, 2, 1, 3]);
  return tf.reshape(patches, [batch, side, side, patchSize ** 2 * channels]);
}

/** classes [batch] → [batch, classCount]. Unlike `tf.oneHot`, it accepts a single class. */
export function oneHot(classes: Tensor, classCount: number): Tensor {
  return classCount === 1 ? tf.ones([classes.shape[0], 1]) : tf.oneHot(classes, classCount, 1, 0, 'float32');
}
