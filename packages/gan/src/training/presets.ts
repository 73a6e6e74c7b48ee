import type { ColorMode } from '../generator/image-statistics.js';
import type { Architecture } from '../networks/architecture.js';
import type { TrainingConfig } from './config.js';

export const MODEL_NAMES = ['compact', 'stylegan2'] as const;
export type GeneratorModelName = (typeof MODEL_NAMES)[number];

interface Preset {
  getLayerSizes(size: number): Omit<Architecture, 'size' | 'channelCount' | 'classCount' | 'attentionHeads'>;
  color: ColorMode;
  attention: boolean;
  /** If attention is on. */
  attentionHeads: number;
  training: TrainingConfig;
  /** The default of `sample`. */
  truncation: number;
}

export const PRESETS: Record<GeneratorModelName, Preset> = {
  compact: {
    getLayerSizes(size) {
      // The last block has half the output resolution.
      const blockCount = Math.log2(size) - 2;
      return {
        latentSize: 64,
        mappingDepth: 2,
        generatorChannels: [64, 64, 32, 16, 16].slice(0, blockCount),
        discriminatorChannels: [64, 48, 24, 16, 16].slice(0, blockCount),
        equalized: true,
      };
    },
    color: 'tint',
    attention: false,
    attentionHeads: 1,
    training: {
      batchSize: 32,
      learningRate: 0.01,
      discriminatorLearningRateRatio: 1,
      betas: [0, 0.99],
      usesMuon: true,
      alternates: false,
      objective: 'logistic',
      auxiliaryLossWeight: 0.4,
      styleMixingProbability: 0,
      r1: { weight: 0.05, interval: 16 },
      pathLength: { weight: 0, interval: 16, firstUpdate: 0 },
      emaDecay: 0.998,
      augmentationLimits: { translation: 0.1, scaling: 0.15, shear: 0.15, cutout: 0.3, color: 0.15 },
      augmentationProbability: 'adaptive',
    },
    truncation: 1,
  },
  // The settings of stylegan2-pytorch 1.9.0, which Swindall et al. used.
  stylegan2: {
    getLayerSizes(size) {
      const blockCount = Math.log2(size) - 1;
      const listChannels = (lastBlockChannels: number): number[] =>
        Array.from({ length: blockCount }, (_, level) =>
          Math.min(512, lastBlockChannels * 2 ** (blockCount - 1 - level)),
        );
      return {
        latentSize: 512,
        mappingDepth: 8,
        generatorChannels: listChannels(32),
        discriminatorChannels: listChannels(64),
        equalized: false,
      };
    },
    color: 'full',
    attention: true,
    attentionHeads: 8,
    training: {
      batchSize: 30,
      learningRate: 2e-4,
      discriminatorLearningRateRatio: 1.5,
      betas: [0.5, 0.9],
      usesMuon: false,
      alternates: true,
      objective: 'hinge',
      auxiliaryLossWeight: 0,
      styleMixingProbability: 0.9,
      r1: { weight: 10 / 4, interval: 4 },
      pathLength: { weight: 1 / 32, interval: 32, firstUpdate: 5000 },
      emaDecay: 0.995,
      augmentationLimits: { translation: 1 / 8, scaling: 0, shear: 0, cutout: 1 / 2, color: 0 },
      augmentationProbability: 0.3,
    },
    truncation: 0.75,
  },
};
