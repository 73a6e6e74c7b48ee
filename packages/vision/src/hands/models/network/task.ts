import { KalamosError } from '@kalamos/core';
import type { NumericArray } from '@kalamos/core/array';
import { tf, type Arrays, type Tensor } from '@kalamos/core/engine';
import { meanSquaredLoss, createNormalInitializer, type Scope } from '@kalamos/core/nn';
import type { Random } from '@kalamos/core/random';
import type { BatchMaker, Loss, TrainingTask } from '@kalamos/core/training';
import { encodeNames, listNames, type Example } from '../../glyphs/dataset.js';
import { concatenateTiles } from '../../glyphs/tiles.js';
import { stackTiles, VARIANT_COUNT } from './augmentation.js';
import type { TrainingConfig } from './config.js';
import { applyDecoder, applyDiscriminator, applyEncoder, lookUpEmbeddings } from './layers.js';

export function toIdArray(ids: ArrayLike<number>): NumericArray {
  return { shape: [ids.length], data: Int32Array.from(ids) };
}

/** Returns a random variant of each tile as `images`, and the decoder's `targets`. */
function createImageBatch(
  examples: readonly Example[],
  indices: ArrayLike<number>,
  { hasAugmentedTargets }: TrainingConfig,
  random: Random,
): Arrays {
  const tiles = Array.from(indices, (index) => examples[index].tile);
  const images = stackTiles(tiles, () => random.integer(VARIANT_COUNT));
  return { images, targets: hasAugmentedTargets ? images : stackTiles(tiles) };
}

/**
 * Samples `count` negatives per positive id, in proportion to each id's frequency in `allIds`. With uniform negatives,
 * a discriminator could succeed by learning which hands are frequent, and the embeddings would encode that.
 */
function sampleNegatives(allIds: Int32Array, positives: Int32Array, count: number, random: Random): NumericArray {
  const negatives = new Int32Array(count * positives.length);
  for (let index = 0; index < negatives.length; index++) {
    do negatives[index] = allIds[random.integer(allIds.length)];
    while (negatives[index] === positives[index % positives.length]);
  }
  return toIdArray(negatives);
}

/** Identifies the data and settings of a checkpoint. Its layout is part of the stored format. */
async function computeFingerprint(examples: readonly Example[], config: TrainingConfig): Promise<unknown> {
  if (!config.fitOptions.checkpoint) return undefined;
  const digest = await crypto.subtle.digest('SHA-256', concatenateTiles(examples.map(({ tile }) => tile)));
  const labels = examples.map(({ hand, sign }) => [hand, sign]);
  return [labels, new Uint8Array(digest).toHex(), config.losses, config.hasAugmentedTargets];
}

/** λ_reconstruction · MSE + Σ λ · (−log p(positive pair) − log(1 − p(negative pair))), over both discriminators. */
export function createDisentanglingLoss(
  { width, losses, embeddingDeviation }: Pick<TrainingConfig, 'width' | 'losses' | 'embeddingDeviation'>,
  counts: { hands: number; signs: number },
): Loss {
  return (scope, batch) => {
    const embedIds = (table: 'hands' | 'signs', ids: Tensor): Tensor =>
      lookUpEmbeddings(scope, table, ids, {
        count: counts[table],
        initializer: createNormalInitializer(embeddingDeviation),
      });
    const computeDiscriminatorLoss = (discriminator: Scope, positives: Tensor, negatives: Tensor): Tensor => {
      const codes = applyEncoder(discriminator.child('encoder'), batch.images, width);
      const embeddings = tf.concat([positives, negatives]); // [(1 + negativeCount) · batch, 16]
      const repeatedCodes = tf.tile(codes, [embeddings.shape[0] / codes.shape[0], 1]);
      const logits = applyDiscriminator(discriminator, repeatedCodes, embeddings);
      const [positiveLogits, negativeLogits] = tf.split(logits, [positives.shape[0], negatives.shape[0]]);
      return tf.add(tf.mean(tf.softplus(tf.neg(positiveLogits))), tf.mean(tf.softplus(negativeLogits)));
    };
    const [hands, signs] = [embedIds('hands', batch.hands), embedIds('signs', batch.signs)];
    const terms = {
      reconstruction: () =>
        meanSquaredLoss(applyDecoder(scope.child('decoder'), tf.concat([signs, hands], 1), width), batch.targets),
      scribe: () => computeDiscriminatorLoss(scope.child('scribe'), hands, embedIds('hands', batch.otherHands)),
      sign: () => computeDiscriminatorLoss(scope.child('sign'), signs, embedIds('signs', batch.otherSigns)),
    };
    return (['reconstruction', 'scribe', 'sign'] as const)
      .filter((name) => losses[name] > 0)
      .map((name) => tf.mul(terms[name](), losses[name]))
      .reduce((total, term) => tf.add(total, term));
  };
}

/** The paper's model. The rows of its embedding tables follow the sorted hands and signs. */
export async function createDisentanglingTask(
  examples: readonly Example[],
  config: TrainingConfig,
): Promise<TrainingTask> {
  const [hands, signs] = [listNames(examples, 'hand'), listNames(examples, 'sign')];
  const hasSignLoss = config.losses.sign > 0;
  if (hasSignLoss && signs.length < 2) {
    throw new KalamosError(
      'INVALID_INPUT',
      `The sign loss needs at least two signs, but every glyph is "${signs[0]}". Pass losses: { sign: false }.`,
    );
  }
  const [handIds, signIds] = [encodeNames(examples, 'hand', hands), encodeNames(examples, 'sign', signs)];
  const createBatch: BatchMaker = (indices, random) => {
    const [batchHands, batchSigns] = [handIds, signIds].map((ids) => indices.map((index) => ids[index]));
    return {
      ...createImageBatch(examples, indices, config, random),
      hands: toIdArray(batchHands),
      signs: toIdArray(batchSigns),
      otherHands: sampleNegatives(handIds, batchHands, config.negativeCount, random),
      ...(hasSignLoss && { otherSigns: sampleNegatives(signIds, batchSigns, config.negativeCount, random) }),
    };
  };
  return {
    exampleCount: examples.length,
    fingerprint: await computeFingerprint(examples, config),
    batch: createBatch,
    loss: createDisentanglingLoss(config, { hands: hands.length, signs: signs.length }),
  };
}

/** The paper's baseline: the same encoder and decoder, with one code per image. */
export async function createAutoencoderTask(
  examples: readonly Example[],
  config: TrainingConfig,
): Promise<TrainingTask> {
  return {
    exampleCount: examples.length,
    fingerprint: await computeFingerprint(examples, config),
    batch: (indices, random) => createImageBatch(examples, indices, config, random),
    loss(scope, { images, targets }) {
      const codes = applyEncoder(scope.child('encoder'), images, config.width);
      return meanSquaredLoss(applyDecoder(scope.child('decoder'), codes, config.width), targets);
    },
  };
}
