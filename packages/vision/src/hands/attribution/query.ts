import { countValues } from '@kalamos/core/internal';
import type { Tile } from '../glyphs/tiles.js';

export interface TiledGlyph {
  /** The index in the caller's array. */
  index: number;
  tile: Tile;
  sign: string;
  tablet?: string;
}

/** A glyph to attribute, of a sign that the model knows. */
export interface QueryGlyph extends Omit<TiledGlyph, 'sign'> {
  signId: number;
  /** The glyph's weight in sums of evidence. */
  weight: number;
}

export const POOLING_UNITS = ['sign', 'glyph'] as const;

/**
 * The unit that has a weight of 1. With `'sign'`, the glyphs of a sign share it: they are strongly correlated within a
 * tablet, and copies of one glyph, however they were cropped or compressed, then add no evidence. `'glyph'` is the unit
 * to which models of format version 1 were calibrated.
 */
export type PoolingUnit = (typeof POOLING_UNITS)[number];

/** Builds a query from the glyphs whose sign is in `signs`. */
export function createQuery(
  glyphs: readonly TiledGlyph[],
  signs: readonly string[],
  poolingUnit: PoolingUnit = 'sign',
): QueryGlyph[] {
  const counts = countValues(glyphs.map(({ sign }) => sign));
  return glyphs.flatMap(({ index, tile, sign, tablet }) => {
    const signId = signs.indexOf(sign);
    const weight = poolingUnit === 'sign' ? 1 / counts.get(sign)! : 1;
    return signId < 0 ? [] : [{ index, tile, signId, tablet, weight }];
  });
}

export function sumWeights(glyphs: readonly { weight: number }[]): number {
  return glyphs.reduce((total, { weight }) => total + weight, 0);
}
