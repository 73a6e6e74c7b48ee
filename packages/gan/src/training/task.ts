import { countElements } from '@kalamos/core/array';
import type { Parameter } from '@kalamos/core/nn';
import { adam, muon, type FitOptions, type Optimizer, type TrainingTask } from '@kalamos/core/training';
import type { Architecture } from '../networks/architecture.js';
import { toCheckpointIdentity, type TrainingConfig, type TrainingSchedule } from './config.js';
import { createAdversarialLoss, listLossTerms } from './loss.js';
import { sampleBatch, type TrainingSet } from './training-set.js';

interface AdversarialTask {
  task: TrainingTask;
  fitOptions: FitOptions;
  /** The validation interval, rounded to whole updates. */
  imagesPerEpoch: number;
}

function selectOptimizer({ name, shape }: Parameter, config: TrainingConfig): Optimizer {
  const learningRate =
    config.learningRate * (name.startsWith('discriminator/') ? config.discriminatorLearningRateRatio : 1);
  const isFilter = (shape.length === 4 && name.endsWith('/weight')) || name === 'discriminator/hidden/weight';
  if (!(config.usesMuon && isFilter)) return adam({ learningRate, beta1: config.betas[0], beta2: config.betas[1] });
  // An orthogonalized update has entries of about 1 / √fanIn. This scale makes them twice the size of Adam's.
  const scale = Math.sqrt(countElements(shape.slice(0, -1)));
  return muon({ learningRate: 2 * learningRate * scale, weightDecay: 0.02 / scale, momentum: 0.5 });
}

/** Adversarial training as a task for `fit`. An epoch is one validation interval, and batches are sampled with replacement. */
export function createAdversarialTask(
  set: TrainingSet,
  architecture: Architecture,
  config: TrainingConfig,
  { imageCount, validationInterval, accumulationSteps }: TrainingSchedule,
): AdversarialTask {
  const { batchSize } = config;
  const epochs = Math.ceil(imageCount / validationInterval);
  const imagesPerUpdate = batchSize * accumulationSteps;
  const imagesPerEpoch = Math.ceil(imageCount / epochs / imagesPerUpdate) * imagesPerUpdate;
  return {
    imagesPerEpoch,
    task: {
      loss: createAdversarialLoss(architecture, config),
      exampleCount: imagesPerEpoch * (config.alternates ? 2 : 1),
      batch: (_, random) => sampleBatch(set, architecture, batchSize, random),
      phaseAt: (step) => listLossTerms(config, Math.floor(step / accumulationSteps)),
      fingerprint: [toCheckpointIdentity(config), set.labels, set.indicesByClass, set.tiles.digest],
    },
    fitOptions: {
      epochs,
      batchSize,
      accumulate: accumulationSteps,
      averaging: config.emaDecay,
      optimizer: (parameter) => selectOptimizer(parameter, config),
    },
  };
}
