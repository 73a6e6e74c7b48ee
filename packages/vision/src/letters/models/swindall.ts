// The two classifiers of Swindall et al., "Dataset Augmentation in Papyrology with Generative Models", section 5.2.
import { tf, type Tensor } from '@kalamos/core/engine';
import { batchNorm, conv2d, dense, dropout, flatten, maxPool, type Scope } from '@kalamos/core/nn';
import { computeLogits, poolFeatureMaps, type LetterNetwork } from './network.js';

const RESIDUAL_BLOCK_COUNT = 18;

/** Four 3 × 3 convolutions of 96 to 768 channels, each with 2 × 2 max pooling and ReLU. */
export const swindallCnn: LetterNetwork = (scope, images, classCount) => {
  let x = images;
  const maps = [96, 192, 384, 768].map((channels, index) => {
    const y = conv2d(scope.child(`conv${index + 1}`), x, { channels, padding: 'valid' });
    return (x = tf.relu(maxPool(y)));
  });
  const hidden = flatten(x); // [batch, 2 · 2 · 768]
  return {
    hidden,
    lowLevelFeatures: poolFeatureMaps(maps.slice(0, 2)),
    logits: computeLogits(scope, hidden, classCount),
  };
};

function residualBlock(scope: Scope, x: Tensor): Tensor {
  const [first, second] = [scope.child('conv1'), scope.child('conv2')];
  const inner = batchNorm(first.child('norm'), tf.relu(conv2d(first, x, { channels: 64 })));
  return tf.relu(tf.add(x, batchNorm(second.child('norm'), conv2d(second, inner, { channels: 64 }))));
}

/**
 * Two convolutions and max pooling, the residual blocks, global average pooling, a dense layer and dropout. The paper
 * gives no widths; these are those of Keras's small ResNet example.
 */
export const swindallResnet: LetterNetwork = (scope, images, classCount) => {
  const convolve = (name: string, x: Tensor, channels: number): Tensor =>
    tf.relu(conv2d(scope.child(name), x, { channels, padding: 'valid' }));
  const stem = maxPool(convolve('conv2', convolve('conv1', images, 32), 64), 3); // [batch, 22, 22, 64]
  let x = stem;
  for (let block = 1; block <= RESIDUAL_BLOCK_COUNT; block++) x = residualBlock(scope.child(`block${block}`), x);
  const hidden = tf.relu(dense(scope.child('hidden'), tf.mean(x, [1, 2]), { units: 256 }));
  return {
    hidden,
    lowLevelFeatures: poolFeatureMaps([stem]),
    logits: computeLogits(scope, dropout(scope, hidden, { rate: 0.5 }), classCount),
  };
};
