import { KalamosError } from '@kalamos/core';
import { crossValidationFolds, holdOut, pick } from '@kalamos/core/evaluation';
import { groupIndices, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { z } from 'zod';
import { forEachImage } from '../../datasets/for-each-image.js';
import type { ImageSample } from '../../datasets/sample.js';
import { sizeOf } from '../../images/image.js';
import { assertSamples } from '../../letters/validation.js';
import { getCentury, toDatedSamples, type DatedSample } from '../samples.js';

export interface DatingSplit {
  train: readonly ImageSample[];
  /** For fCNN's early stopping and calibration; by default it holds out part of `train`. Other models train on it. */
  validation?: readonly ImageSample[];
  test: readonly ImageSample[];
}

export interface SplitOptions {
  /**
   * `'papyri'` (default) gives cross-validation folds of whole papyri. The others give the one split of that name in
   * Pavlopoulos et al.; `'random'` leaks, as it puts lines of one papyrus on both sides.
   */
  protocol?: 'papyri' | 'random' | 'modulo-13' | 'few-lines';
  /** The number of folds of `'papyri'`. Default 5. */
  folds?: number;
  seed?: number;
}

const SPLIT_OPTIONS = z
  .strictObject({
    protocol: z.enum(['papyri', 'random', 'modulo-13', 'few-lines']).default('papyri'),
    folds: z.int().min(2).optional(),
    seed: z.number().default(0),
  } satisfies OptionsShape<SplitOptions>)
  .refine(({ protocol, folds }) => protocol === 'papyri' || folds === undefined, {
    message: "folds applies only to the protocol 'papyri'",
  });

const FILTER_OPTIONS = z.strictObject({
  minWidth: z.number().nonnegative().default(300),
  minHeight: z.number().nonnegative().default(50),
});

/** Assigns the held-out lines to validation and test in equal parts, regardless of their papyrus. */
function splitHeldOutLines(samples: DatedSample[], heldOutIndices: number[], seed: number): DatingSplit {
  const shuffled = pick(heldOutIndices, createRandom(seed, 'halves').permutation(heldOutIndices.length));
  const heldOut = new Set(heldOutIndices);
  const validationCount = Math.floor(heldOutIndices.length / 2);
  return {
    train: samples.filter((_, index) => !heldOut.has(index)),
    validation: pick(samples, shuffled.slice(0, validationCount)),
    test: pick(samples, shuffled.slice(validationCount)),
  };
}

/**
 * In each century, the papyri with the fewest lines form the test set until it has a tenth of the lines. The next
 * papyrus starts the validation set, which lines of the training papyri fill up to a tenth. The largest always trains.
 */
function splitByLineCount(samples: DatedSample[], papyri: number[][], seed: number): DatingSplit {
  const [train, validation, test]: number[][][] = [[], [], []];
  for (const members of Map.groupBy(papyri, ([index]) => getCentury(samples[index].date)).values()) {
    const remaining = members.toSorted((a, b) => a.length - b.length);
    const quota = remaining.flat().length / 10;
    for (let testLineCount = 0; remaining.length > 1 && testLineCount < quota; testLineCount += test.at(-1)!.length) {
      test.push(remaining.shift()!);
    }
    const validationPapyrus = remaining.length > 1 ? remaining.shift()! : [];
    const lines = remaining.flat();
    const shuffled = pick(lines, createRandom(seed, 'few-lines').permutation(lines.length));
    validation.push(validationPapyrus, shuffled.splice(0, Math.max(0, Math.floor(quota) - validationPapyrus.length)));
    train.push(shuffled);
  }
  return {
    train: pick(samples, train.flat()),
    validation: pick(samples, validation.flat()),
    test: pick(samples, test.flat()),
  };
}

/** Splits dated samples for `dateHeldOut`. The splits are deterministic, so each can run separately by its index. */
export function splitForDating(samples: readonly ImageSample[], options?: SplitOptions): DatingSplit[] {
  const { protocol, folds, seed } = parseOptions('splitForDating', SPLIT_OPTIONS, options);
  const dated = toDatedSamples(samples);
  const groups = dated.map(({ group }) => group);
  if (protocol === 'papyri') {
    return crossValidationFolds(groups, { folds, seed }).map(({ train, test }) => ({
      train: pick(dated, train),
      test: pick(dated, test),
    }));
  }
  const papyri = [...groupIndices(groups).values()];
  const split = {
    random: () => splitHeldOutLines(dated, holdOut(dated.length, { fraction: 0.2, seed }).test, seed),
    'modulo-13': () => splitHeldOutLines(dated, papyri.filter((_, index) => index % 13 === 0).flat(), seed),
    'few-lines': () => splitByLineCount(dated, papyri, seed),
  }[protocol]();
  if (split.train.length > 0 && split.test.length > 0) return [split];
  throw new KalamosError('INVALID_INPUT', `${papyri.length} papyri are too few for the protocol '${protocol}'.`);
}

/** Keeps the samples whose image has a minimum size. The default, 300 × 50 pixels, is that of Pavlopoulos et al. */
export async function filterBySize<Sample extends Pick<ImageSample, 'image'>>(
  samples: readonly Sample[],
  options?: { minWidth?: number; minHeight?: number },
): Promise<Sample[]> {
  const { minWidth, minHeight } = parseOptions('filterBySize', FILTER_OPTIONS, options);
  assertSamples('samples', samples);
  const kept: Sample[] = [];
  const images = samples.map(({ image }) => image);
  await forEachImage(images, (image, index) => {
    const { width, height } = sizeOf(image);
    if (width >= minWidth && height >= minHeight) kept.push(samples[index]);
  });
  return kept;
}
