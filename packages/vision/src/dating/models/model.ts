import type { DateDistribution, DateRange } from '@kalamos/core';
import type { Arrays, Tensor } from '@kalamos/core/engine';
import type { Scope } from '@kalamos/core/nn';
import type { Image, Size } from '../../images/image.js';
import type { Tile } from '../../images/tiles.js';
import type { PapyrusFeatures } from '../out-of-domain.js';

/** What the images of a dater show. */
export type DaterInput = 'lines' | 'letters';

/** The model-specific part of a dater. Calibration, out-of-domain detection and saliency are shared. */
export interface DatingModel {
  input: DaterInput;
  inputSize: Size;
  /** Maps tiles [batch, height, width, 1] to a row of `output` and of `lowLevelFeatures` for each. */
  forward(scope: Scope, tiles: Tensor): Record<'output' | 'lowLevelFeatures', Tensor>;
  /** `name` identifies the image in error messages. */
  createTiles(image: Image, name: string): Tile[];
  /** Pools rows of `output`, from one image or many, into an uncalibrated distribution. */
  computeDistribution(rows: readonly Float32Array[]): DateDistribution;
  /** The column weights of the linear function that saliency explains: near `rows`, the year or the top logit. */
  getSaliencyWeights(rows: readonly Float32Array[]): number[];
}

/** The uncalibrated distribution of an image or papyrus that the model was not fitted to. */
export interface HeldOutPrediction {
  distribution: DateDistribution;
  date: DateRange;
  group: string;
}

export interface TrainedModel<Settings> {
  settings: Settings;
  weights: Arrays;
  heldOut: Record<'images' | 'papyri', HeldOutPrediction[]>;
  /** The features of each papyrus, for the out-of-domain detector. */
  featuresByPapyrus: PapyrusFeatures[];
}

/** Conformal calibration of a 90% interval needs this many held-out cases. */
export const MIN_CALIBRATION_COUNT = 9;
