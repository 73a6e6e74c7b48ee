import type { JobOptions } from '@kalamos/core';
import { axisToYear, yearToAxis } from '@kalamos/core/dates';
import { splitFoldedWords, resolveLeiden } from '@kalamos/core/greek';
import { createRandom, type Random } from '@kalamos/core/random';
import { quantile } from '@kalamos/core/statistics';
import type { Sampler } from '@kalamos/gan';
import {
  readImage,
  segmentLines,
  trainImageDater,
  type Image,
  type ImageDater,
  type ImageSample,
} from '@kalamos/vision';
import {
  createCenteredAffine,
  createPlane,
  mapPlane,
  sizeOf,
  toImage,
  toPlane,
  warpAffine,
  type Plane,
} from '@kalamos/vision/images';

const ALPHABET = 'αβγδεζηθικλμνξοπρστυφχψω';
const LABELS =
  'Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho Sigma Tau Upsilon Phi Chi Psi Omega'.split(
    ' ',
  );
const GLYPHS_PER_LETTER = 12;
const LETTERS_PER_LINE = 30;
/** In pixels. */
const [CELL_SIDE, ADVANCE, LEADING, MARGIN] = [48, 26, 56, 40];
const TRAINING_PAGE_COUNT = 20;

/** For each letter of the alphabet, some ink masks: 0 is background and 1 is ink. */
export type GlyphsByLetter = Map<string, Plane[]>;

/** The ink of a crop, without the papyrus around it. */
function extractInk(crop: Plane): Plane {
  const [darkest, background] = [0.03, 0.4].map((fraction) => quantile(crop.data, fraction));
  return mapPlane(crop, (intensity) => Math.min(1, Math.max(0, (background - intensity) / (background - darkest))));
}

export async function generateGlyphs(generator: Sampler, seed: number): Promise<GlyphsByLetter> {
  const glyphs: GlyphsByLetter = new Map();
  for (const [index, label] of LABELS.entries()) {
    const crops = await generator.sample({ label, count: GLYPHS_PER_LETTER, seed, truncation: 0.5 });
    glyphs.set(
      ALPHABET[index],
      await Promise.all(crops.map(async (crop) => extractInk(toPlane(await readImage(crop))))),
    );
  }
  return glyphs;
}

/** The planted cue, which real scribes did not follow: writing leans further to the right as the years pass. */
function sampleSlant(year: number, random: Random): number {
  return (yearToAxis(year) + 150 + 25 * random.normal()) / 400;
}

/** A page of generated letters that spells a Greek text, without spaces, in the invented hand of a year. */
export function composePage(glyphs: GlyphsByLetter, text: string, year: number): Image {
  const random = createRandom(0, 'page', year);
  const letters = [...splitFoldedWords(resolveLeiden(text)).join('')].filter((letter) => glyphs.has(letter));
  const lineCount = Math.ceil(letters.length / LETTERS_PER_LINE);
  const size = { width: 2 * MARGIN + LETTERS_PER_LINE * ADVANCE, height: 2 * MARGIN + lineCount * LEADING };
  const page = mapPlane(createPlane(size), () => 0.8 + 0.01 * random.normal());
  const slant = sampleSlant(year, random);
  const cell = { width: CELL_SIDE, height: CELL_SIDE };

  letters.forEach((letter, index) => {
    const glyph = glyphs.get(letter)![random.integer(GLYPHS_PER_LETTER)];
    const ink = warpAffine(glyph, createCenteredAffine([1, slant, 0, 1], cell, sizeOf(glyph)), cell, 0);
    const left = MARGIN + (index % LETTERS_PER_LINE) * ADVANCE + (ADVANCE - CELL_SIDE) / 2;
    const top = MARGIN + Math.floor(index / LETTERS_PER_LINE) * LEADING + random.integer(3);
    ink.data.forEach((coverage, offset) => {
      page.data[(top + Math.floor(offset / CELL_SIDE)) * size.width + left + (offset % CELL_SIDE)] *=
        1 - 0.75 * coverage;
    });
  });
  return toImage(page);
}

/** A dater of the invented hands of 300 to 15 BCE, trained on pages of random letters. */
export async function trainOnSyntheticPages(
  glyphs: GlyphsByLetter,
  { onProgress }: JobOptions = {},
): Promise<ImageDater> {
  const random = createRandom(0, 'training texts');
  const samples: ImageSample[] = [];
  for (let page = 0; page < TRAINING_PAGE_COUNT; page++) {
    const year = axisToYear(yearToAxis(-300) + 15 * page);
    const text = Array.from({ length: 3 * LETTERS_PER_LINE }, () => ALPHABET[random.integer(ALPHABET.length)]).join('');
    for (const { image } of await segmentLines(composePage(glyphs, text, year))) {
      samples.push({ image, date: { from: year, to: year }, group: `page ${page}` });
    }
    onProgress?.({ stage: 'composing pages', done: page + 1, total: TRAINING_PAGE_COUNT });
  }
  return trainImageDater(samples, { onProgress });
}
