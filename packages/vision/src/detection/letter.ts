import { KalamosError } from '@kalamos/core';
import { assertArray } from '@kalamos/core/internal';
import type { Box } from '../images/image.js';

export interface DetectedLetter {
  /** In whole pixels of the photograph. */
  box: Box;
  /** The most probable reading. */
  label: string;
  /** The confidence, from 0 to 1, that the box holds a letter. */
  score: number;
  /** The probability of each reading, given that the box holds a letter. */
  probabilities: Record<string, number>;
  /** The 0-based index of the letter's line in reading order. */
  lineIndex: number;
}

export function assertDetectedLetters(letters: readonly DetectedLetter[]): void {
  assertArray('letters', letters);
  const index = letters.findIndex((letter) => !letter?.box || !letter.probabilities || !(letter.lineIndex >= 0));
  if (index < 0) return;
  const expected = '{ box, label, score, probabilities, lineIndex }, as detector.detect returns';
  throw new KalamosError('INVALID_INPUT', `letters[${index}] must be ${expected}.`);
}

/** Returns the `count` most probable readings of a letter, in descending order of probability. */
export function rankReadings(letter: DetectedLetter, count: number = 3): { label: string; probability: number }[] {
  return Object.entries(letter.probabilities)
    .map(([label, probability]) => ({ label, probability }))
    .sort((first, second) => second.probability - first.probability)
    .slice(0, count);
}
