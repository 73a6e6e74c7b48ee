import { median } from '@kalamos/core/statistics';
import { getGreekLetterIndex } from '../../datasets/label-matching.js';
import { computeBoundingBox, getCorners } from '../../images/image.js';
import type { LineOutline } from '../../layout/text-line.js';
import { assertDetectedLetters, type DetectedLetter } from '../letter.js';
import { splitAtGaps } from '../reading-order.js';

export interface TranscribedLine extends LineOutline {
  /** In Leiden signs. */
  text: string;
  letters: DetectedLetter[];
}

const GREEK_ALPHABET = 'αβγδεζηθικλμνξοπρστυφχψω';
const UNDERDOT = '\u0323';

/** A letter gets an underdot if the probability of its reading is below this. */
const MIN_CERTAIN_PROBABILITY = 0.7;

export function isDoubtful({ label, probabilities }: DetectedLetter): boolean {
  return probabilities[label] < MIN_CERTAIN_PROBABILITY;
}

function formatLetter(letter: DetectedLetter): string {
  const text = GREEK_ALPHABET[getGreekLetterIndex(letter.label)] ?? letter.label;
  return isDoubtful(letter) ? text.replace(/\P{M}\p{M}*/gu, `$&${UNDERDOT}`) : text;
}

function formatLine(letters: readonly DetectedLetter[], letterWidth: number, separator: string): string {
  const parts = splitAtGaps(letters).map((run, index, runs) => {
    const text = run.map(formatLetter).join(separator);
    if (index === 0) return text;
    const previous = runs[index - 1].at(-1)!.box;
    const missingCount = Math.max(1, Math.round((run[0].box.x - previous.x - previous.width) / letterWidth));
    return `[${'.'.repeat(missingCount)}]${text}`;
  });
  return parts.join('');
}

/**
 * Groups detected letters into lines with an outline, a baseline and a draft transcription, which `writePageXml` accepts.
 * A doubtful letter has an underdot, and a gap is `[..]` with one dot for each letter that would fit.
 */
export function transcribeLetters(letters: readonly DetectedLetter[]): TranscribedLine[] {
  assertDetectedLetters(letters);
  if (letters.length === 0) return [];
  const letterWidth = median(letters.map(({ box }) => box.width));
  // Transliterated signs, such as the syllables of Linear B, are joined by hyphens.
  const isAlphabetic = letters.every(({ label }) => getGreekLetterIndex(label) >= 0 || /^\P{M}\p{M}*$/u.test(label));
  return [...Map.groupBy(letters, ({ lineIndex }) => lineIndex).values()].map((line) => {
    const corners = line.map(({ box }) => getCorners(box));
    const polygon = [
      ...corners.flatMap(([topLeft, topRight]) => [topLeft, topRight]).sort((first, second) => first.x - second.x),
      ...corners.flatMap((points) => points.slice(2)).sort((first, second) => second.x - first.x),
    ];
    const box = computeBoundingBox(polygon);
    const getBaselineY = (end: DetectedLetter[]): number => median(end.map(({ box: { y, height } }) => y + height));
    const baseline = [
      { x: box.x, y: getBaselineY(line.slice(0, 3)) },
      { x: box.x + box.width, y: getBaselineY(line.slice(-3)) },
    ];
    return { box, polygon, baseline, text: formatLine(line, letterWidth, isAlphabetic ? '' : '-'), letters: line };
  });
}
