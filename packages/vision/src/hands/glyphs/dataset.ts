import { KalamosError, type JobOptions } from '@kalamos/core';
import { assertWithinLimit, groupIndices, range } from '@kalamos/core/internal';
import { getSign, normalizeName, validateTrainingGlyphs, type HandGlyphInput } from './glyph.js';
import { createTileKey, readTiles, type Tile, type TileFormat } from './tiles.js';

/** The labels of a training glyph. */
export interface GlyphRecord {
  /** The index in the caller's array. */
  index: number;
  sign: string;
  hand: string;
  tablet?: string;
}

/** A preprocessed training glyph. */
export interface Example extends GlyphRecord {
  tile: Tile;
}

export interface GlyphDataset {
  examples: Example[];
  /** The indices of the blank crops, which are excluded. */
  blanks: number[];
  /** The indices of the glyphs that repeat an earlier tile of the same hand and sign, which are excluded. */
  duplicates: number[];
}

const MAX_HANDS = 1000;
/** The approximate size of the groups that stand in for tablets where glyphs have none. */
const PSEUDO_TABLET_SIZE = 8;

/** Validates and preprocesses the glyphs of two or more hands. */
export async function loadGlyphDataset(
  glyphs: readonly HandGlyphInput[],
  format: TileFormat,
  job: JobOptions,
): Promise<GlyphDataset> {
  validateTrainingGlyphs(glyphs);
  const records = glyphs.map((glyph, index): GlyphRecord => {
    const tablet = normalizeName(String(glyph.tablet ?? ''));
    return { index, sign: getSign(glyph), hand: normalizeName(glyph.hand), ...(tablet && { tablet }) };
  });
  assertWithinLimit('hands', listNames(records, 'hand').length, MAX_HANDS, 'Use one site at a time.');

  const dataset: GlyphDataset = { examples: [], blanks: [], duplicates: [] };
  const firstIndices = new Map<string, number>();
  for (const [index, tile] of (await readTiles(glyphs, format, job)).entries()) {
    const { hand, sign } = records[index];
    if (!tile) dataset.blanks.push(index);
    else if (firstIndices.getOrInsert(createTileKey(tile, hand, sign), index) < index) dataset.duplicates.push(index);
    else dataset.examples.push({ ...records[index], tile });
  }
  const hands = listNames(dataset.examples, 'hand');
  if (hands.length >= 2) return dataset;
  const detail = dataset.blanks.length > 0 ? `, and ${dataset.blanks.length} of the crops are blank` : '';
  throw new KalamosError(
    'INVALID_INPUT',
    `glyphs has the hands ${JSON.stringify(hands)}${detail}; expected at least two hands.`,
  );
}

/** Returns the distinct hands or signs, sorted. A name's position in this list is its id. */
export function listNames(records: readonly GlyphRecord[], field: 'hand' | 'sign'): string[] {
  return [...new Set(records.map((record) => record[field]))].sort();
}

/** Returns the id of each record's hand or sign: its index in `names`, or −1. */
export function encodeNames(
  records: readonly GlyphRecord[],
  field: 'hand' | 'sign',
  names: readonly string[],
): Int32Array {
  const ids = new Map(names.map((name, id) => [name, id]));
  return Int32Array.from(records, (record) => ids.get(record[field]) ?? -1);
}

/**
 * Groups indices by hand and tablet, so a tablet with several writers gives several groups. A hand's glyphs without a
 * tablet are split into two or more consecutive pseudo-tablets.
 */
export function groupByTablet(records: readonly { hand?: string; tablet?: string }[]): number[][] {
  const groups = groupIndices(records.map(({ hand, tablet }) => JSON.stringify([hand, tablet])));
  return [...groups.values()].flatMap((indices) => {
    if (records[indices[0]].tablet !== undefined) return [indices];
    const count = Math.min(indices.length, Math.max(2, Math.round(indices.length / PSEUDO_TABLET_SIZE)));
    const getBoundary = (part: number): number => Math.round((part * indices.length) / count);
    return range(count).map((part) => indices.slice(getBoundary(part), getBoundary(part + 1)));
  });
}
