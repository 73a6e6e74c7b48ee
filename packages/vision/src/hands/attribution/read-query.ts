import type { JobOptions } from '@kalamos/core';
import { createLabelMatcher } from '../../datasets/label-matching.js';
import { getSign, validateQueryGlyphs, type GlyphInput } from '../glyphs/glyph.js';
import { createTileKey, readTiles, type TileFormat } from '../glyphs/tiles.js';
import type { TiledGlyph } from './query.js';

export interface SkippedGlyph {
  /** The index in the caller's array. */
  glyph: number;
  sign: string;
  /** A `'duplicate'` has the same tile as an earlier glyph. */
  reason: 'blank crop' | 'no sign' | 'unknown sign' | 'duplicate';
}

/** Preprocesses the glyphs of a query, and respells their signs as in `signs`. */
export async function readQueryGlyphs(
  glyphs: readonly (GlyphInput & { tablet?: string })[],
  signs: readonly string[],
  format: TileFormat,
  job: JobOptions,
): Promise<{ usable: TiledGlyph[]; skipped: SkippedGlyph[] }> {
  validateQueryGlyphs(glyphs);
  const matchSpelling = createLabelMatcher(signs);
  const firstIndices = new Map<string, number>();
  const usable: TiledGlyph[] = [];
  const skipped: SkippedGlyph[] = [];
  for (const [index, tile] of (await readTiles(glyphs, format, job)).entries()) {
    const givenSign = getSign(glyphs[index]);
    const sign = matchSpelling(givenSign);
    const skipGlyph = (reason: SkippedGlyph['reason']): void =>
      void skipped.push({ glyph: index, sign: givenSign, reason });
    if (!tile) skipGlyph('blank crop');
    else if (!signs.includes(sign)) skipGlyph(sign === '' ? 'no sign' : 'unknown sign');
    else if (firstIndices.getOrInsert(createTileKey(tile), index) < index) skipGlyph('duplicate');
    else usable.push({ index, tile, sign, tablet: glyphs[index].tablet });
  }
  return { usable, skipped };
}
