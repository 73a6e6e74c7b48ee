import { KalamosError } from '@kalamos/core';
import { argmax, softmax } from '@kalamos/core/array';
import { assertArray, assertWithinLimit, parseOptions, range } from '@kalamos/core/internal';
import { formatFixed } from '@kalamos/core/report';
import { mean, median, variance } from '@kalamos/core/statistics';
import type { Box } from '@kalamos/vision';
import { z } from 'zod';
import { measureSpacings, type Spacing } from './letter-spacing.js';

export interface GapEstimate {
  /** `'unfamiliar'` if `hand` is unlike the letters of one scribe on one photograph. */
  status: 'estimated' | 'unfamiliar';
  /** Present unless the status is `'estimated'`. */
  reason?: string;
  /** The most probable number of lost letters, or null unless the status is `'estimated'`. */
  letters: number | null;
  /** The shortest range of counts with at least the probability `level`, or null like `letters`. */
  interval: { from: number; to: number; level: number } | null;
  /** The probability of each number of letters, from 0 up. */
  probabilities: number[];
  /** The mean advance from one letter to the next, and the number of advances measured. */
  pitch: { mean: number; count: number };
}

type Hand = readonly { box: Box }[] | readonly number[];

const GAP_OPTIONS = z.strictObject({ level: z.number().gt(0).lt(1).default(0.9) });

const MIN_SPACING_COUNT = 5;
const MAX_GAP_LETTERS = 1000;
const MAX_HAND_LETTERS = 50_000;
/** The relative standard deviation of the local pitch around the hand's: scribes compress and stretch their lines. */
const PITCH_DRIFT = 0.04;

/**
 * Limits on the coefficient of variation of the advances. On the tuning papyri, it is 0.18 to 0.22 for the boxes of one
 * photograph, and over 0.4 for those of two. An advance between centers averages two letters; single widths vary more.
 */
const MAX_VARIATION = { boxes: 0.38, widths: 0.7 };
/** The median width over height of the boxes is 0.78 to 1.05 on the tuning papyri. Those of words or lines are wider. */
const MAX_ASPECT_RATIO = 2;

/**
 * Estimates the number of letters lost in a lacuna. `width` runs from the last letter before it to the first after it.
 * `hand` holds that scribe's letters on the same photograph: their boxes, or their advance widths in the unit of `width`.
 */
export function estimateGap(width: number, hand: Hand, options?: { level?: number }): GapEstimate {
  const { level } = parseOptions('estimateGap', GAP_OPTIONS, options);
  if (!(Number.isFinite(width) && width >= 0)) {
    throw new KalamosError('INVALID_INPUT', `width is ${width}; expected a number of at least 0.`);
  }
  const { spacings, boxes } = measureHand(hand);
  const advances = spacings.map(({ advance }) => advance);
  const pitch = { mean: mean(advances), count: advances.length };
  assertWithinLimit(
    'letters in the gap',
    Math.round(width / pitch.mean),
    MAX_GAP_LETTERS,
    'width and hand must have the same unit.',
  );

  const probabilities = computeCountProbabilities(width, spacings);
  const reason = explainUnfamiliar(advances, boxes);
  if (reason) return { status: 'unfamiliar', reason, letters: null, interval: null, probabilities, pitch };
  const letters = argmax(probabilities);
  let [from, to, coverage] = [letters, letters, probabilities[letters]];
  while (coverage < level && to - from + 1 < probabilities.length) {
    coverage +=
      (probabilities[from - 1] ?? -1) > (probabilities[to + 1] ?? -1) ? probabilities[--from] : probabilities[++to];
  }
  return { status: 'estimated', letters, interval: { from, to, level }, probabilities, pitch };
}

/** `boxes` is undefined for a hand given as widths. A repeated box is counted once. */
function measureHand(hand: Hand): { spacings: Spacing[]; boxes?: Box[] } {
  assertArray('hand', hand);
  assertWithinLimit('letters', hand.length, MAX_HAND_LETTERS, 'Pass those of one photograph.');
  const hasWidths = typeof hand[0] === 'number';
  const distinctBoxes = new Map<string, Box>();
  hand.forEach((letter, index) => {
    const { x, y, width, height } =
      typeof letter === 'number' ? { x: 0, y: 0, width: letter, height: 1 } : { ...letter?.box };
    if (
      !([x, y, width, height].every(Number.isFinite) && width > 0 && height > 0) ||
      hasWidths !== (typeof letter === 'number')
    ) {
      const expected = hasWidths ? 'be a positive width' : 'have a box with x, y, and a positive width and height';
      throw new KalamosError('INVALID_INPUT', `hand[${index}] must ${expected}.`);
    }
    distinctBoxes.set([x, y, width, height].join(), { x, y, width, height });
  });
  const boxes = hasWidths ? undefined : [...distinctBoxes.values()];
  const spacings = boxes ? measureSpacings(boxes) : (hand as number[]).map((advance) => ({ advance, space: 0 }));
  if (spacings.length >= MIN_SPACING_COUNT) return { spacings, boxes };
  const unit = hasWidths ? 'widths' : 'letters with a neighbor to their right';
  throw new KalamosError(
    'INVALID_INPUT',
    `hand has ${spacings.length} ${unit}; expected at least ${MIN_SPACING_COUNT}.`,
  );
}

function explainUnfamiliar(advances: readonly number[], boxes?: readonly Box[]): string | undefined {
  const aspectRatio = boxes ? median(boxes.map(({ width, height }) => width / height)) : 1;
  if (aspectRatio > MAX_ASPECT_RATIO) {
    return `The boxes are not single letters: their median width is ${formatFixed(aspectRatio, 1)} times their height, and the limit is ${MAX_ASPECT_RATIO}.`;
  }
  const variation = Math.sqrt(variance(advances)) / mean(advances);
  const maxVariation = MAX_VARIATION[boxes ? 'boxes' : 'widths'];
  if (variation <= maxVariation) return undefined;
  return `The letters are spaced too irregularly for one hand on one photograph: the coefficient of variation is ${formatFixed(variation, 2)}, and the limit is ${maxVariation}.`;
}

/**
 * The posterior over letter counts, with a flat prior. A gap of n letters spans n advances and one more space. Its
 * variance has a term in n, from the letters, and one in n², from the error and drift of the pitch. The likelihood is
 * Student's t, because the variances are estimated from few advances.
 */
function computeCountProbabilities(width: number, spacings: readonly Spacing[]): number[] {
  const [advances, spaces] = [spacings.map(({ advance }) => advance), spacings.map(({ space }) => space)];
  const [pitch, meanSpace] = [mean(advances), mean(spaces)];
  const letterVariance = variance(advances);
  const pitchVariance = letterVariance / spacings.length + (PITCH_DRIFT * pitch) ** 2;
  const edgeVariance = variance(spaces) + (0.1 * pitch) ** 2;
  const degreesOfFreedom = spacings.length - 1;
  const logLikelihoods = range(Math.ceil((3 * width) / pitch) + 5).map((count) => {
    const totalVariance = edgeVariance + count * letterVariance + count ** 2 * pitchVariance;
    const squaredResidual = (width - meanSpace - count * pitch) ** 2 / totalVariance;
    return -(Math.log(totalVariance) + (degreesOfFreedom + 1) * Math.log1p(squaredResidual / degreesOfFreedom)) / 2;
  });
  return Array.from(softmax(logLikelihoods));
}
