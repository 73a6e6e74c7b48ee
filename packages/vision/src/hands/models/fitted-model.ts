import type { Attributor } from '../attribution/attribute.js';
import type { PoolingUnit } from '../attribution/query.js';
import { BINARY_TILE, GRAY_TILE, type TileFormat } from '../glyphs/tiles.js';
import type { Matcher } from './matching/matcher.js';
import { NETWORK_MODELS } from './network/config.js';
import type { HandNetwork } from './network/network.js';

export const HAND_MODELS = ['matching', ...NETWORK_MODELS] as const;
export type HandModelName = (typeof HAND_MODELS)[number];

/** Closed-set top-1 and top-5 accuracy on the held-out tablets that calibrated the model. */
export interface HandValidation {
  tablets: number;
  top1: number;
  top5: number;
}

/** What training produces from preprocessed glyphs. */
export interface FittedModel extends Attributor {
  model: HandModelName;
  scorer: Matcher | HandNetwork;
  poolingUnit: PoolingUnit;
  validation?: HandValidation;
}

/** What a model file holds: a fitted model, and the indices of the training glyphs that were excluded. */
export interface HandModelState extends FittedModel {
  blanks: number[];
  duplicates: number[];
}

export function getTileFormat(model: HandModelName): TileFormat {
  return model === 'matching' ? GRAY_TILE : BINARY_TILE;
}

/** Frees a network's native memory. A matcher has none. */
export function disposeModel({ scorer }: FittedModel): void {
  if (scorer.kind === 'network') scorer.dispose();
}
