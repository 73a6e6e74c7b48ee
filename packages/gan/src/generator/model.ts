import type { DenseMatrix } from '@kalamos/core/array';
import type { Arrays } from '@kalamos/core/engine';
import type { Architecture } from '../networks/architecture.js';
import type { ColorMode } from './image-statistics.js';

/** What sampling needs besides the weights. */
export interface GeneratorConfig {
  /** The classes, sorted. */
  labels: string[];
  architecture: Architecture;
  color: ColorMode;
  /** The default of `sample`. */
  truncation: number;
  /** For each class, the image statistics of some real crops: [count, STATISTICS_LENGTH]. */
  imageStatistics: DenseMatrix[];
}

/** The point of training at which the weights were selected. */
export interface GeneratorTraining {
  /** The number of real images that the discriminator had seen, with repeats. */
  imagesShown: number;
  /** The KID between samples and training images, averaged over the classes. */
  kid: number;
}

export interface GeneratorModel extends GeneratorConfig {
  weights: Arrays;
  training: GeneratorTraining;
}
