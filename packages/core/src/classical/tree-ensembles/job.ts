import type { Matrix } from '../../array/index.js';
import type { BoostingSettings, ForestSettings } from '../settings.js';
import type { DenseBins } from './dense-features.js';

/** The input of every worker. */
export interface TreeJob<Settings = ForestSettings | BoostingSettings> {
  matrix: Matrix;
  /** For a dense matrix: shared memory that the workers fill before they grow trees. */
  bins?: DenseBins;
  /** Regression targets, or class indices. */
  targets: Float64Array;
  /** 0 for regression. */
  classCount: number;
  /** The outputs before any tree. */
  base: Float64Array;
  settings: Settings;
  seed: number;
}

export const isBoosting = (settings: { model: string }): settings is BoostingSettings =>
  settings.model === 'xgboost' || settings.model === 'lightgbm';
