import { tf, type Tensor } from '@kalamos/core/engine';
import { flatten, type Scope } from '@kalamos/core/nn';
import { getPatchSize, listResolutions, type Architecture } from './architecture.js';
import { linearAttention } from './attention.js';
import { ACTIVATION_GAIN, conv2d, downsample, leakyRelu, linear, oneHot, spaceToDepth } from './layers.js';

export interface DiscriminatorOutput {
  /** Shape [batch]: the logit of each image being a real one of its class. */
  scores: Tensor;
  /** Shape [batch, classCount]: the auxiliary classifier (Odena et al. 2017). */
  logits: Tensor;
}

/**
 * Minibatch standard deviation [batch, channels], which exposes a generator with low diversity. Image i is grouped with
 * image i + batch / 2, which has the same class: variance between classes would hide a collapse within each.
 */
function minibatchStdDev(x: Tensor): Tensor {
  const [first, second] = tf.split(x, 2);
  return tf.tile(tf.sqrt(tf.add(tf.mean(tf.squaredDifference(first, second), [1, 2]), 1e-8)), [2, 1]);
}

/** The residual discriminator, on images [batch, size, size, channelCount] of the classes [batch]. */
export function discriminator(
  rootScope: Scope,
  architecture: Architecture,
  images: Tensor,
  classes: Tensor,
): DiscriminatorOutput {
  const { discriminatorChannels: channels, classCount, equalized } = architecture;
  const scope = rootScope.child('discriminator');
  const resolutions = listResolutions(architecture);
  const options = { equalized, gain: ACTIVATION_GAIN };
  const topLevel = channels.length - 1;
  const patches = spaceToDepth(images, getPatchSize(architecture));
  let x = leakyRelu(linear(scope.child('image'), patches, channels[topLevel], options));
  for (let level = topLevel; level > 0; level--) {
    const block = scope.child(`grid${resolutions[level]}`);
    // Both branches have 1/√2 of the usual gain, so that their sum keeps the input's variance.
    const skipOptions = { equalized, gain: Math.SQRT1_2, bias: false } as const;
    const skip = linear(block.child('skip'), downsample(x), channels[level - 1], skipOptions);
    const hidden = downsample(leakyRelu(conv2d(block.child('conv'), x, channels[level], options)));
    x = tf.add(skip, leakyRelu(conv2d(block.child('down'), hidden, channels[level - 1], { equalized })));
    if (level === topLevel) x = linearAttention(block.child('attention'), x, architecture);
  }
  // The statistic is constant over positions, so it enters the convolution as a bias.
  const bias = linear(scope.child('deviation'), minibatchStdDev(x), channels[0], { equalized, bias: false });
  x = tf.add(conv2d(scope.child('conv'), x, channels[0], options), tf.reshape(bias, [-1, 1, 1, channels[0]]));
  const features = leakyRelu(linear(scope.child('hidden'), flatten(leakyRelu(x)), channels[0], options));
  // The projection discriminator (Miyato and Koyama 2018): a class-specific score plus a shared one.
  const classScores = linear(scope.child('classScores'), features, classCount, { equalized });
  const scores = tf.add(classScores, linear(scope.child('score'), features, 1, { equalized }));
  return {
    scores: tf.sum(tf.mul(scores, oneHot(classes, classCount)), 1),
    logits: linear(scope.child('classes'), features, classCount, { equalized }),
  };
}
