import { KalamosError } from '@kalamos/core';
import { splitRows, stackRows, transpose, type NumericArray } from '@kalamos/core/array';
import { gradients, tf, type Arrays, type EngineOption, type Tensor } from '@kalamos/core/engine';
import { delegateDispose, range, sampleEvenly, type DisposableResource } from '@kalamos/core/internal';
import { createPredictor, type Network, type Scope } from '@kalamos/core/nn';
import { mean, computeMeanVector, standardDeviation, sum } from '@kalamos/core/statistics';
import type { Image } from '../../../images/image.js';
import type { HandScorer } from '../../attribution/scorer.js';
import { BINARY_TILE, renderTile } from '../../glyphs/tiles.js';
import { stackTiles } from './augmentation.js';
import type { LossWeights } from './config.js';
import { applyDecoder, applyDiscriminator, applyEncoder, HAND_TABLE, lookUpEmbeddings } from './layers.js';
import { toIdArray } from './task.js';

export interface NetworkArchitecture {
  hands: string[];
  signs: string[];
  width: number;
  /** A loss with the weight 0 has no network. */
  losses: LossWeights;
}

/** The paper's networks, ready for inference. Their one source of evidence is the scribe discriminator. */
export interface HandNetwork extends HandScorer, DisposableResource {
  kind: 'network';
  architecture: NetworkArchitecture;
  weights: Arrays;
  /** Decodes one image per sign id. */
  draw(embedding: readonly number[], signIds: readonly number[]): Promise<Image[]>;
}

/** The calibration's initial weight of the discriminator's logits. */
export const NETWORK_INITIAL_WEIGHTS = [0.5];

const BATCH_SIZE = 32;
/** A new hand's embedding is fitted to at most this many glyphs. */
const MAX_EMBEDDING_GLYPHS = 64;
const EMBEDDING_STEPS = 40;
/** The first step's length, as a fraction of the spread of the known embeddings. */
const INITIAL_STEP_FRACTION = 0.2;
const STEP_DECAY = 0.9;

function repeatRow(row: readonly number[], count: number): NumericArray {
  return stackRows(range(count).map(() => row));
}

function defineNetworks(architecture: NetworkArchitecture): Record<'decoder' | 'scribe' | 'gradient', Network> {
  const { hands, signs, width, losses } = architecture;
  const decodeSigns = (scope: Scope, signIds: Tensor, embeddings: Tensor): Tensor => {
    const signEmbeddings = lookUpEmbeddings(scope, 'signs', signIds, { count: signs.length });
    return applyDecoder(scope.child('decoder'), tf.concat([signEmbeddings, embeddings], 1), width);
  };
  const encodeImages = (scope: Scope, images: Tensor): Tensor =>
    applyEncoder(scope.child('scribe/encoder'), images, width);

  return {
    decoder: (scope, { signIds, embeddings }) => ({ images: decodeSigns(scope, signIds, embeddings) }),
    // The scribe discriminator's logits for every image with every hand: [batch, hands].
    scribe: (scope, { images }) => {
      const pairs = range(images.shape[0] * hands.length);
      const imageIndices = pairs.map((pair) => Math.floor(pair / hands.length));
      const handIds = pairs.map((pair) => pair % hands.length);
      const codes = tf.gather(encodeImages(scope, images), tf.tensor1d(imageIndices, 'int32'));
      const embeddings = lookUpEmbeddings(scope, 'hands', tf.tensor1d(handIds, 'int32'), { count: hands.length });
      return { logits: tf.reshape(applyDiscriminator(scope.child('scribe'), codes, embeddings), [-1, hands.length]) };
    },
    // The gradient of each glyph's loss with respect to its hand embedding, through the decoder if there is one.
    gradient: (scope, { images, signIds, embeddings }) => {
      const loss =
        losses.reconstruction > 0
          ? tf.square(tf.sub(decodeSigns(scope, signIds, embeddings), images))
          : tf.softplus(tf.neg(applyDiscriminator(scope.child('scribe'), encodeImages(scope, images), embeddings)));
      return { embeddingGradients: gradients(tf.sum(loss), [embeddings])[0] };
    },
  };
}

export async function createHandNetwork(
  architecture: NetworkArchitecture,
  weights: Arrays,
  { engine }: EngineOption,
): Promise<HandNetwork> {
  const { hands, signs, losses } = architecture;
  const networks = defineNetworks(architecture);
  const predictor = await createPredictor(weights, { engine });
  const requireLoss = (loss: keyof LossWeights, action: string): void => {
    if (losses[loss] > 0) return;
    throw new KalamosError('INVALID_OPTION', `A model trained without the ${loss} loss cannot ${action}.`);
  };

  return {
    kind: 'network',
    hands,
    signs,
    architecture,
    weights,
    async score(query, { signal } = {}) {
      requireLoss('scribe', 'attribute glyphs');
      const images = stackTiles(query.map(({ tile }) => tile));
      const { logits } = await predictor.run(networks.scribe, { images }, { batchSize: BATCH_SIZE, signal });
      const rows = splitRows(logits);
      return [Float64Array.from(hands, (_, handId) => sum(query.map(({ weight }, row) => weight * rows[row][handId])))];
    },
    getEmbeddings: () => Promise.resolve(splitRows(weights[HAND_TABLE]).map((row) => [...row])),
    // Normalized gradient descent on the embedding alone, from the mean of the known hands.
    async embed(query, { signal } = {}) {
      const glyphs = sampleEvenly(query, MAX_EMBEDDING_GLYPHS);
      const images = stackTiles(glyphs.map(({ tile }) => tile));
      const signIds = toIdArray(glyphs.map(({ signId }) => signId));
      const axes = splitRows(transpose(weights[HAND_TABLE]));
      const initialStep = INITIAL_STEP_FRACTION * Math.hypot(...axes.map((values) => standardDeviation(values)));
      let embedding = axes.map((values) => mean(values));
      for (let step = 0; step < EMBEDDING_STEPS; step++) {
        const inputs = { images, signIds, embeddings: repeatRow(embedding, glyphs.length) };
        const outputs = await predictor.run(networks.gradient, inputs, { batchSize: BATCH_SIZE, signal });
        const gradient = computeMeanVector(splitRows(outputs.embeddingGradients));
        const learningRate = (initialStep * STEP_DECAY ** step) / (Math.hypot(...gradient) + 1e-12);
        embedding = embedding.map((value, axis) => value - learningRate * gradient[axis]);
      }
      return embedding;
    },
    async draw(embedding, signIds) {
      requireLoss('reconstruction', 'draw signs');
      if (signIds.length === 0) return [];
      const inputs = { signIds: toIdArray(signIds), embeddings: repeatRow(embedding, signIds.length) };
      const { images } = await predictor.run(networks.decoder, inputs, { batchSize: BATCH_SIZE });
      return splitRows(images).map((pixels) => renderTile(pixels, BINARY_TILE));
    },
    ...delegateDispose(predictor),
  };
}
