import { KalamosError } from '@kalamos/core';
import { assertArray, assertWithinLimit } from '@kalamos/core/internal';
import { createAggregateError, describeImage } from '../../datasets/sample.js';
import type { ImageInput } from '../../images/image.js';

/** One written sign. */
export interface Glyph<Input extends ImageInput = ImageInput> {
  image: Input;
  /** The sign's name, such as `'ka'`. */
  sign: string;
}

/** A glyph, or a crop from `cutLetters`, whose `label` is its sign. */
export type GlyphInput = Glyph | { image: ImageInput; label?: string };

/** The writer of a glyph, and the document that it is on. */
export interface GlyphProvenance {
  hand: string;
  /** Validation never splits a tablet. */
  tablet?: string;
  /** The set of tablets on one subject. Evaluation can hold out a whole series. */
  series?: string;
  /** Evaluation can be restricted to the hands of one site. */
  site?: string;
  /** Where the tablet was found. The probe assigns each hand its most frequent findplace. */
  findplace?: string;
}

/** A glyph whose writer is known. */
export interface HandGlyph<Input extends ImageInput = ImageInput> extends Glyph<Input>, GlyphProvenance {}

export type HandGlyphInput = GlyphInput & GlyphProvenance;

const MAX_GLYPHS = 50_000;

/** The stored form of a sign, hand or tablet name. Case is preserved: Linear B's KA is not ka. */
export function normalizeName(name: string): string {
  return name.normalize('NFC').trim();
}

/** Returns the glyph's `sign` or, for a crop, its `label`. It is empty if neither is a string. */
export function getSign(glyph: GlyphInput): string {
  const { sign, label } = (glyph ?? {}) as { sign?: unknown; label?: unknown };
  const name = sign ?? label;
  return typeof name === 'string' ? normalizeName(name) : '';
}

function assertGlyphArray(glyphs: readonly GlyphInput[]): void {
  assertArray('glyphs', glyphs);
  assertWithinLimit('glyphs', glyphs.length, MAX_GLYPHS, 'Use one site at a time.');
  const index = glyphs.findIndex((glyph) => glyph?.image === undefined);
  if (index >= 0)
    throw new KalamosError('INVALID_INPUT', `glyphs[${index}] must be an object with an image and a sign.`);
}

/** Some glyphs of a query may lack a sign, as the crops of a partly transcribed tablet do, but not all of them. */
export function validateQueryGlyphs(glyphs: readonly GlyphInput[]): void {
  assertGlyphArray(glyphs);
  if (glyphs.length === 0 || glyphs.some(getSign)) return;
  throw new KalamosError('INVALID_INPUT', `None of the ${glyphs.length} glyphs has a sign or label string.`);
}

export function validateTrainingGlyphs(glyphs: readonly HandGlyphInput[]): void {
  assertGlyphArray(glyphs);
  const problems = glyphs.flatMap((glyph, index) => {
    const hasHand = typeof glyph.hand === 'string' && glyph.hand.trim() !== '';
    const missingFields = [...(getSign(glyph) ? [] : ['sign']), ...(hasHand ? [] : ['hand'])];
    return missingFields.length > 0
      ? [`${describeImage(glyph.image, index)} has no ${missingFields.join(' or ')}`]
      : [];
  });
  if (problems.length > 0)
    throw createAggregateError('INVALID_INPUT', 'Each glyph needs a sign and a hand, as strings', problems);
}
