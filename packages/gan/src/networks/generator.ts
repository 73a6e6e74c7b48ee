import { tf, type Tensor } from '@kalamos/core/engine';
import { createNormalInitializer, type Network, type Scope } from '@kalamos/core/nn';
import { BASE_RESOLUTION, countStyleLayers, getPatchSize, listResolutions, type Architecture } from './architecture.js';
import { linearAttention } from './attention.js';
import {
  ACTIVATION_GAIN,
  addNoise,
  computeModulation,
  depthToSpace,
  leakyRelu,
  linear,
  modulatedConv2d,
  oneHot,
  scaleChannels,
  upsample,
} from './layers.js';

/** At the full learning rate, the deep mapping network is the first part to diverge. */
const MAPPING_LEARNING_RATE_MULTIPLIER = 0.1;

function normalizeRms(x: Tensor): Tensor {
  return tf.div(x, tf.sqrt(tf.add(tf.mean(tf.square(x), 1, true), 1e-8)));
}

/** latents z [batch, latentSize] and classes [batch] → styles w [batch, latentSize] */
export function mappingNetwork(rootScope: Scope, architecture: Architecture, latents: Tensor, classes: Tensor): Tensor {
  const { latentSize, mappingDepth, classCount } = architecture;
  const scope = rootScope.child('generator/mapping');
  const embeddings = scope.weight('classes', [classCount, latentSize], createNormalInitializer(1));
  const embedded = tf.matMul(oneHot(classes, classCount), embeddings);
  const options = { equalized: true, gain: ACTIVATION_GAIN, learningRateMultiplier: MAPPING_LEARNING_RATE_MULTIPLIER };
  let x: Tensor = tf.concat([normalizeRms(latents), normalizeRms(embedded)], 1);
  for (let depth = 1; depth <= mappingDepth; depth++) {
    x = leakyRelu(linear(scope.child(`dense${depth}`), x, latentSize, options));
  }
  return x;
}

/** w [batch, latentSize] → the same style for every layer [batch, layers, latentSize] */
export function broadcastStyles(architecture: Architecture, w: Tensor): Tensor {
  return tf.tile(tf.expandDims(w, 1), [1, countStyleLayers(architecture), 1]);
}

/**
 * styles [batch, layers, latentSize] and noise [batch, noiseSize] → images [batch, size, size, channelCount]. In this
 * skip architecture, every block adds its own image to the upsampled sum of the lower resolutions.
 */
export function synthesisNetwork(rootScope: Scope, architecture: Architecture, styles: Tensor, noise: Tensor): Tensor {
  const { generatorChannels, equalized, channelCount } = architecture;
  const scope = rootScope.child('generator/synthesis');
  const patchSize = getPatchSize(architecture);
  const w = tf.unstack(styles, 1);
  let [layerIndex, noiseOffset] = [0, 0];
  const constant = scope.weight(
    'constant',
    [1, BASE_RESOLUTION, BASE_RESOLUTION, generatorChannels[0]],
    createNormalInitializer(1),
  );
  let x: Tensor = tf.tile(constant, [styles.shape[0], 1, 1, 1]);
  let image: Tensor | undefined;
  for (const [level, resolution] of listResolutions(architecture).entries()) {
    const [block, channels] = [scope.child(`grid${resolution}`), generatorChannels[level]];
    for (const name of level === 0 ? ['conv'] : ['up', 'conv']) {
      const options = { equalized, gain: ACTIVATION_GAIN, channels, upsample: name === 'up' };
      const y = modulatedConv2d(block.child(name), x, w[layerIndex++], options);
      x = leakyRelu(addNoise(block.child(name), y, tf.slice(noise, [0, noiseOffset], [-1, resolution ** 2])));
      noiseOffset += resolution ** 2;
    }
    if (level === 0) x = linearAttention(block.child('attention'), x, architecture);
    // toRGB: modulation without demodulation, by the style of the next convolution.
    const toRgb = block.child('image');
    const modulated = scaleChannels(x, computeModulation(toRgb, w[layerIndex], channels, { equalized }));
    const patches = linear(toRgb, modulated, patchSize ** 2 * channelCount, { equalized, gain: 0.25 });
    const residual = depthToSpace(patches, patchSize);
    image = image ? tf.add(upsample(image), residual) : residual;
  }
  return image!;
}

/** Both networks in sequence: `latents`, `classes` and `noise` → normalized images as `tiles`. */
export function createGeneratorNetwork(architecture: Architecture): Network {
  return (scope, { latents, classes, noise }) => {
    const styles = broadcastStyles(architecture, mappingNetwork(scope, architecture, latents, classes));
    return { tiles: synthesisNetwork(scope, architecture, styles, noise) };
  };
}
