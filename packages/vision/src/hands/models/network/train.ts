import { splitRows } from '@kalamos/core/array';
import { pick } from '@kalamos/core/evaluation';
import { groupIndices } from '@kalamos/core/internal';
import { createPredictor, type Network } from '@kalamos/core/nn';
import { computeMeanVector } from '@kalamos/core/statistics';
import { fit } from '@kalamos/core/training';
import { listNames, type Example } from '../../glyphs/dataset.js';
import { stackTiles } from './augmentation.js';
import type { TrainingConfig } from './config.js';
import { applyEncoder } from './layers.js';
import { createHandNetwork, type HandNetwork } from './network.js';
import { createAutoencoderTask, createDisentanglingTask } from './task.js';

/** `examples` have binary tiles. */
export async function trainHandNetwork(examples: readonly Example[], config: TrainingConfig): Promise<HandNetwork> {
  const { width, losses, fitOptions } = config;
  const { weights } = await fit(await createDisentanglingTask(examples, config), fitOptions);
  const architecture = { hands: listNames(examples, 'hand'), signs: listNames(examples, 'sign'), width, losses };
  return createHandNetwork(architecture, weights, { engine: fitOptions.engine });
}

/** Trains the paper's autoencoder baseline, and returns the mean code of each hand's glyphs, in sorted order of hands. */
export async function trainAutoencoderEmbeddings(
  examples: readonly Example[],
  config: TrainingConfig,
): Promise<number[][]> {
  const { width, fitOptions } = config;
  const { weights } = await fit(await createAutoencoderTask(examples, config), fitOptions);
  using predictor = await createPredictor(weights, { engine: fitOptions.engine });
  const encoder: Network = (scope, { images }) => ({ codes: applyEncoder(scope.child('encoder'), images, width) });
  const images = stackTiles(examples.map(({ tile }) => tile));
  const { codes } = await predictor.run(encoder, { images }, { batchSize: 32, signal: fitOptions.signal });
  const rows = splitRows(codes);
  const indicesByHand = groupIndices(examples.map(({ hand }) => hand));
  return listNames(examples, 'hand').map((hand) => [...computeMeanVector(pick(rows, indicesByHand.get(hand)!))]);
}
