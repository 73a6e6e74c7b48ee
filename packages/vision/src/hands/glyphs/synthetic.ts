import { parseOptions, range, type OptionsShape } from '@kalamos/core/internal';
import { resolveAsset } from '@kalamos/core/internal/files';
import { createRandom, type Random } from '@kalamos/core/random';
import type { CharacterMatrix } from '@kalamos/core/trees';
import { z } from 'zod';
import { applyGaussianBlur } from '../../images/filters.js';
import { createPlane, mapPlane, toImage, toPlane, type Image, type Plane } from '../../images/image.js';
import { readImage } from '../../images/read-image.js';
import { cropWithPadding } from '../../images/resample.js';
import type { HandGlyph } from './glyph.js';

/** The signs of the sprite sheet models/linear-b-signs.png, from left to right. */
// prettier-ignore
export const FONT_SIGNS: Readonly<Record<string, string>> = {
  a: '𐀀', e: '𐀁', u: '𐀄', da: '𐀅', ja: '𐀊', jo: '𐀍', ka: '𐀏', ko: '𐀒', na: '𐀙', pa: '𐀞', po: '𐀡', ra: '𐀨',
  re: '𐀩', ri: '𐀪', ro: '𐀫', si: '𐀯', ta: '𐀲', te: '𐀳', ti: '𐀴', to: '𐀵', wa: '𐀷', we: '𐀸', wo: '𐀺', me: '𐀕',
};
export const SPRITE_SIDE = 64;
const OUTPUT_SIDE = 80;
const SIGN_NAMES = Object.keys(FONT_SIGNS);

export interface SyntheticHandOptions {
  /** Schools of scribes, which serve as findplaces. Default 3. */
  groups?: number;
  /** Default 4. */
  handsPerGroup?: number;
  /** Default 3. */
  tabletsPerHand?: number;
  /** Default 8. */
  glyphsPerTablet?: number;
  /** At most 24. Default 12. */
  signs?: number;
  seed?: number;
}

const SYNTHETIC_HAND_OPTIONS = z.strictObject({
  groups: z.int().min(1).max(26).default(3),
  handsPerGroup: z.int().positive().default(4),
  tabletsPerHand: z.int().positive().default(3),
  glyphsPerTablet: z.int().positive().default(8),
  signs: z.int().min(1).max(SIGN_NAMES.length).default(12),
  seed: z.number().default(0),
} satisfies OptionsShape<SyntheticHandOptions>);

export interface SyntheticHands {
  /** Every hand, tablet and findplace has "synthetic" in its name. */
  glyphs: Required<Omit<HandGlyph<Image>, 'series' | 'site'>>[];
  /** The ground-truth style parameters of each hand, as continuous characters. */
  features: CharacterMatrix;
}

const STYLE_PARAMETERS = ['slant', 'width', 'taper', 'bow', 'waist', 'weight'] as const;
type Style = Record<(typeof STYLE_PARAMETERS)[number], number>;

/** The standard deviation of each level of the hierarchy school → hand → sign → glyph about the level above. */
const STYLE_DEVIATIONS = { hand: 0.35, sign: 0.3, glyph: 0.2 };

/**
 * Generates glyphs with a known ground truth: signs of the font Noto Sans Linear B, warped by the style parameters of
 * synthetic hands. They demonstrate the API, and are no evidence about real scribes.
 */
export async function synthesizeHands(options?: SyntheticHandOptions): Promise<SyntheticHands> {
  const { groups, handsPerGroup, tabletsPerHand, glyphsPerTablet, signs, seed } = parseOptions(
    'synthesizeHands',
    SYNTHETIC_HAND_OPTIONS,
    options,
  );
  const sheet = toPlane(await readImage(resolveAsset('@kalamos/vision', 'models/linear-b-signs.png', import.meta.url)));
  const spriteSize = { width: SPRITE_SIDE, height: SPRITE_SIDE };
  const sprites = range(signs).map((sign) =>
    applyGaussianBlur(cropWithPadding(sheet, sign * SPRITE_SIDE, 0, spriteSize, 1), 1.2),
  );

  const random = createRandom(seed, 'synthetic hands');
  // Each parameter spaces the schools evenly from −1 to 1, in its own random order.
  const schoolValues = STYLE_PARAMETERS.map(() =>
    Array.from(random.permutation(groups), (rank) => (2 * rank + 1 - groups) / Math.max(1, groups - 1)),
  );
  const glyphs: SyntheticHands['glyphs'] = [];
  const handStyles = new Map<string, Style>();
  for (let group = 0; group < groups; group++) {
    const school = String.fromCharCode(65 + group);
    const schoolStyle = createStyle((_, index) => schoolValues[index][group]);
    for (let member = 1; member <= handsPerGroup; member++) {
      const hand = `synthetic-${school}${member}`;
      const handStyle = perturbStyle(schoolStyle, STYLE_DEVIATIONS.hand, random);
      const signStyles = sprites.map(() => perturbStyle(handStyle, STYLE_DEVIATIONS.sign, random));
      handStyles.set(hand, handStyle);
      for (let index = 0; index < tabletsPerHand * glyphsPerTablet; index++) {
        const sign = random.integer(signs);
        const image = toImage(
          applyStyle(sprites[sign], perturbStyle(signStyles[sign], STYLE_DEVIATIONS.glyph, random)),
        );
        const tablet = `${hand} tablet ${1 + Math.floor(index / glyphsPerTablet)}`;
        glyphs.push({ image, sign: SIGN_NAMES[sign], hand, tablet, findplace: `synthetic school ${school}` });
      }
    }
  }
  const characters = STYLE_PARAMETERS.map((name) => ({
    name,
    values: Array.from(handStyles.values(), (style) => style[name]),
  }));
  return { glyphs, features: { taxa: [...handStyles.keys()], characters } };
}

function createStyle(getValue: (name: keyof Style, index: number) => number): Style {
  return Object.fromEntries(STYLE_PARAMETERS.map((name, index) => [name, getValue(name, index)])) as Style;
}

function perturbStyle(style: Style, deviation: number, random: Random): Style {
  return createStyle((name) => style[name] + deviation * random.normal());
}

/** Warps a blurred sprite, then applies a soft threshold whose level sets the stroke weight. */
function applyStyle(sprite: Plane, { slant, width, taper, bow, waist, weight }: Style): Plane {
  const radius = SPRITE_SIDE / 2;
  const warped = createPlane({ width: OUTPUT_SIDE, height: OUTPUT_SIDE }, 1);
  for (let row = 0; row < OUTPUT_SIDE; row++) {
    const y = (row + 0.5 - OUTPUT_SIDE / 2) / radius;
    const sourceRow = Math.floor(radius * (1 + y + 0.15 * waist * (y * y - 0.5)));
    if (Math.abs(y) > 1 || sourceRow < 0 || sourceRow >= SPRITE_SIDE) continue;
    const scale = Math.exp(0.18 * width - 0.25 * taper * y);
    const shift = 0.18 * (bow * y * y - slant * y);
    for (let column = 0; column < OUTPUT_SIDE; column++) {
      const sourceColumn = Math.floor(radius * (1 + ((column + 0.5 - OUTPUT_SIDE / 2) / radius - shift) / scale));
      if (sourceColumn < 0 || sourceColumn >= SPRITE_SIDE) continue;
      warped.data[row * OUTPUT_SIDE + column] = sprite.data[sourceRow * SPRITE_SIDE + sourceColumn];
    }
  }
  const threshold = 0.66 + 0.1 * Math.tanh(weight);
  return mapPlane(applyGaussianBlur(warped, 0.6), (level) => Math.min(1, Math.max(0, 0.5 + 5 * (level - threshold))));
}
