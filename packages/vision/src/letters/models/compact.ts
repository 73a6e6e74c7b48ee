import { tf, type Arrays, type Tensor } from '@kalamos/core/engine';
import { batchNorm, conv2d, dropout, flatten, maxPool, type ConvolutionOptions, type Scope } from '@kalamos/core/nn';
import { computeLogits, poolFeatureMaps, type LetterNetwork, type LetterNetworkOutputs } from './network.js';

type Block = ConvolutionOptions & { pool?: true };

interface BackboneOptions {
  /** How the first block halves the resolution. */
  downsampling: Partial<Block>;
  outputChannels: number;
}

const LOW_LEVEL_BLOCK_COUNT = 4;

/**
 * Six blocks of convolution, batch normalization and ReLU on standardized tiles [batch, 32, 32, 1]. Returns the feature
 * map of each block; the last is [batch, 4, 4, outputChannels].
 */
function runBackbone(scope: Scope, tiles: Tensor, { downsampling, outputChannels }: BackboneOptions): Tensor[] {
  const blocks: Block[] = [
    { channels: 16, size: 5, ...downsampling },
    { channels: 32 },
    { channels: 64, pool: true },
    { channels: 64 },
    { channels: outputChannels, pool: true },
    { channels: outputChannels },
  ];
  // Maps ink to positive values and padding to zero, with unit variance.
  let x: Tensor = tf.mul(tf.sub(0.5, tiles), 8);
  return blocks.map(({ pool, ...convolution }, index) => {
    const layer = scope.child(`conv${index + 1}`);
    const y = conv2d(layer, x, { ...convolution, bias: false });
    return (x = tf.relu(batchNorm(layer.child('norm'), pool ? maxPool(y) : y)));
  });
}

function extractFeatures(maps: readonly Tensor[]): { hidden: Tensor; lowLevelFeatures: Tensor } {
  return {
    hidden: tf.mean(maps.at(-1)!, [1, 2]),
    lowLevelFeatures: poolFeatureMaps(maps.slice(0, LOW_LEVEL_BLOCK_COUNT)),
  };
}

/** The backbone with global average pooling and a linear head. It also returns the feature maps. */
export function compactNetwork(
  scope: Scope,
  tiles: Tensor,
  classCount: number,
): Required<LetterNetworkOutputs> & { featureMaps: Tensor[] } {
  const featureMaps = runBackbone(scope, tiles, { downsampling: { stride: 2 }, outputChannels: 128 });
  const features = extractFeatures(featureMaps);
  return { ...features, featureMaps, logits: computeLogits(scope, features.hidden, classCount) };
}

/** Downsamples by max pooling in place of a stride, which preserves thin strokes. */
const fineNetwork: LetterNetwork = (scope, tiles, classCount) => {
  const features = extractFeatures(runBackbone(scope, tiles, { downsampling: { pool: true }, outputChannels: 96 }));
  return { ...features, logits: computeLogits(scope, features.hidden, classCount) };
};

/** Classifies the flattened feature map, so that the head sees the position of each feature. */
const spatialNetwork: LetterNetwork = (scope, tiles, classCount) => {
  const maps = runBackbone(scope, tiles, { downsampling: { stride: 2 }, outputChannels: 96 });
  const flattened = dropout(scope, flatten(maps.at(-1)!), { rate: 0.3 });
  return { ...extractFeatures(maps), logits: computeLogits(scope, flattened, classCount) };
};

function withScope(name: string, network: LetterNetwork): LetterNetwork {
  return (scope, tiles, classCount) => network(scope.child(name), tiles, classCount);
}

const COMPACT_SCOPE = 'compact';

/**
 * Different architectures make different errors, so their average gains more than one wider network. The scope names
 * are part of the file format and of the initializers' seeds.
 */
export const ENSEMBLE_MEMBERS: readonly LetterNetwork[] = [
  withScope(COMPACT_SCOPE, compactNetwork),
  withScope('fine', fineNetwork),
  withScope('placing', spatialNetwork),
];

/** The weights of an ensemble's first member, under the names that `compactNetwork` reads. */
export function selectCompactMember(ensembleWeights: Arrays): Arrays {
  const prefix = `${COMPACT_SCOPE}/`;
  const entries = Object.entries(ensembleWeights).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(entries.map(([name, weight]) => [name.slice(prefix.length), weight]));
}
