import type { AugmentationLimits } from './diff-augment.js';

/** The hyperparameters of adversarial training. */
export interface TrainingConfig {
  batchSize: number;
  learningRate: number;
  /** The discriminator's learning rate over the generator's. */
  discriminatorLearningRateRatio: number;
  /** Of Adam. */
  betas: [number, number];
  /** Whether the convolution filters use Muon, with which letters form in half the steps that Adam needs. */
  usesMuon: boolean;
  /** Whether the networks are updated in alternate steps. Otherwise, one forward pass serves both updates. */
  alternates: boolean;
  objective: 'logistic' | 'hinge';
  /** The weight of the auxiliary classifier's cross-entropy in the generator's loss. */
  auxiliaryLossWeight: number;
  styleMixingProbability: number;
  /** Lazy regularization: each penalty's weight per update, and the interval in updates at which it is computed. */
  r1: { weight: number; interval: number };
  pathLength: { weight: number; interval: number; firstUpdate: number };
  /** The decay, per update, of the exponential moving average of the weights. */
  emaDecay: number;
  augmentationLimits: AugmentationLimits;
  /** The probability of each transform, or `'adaptive'` for ADA (Karras et al. 2020) with one probability per class. */
  augmentationProbability: number | 'adaptive';
}

/** The length of a run. */
export interface TrainingSchedule {
  /** The number of real images that the discriminator sees, with repeats. */
  imageCount: number;
  /** The approximate number between two validations. */
  validationInterval: number;
  /** The batches whose gradients are accumulated for one update. */
  accumulationSteps: number;
}

/** The form of `config` that a checkpoint's fingerprint hashes. Its keys and their order are part of the format. */
export function toCheckpointIdentity(config: TrainingConfig): unknown {
  const { r1, pathLength } = config;
  const { translation, scaling, shear, cutout, color } = config.augmentationLimits;
  return {
    batchSize: config.batchSize,
    learningRate: config.learningRate,
    criticRate: config.discriminatorLearningRateRatio,
    betas: config.betas,
    orthogonal: config.usesMuon,
    alternate: config.alternates,
    objective: config.objective,
    classWeight: config.auxiliaryLossWeight,
    mixing: config.styleMixingProbability,
    r1: { weight: r1.weight, every: r1.interval },
    pathLength: { weight: pathLength.weight, every: pathLength.interval, after: pathLength.firstUpdate },
    averaging: config.emaDecay,
    augmentation: { shift: translation, stretch: scaling, turn: shear, cutout, tone: color },
    probability: config.augmentationProbability,
  };
}
