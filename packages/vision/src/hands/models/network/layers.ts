/**
 * The networks of Srivatsan et al. `width` is the number of channels at full resolution; it doubles with each
 * downsampling. Scope names are stored in model files and seed the initial weights.
 */

import { tf, type Tensor } from '@kalamos/core/engine';
import {
  batchNorm,
  createConstantInitializer,
  conv2d,
  conv2dTranspose,
  dense,
  embedding,
  flatten,
  instanceNorm,
  type Initializer,
  type Scope,
} from '@kalamos/core/nn';
import { EMBEDDING_SIZE } from '../../attribution/scorer.js';
import { BINARY_TILE } from '../../glyphs/tiles.js';

const BLOCK_COUNT = 4;
const DISCRIMINATOR_DEPTH = 7;
const DISCRIMINATOR_UNITS = 4 * EMBEDDING_SIZE;

/** The name of the hands' embedding table [hands, 16] among the weights. */
export const HAND_TABLE = 'hands/table';

/** ids [batch] → embeddings [batch, 16] */
export function lookUpEmbeddings(
  scope: Scope,
  table: 'hands' | 'signs',
  ids: Tensor,
  options: { count: number; initializer?: Initializer },
): Tensor {
  return embedding(scope.child(table), ids, { ...options, units: EMBEDDING_SIZE });
}

/**
 * A 3 × 3 filter whose first `inputChannels` outputs start near the identity, and whose others have He initialization.
 * With thirteen narrow, randomly initialized convolutions, too little signal reaches the output to learn from.
 */
function createIdentityInitializers(
  inputChannels: number,
  outputChannels: number,
): { initializer: Initializer; biasInitializer: Initializer } {
  const centerTap = 4;
  const initializer: Initializer = (values, random) =>
    values.forEach((_, offset) => {
      const output = offset % outputChannels;
      const input = Math.floor(offset / outputChannels) % inputChannels;
      const tap = Math.floor(offset / outputChannels / inputChannels);
      const noise = random.normal() * Math.sqrt(2 / (9 * inputChannels));
      values[offset] = output < inputChannels ? Number(tap === centerTap && input === output) + noise / 5 : noise;
    });
  return { initializer, biasInitializer: createConstantInitializer(0) };
}

/** BlurPool (Zhang 2019): the low-pass filter [1, 2, 1] ⊗ [1, 2, 1] / 16 with stride 2 and zero padding. */
function blurPool(x: Tensor): Tensor {
  const [batchSize, side, , channels] = x.shape;
  // As a product with a banded matrix on each axis, this takes a fifth of the time of a depthwise convolution.
  const taps = Float32Array.from(
    { length: (side / 2) * side },
    (_, offset) => Math.max(0, 2 - Math.abs((offset % side) - 2 * Math.floor(offset / side))) / 4,
  );
  const band = tf.tensor(taps, [side / 2, side]);
  const rows = tf.matMul(band, tf.reshape(x, [batchSize, side, -1])); // [batch, side / 2, side · channels]
  return tf.reshape(tf.matMul(band, tf.reshape(rows, [-1, side, channels])), [batchSize, side / 2, side / 2, channels]);
}

/** codes [batch, any] → images [batch, 64, 64, 1] in (0, 1) */
export function applyDecoder(scope: Scope, codes: Tensor, width: number): Tensor {
  const side = BINARY_TILE.side / 2 ** BLOCK_COUNT;
  const maxChannels = width * 2 ** BLOCK_COUNT;
  let x = dense(scope.child('input'), codes, { units: side * side * maxChannels });
  x = tf.reshape(x, [-1, side, side, maxChannels]);
  for (let block = 0; block < BLOCK_COUNT; block++) {
    const blockScope = scope.child(`block${block}`);
    const channels = maxChannels / 2 ** block;
    x = conv2dTranspose(blockScope.child('up'), x, { channels, size: 2, stride: 2, padding: 'valid' });
    for (let layer = 0; layer < 2; layer++) {
      x = conv2d(blockScope.child(`conv${layer}`), x, { channels: channels / 2, bias: false });
      x = tf.relu(instanceNorm(blockScope.child(`norm${layer}`), x));
    }
  }
  // About an eighth of a tile is ink, and sigmoid(−2) ≈ 1/8.
  return tf.sigmoid(dense(scope.child('output'), x, { units: 1, biasInitializer: createConstantInitializer(-2) }));
}

/** images [batch, 64, 64, 1] → codes [batch, 16] */
export function applyEncoder(scope: Scope, images: Tensor, width: number): Tensor {
  let x = conv2d(scope.child('input'), images, { channels: width, ...createIdentityInitializers(1, width) });
  for (let block = 0; block < BLOCK_COUNT; block++) {
    for (let layer = 0; layer < 3; layer++) {
      const channels = width * 2 ** (layer < 2 ? block : block + 1);
      const initializers = createIdentityInitializers(x.shape[3], channels);
      x = tf.relu(conv2d(scope.child(`block${block}/conv${layer}`), x, { channels, ...initializers }));
    }
    x = blurPool(x);
  }
  x = dense(scope.child('output'), flatten(x), { units: EMBEDDING_SIZE, bias: false });
  // The paper has no batch normalization. At inference it is an affine map that the dense layer could absorb; in
  // training it removes the component that all images share, which otherwise dominates the codes.
  return batchNorm(scope.child('norm'), x, { initialScale: 0.5 });
}

/** The signs of the [code, embedding, output] weights of the four hidden units that each axis is initialized with. */
const AGREEMENT_SIGNS = [
  [1, 1, 1],
  [-1, -1, 1],
  [1, -1, -1],
  [-1, 1, -1],
];

/**
 * codes [batch, 16], embeddings [batch, 16] → the logits [batch] that each pair matches. `scope` is `scribe` or `sign`.
 *
 * From random weights the seven layers stay at chance for a long time, because neither input is informative alone. They
 * are initialized to compute Σ (|c + e| − |c − e|) / 4, which grows as the code c and the embedding e agree.
 */
export function applyDiscriminator(scope: Scope, codes: Tensor, embeddings: Tensor): Tensor {
  const applyLayer = (
    name: string,
    input: Tensor,
    units: number,
    getInitialWeight: (unit: number, inputIndex: number) => number,
  ): Tensor => {
    const inputSize = input.shape[1];
    const initializer: Initializer = (values) =>
      values.forEach((_, offset) => {
        values[offset] = getInitialWeight(Math.floor(offset / inputSize), offset % inputSize);
      });
    return dense(scope.child(`judge/${name}`), input, {
      units,
      initializer,
      biasInitializer: createConstantInitializer(0),
    });
  };
  const getAxis = (unit: number): number => unit % EMBEDDING_SIZE;
  const getGroup = (unit: number): number => Math.floor(unit / EMBEDDING_SIZE);

  let x = tf.relu(
    applyLayer('dense1', tf.concat([codes, embeddings], 1), DISCRIMINATOR_UNITS, (unit, input) =>
      getAxis(unit) === getAxis(input) ? AGREEMENT_SIGNS[getGroup(unit)][getGroup(input)] : 0,
    ),
  );
  for (let depth = 2; depth < DISCRIMINATOR_DEPTH; depth++) {
    x = tf.relu(applyLayer(`dense${depth}`, x, DISCRIMINATOR_UNITS, (unit, input) => Number(unit === input)));
  }
  const logits = applyLayer('output', x, 1, (_, input) => AGREEMENT_SIGNS[getGroup(input)][2] / 4);
  return tf.reshape(logits, [-1]);
}
