import type { Arrays } from '@kalamos/core/engine';
import { range } from '@kalamos/core/internal';
import type { Random } from '@kalamos/core/random';
import { adamW, fit, muon, oneCycle, type FitOptions, type TrainingTask } from '@kalamos/core/training';
import { runDetectionNetwork } from '../network.js';
import { computeDetectionLoss, encodeBatch } from './loss.js';
import type { TrainingWindow } from './window.js';

export interface WindowSource {
  labels: readonly string[];
  sampleWindow(random: Random): TrainingWindow;
  /** A JSON value that identifies the data, for checkpoints. */
  fingerprint: unknown;
}

export interface FitWeightsOptions extends Pick<
  FitOptions,
  'seed' | 'signal' | 'onProgress' | 'engine' | 'checkpoint'
> {
  steps: number;
  initialWeights?: Arrays;
}

const BATCH_SIZE = 8;

/** Multiplies the learning rates when training starts from `initialWeights`. */
const FINE_TUNING_RATE_FACTOR = 0.3;

/** Trains the network on windows that are sampled anew for every step. */
export async function fitWeights(source: WindowSource, options: FitWeightsOptions): Promise<Arrays> {
  const { steps, initialWeights, ...job } = options;
  const task: TrainingTask = {
    exampleCount: steps * BATCH_SIZE,
    fingerprint: [source.labels, source.fingerprint],
    initialWeights,
    batch: (indices, random) => encodeBatch(range(indices.length).map(() => source.sampleWindow(random))),
    loss: (scope, batch) => computeDetectionLoss(runDetectionNetwork(scope, batch.images, source.labels.length), batch),
  };
  const rateFactor = initialWeights ? FINE_TUNING_RATE_FACTOR : 1;
  const filterOptimizer = muon({ learningRate: 0.025 * rateFactor, weightDecay: 0.05 });
  const defaultOptimizer = adamW({ learningRate: 6e-3, weightDecay: 0.01 });
  const { weights } = await fit(task, {
    ...job,
    epochs: 1,
    batchSize: BATCH_SIZE,
    optimizer: ({ shape }) => (shape.length === 4 && shape[0] === 3 ? filterOptimizer : defaultOptimizer),
    schedule: oneCycle({ warmUp: 0.04 }),
  });
  return weights;
}
