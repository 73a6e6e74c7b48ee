import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { NumericArray } from '@kalamos/core/array';
import { foldGreek } from '@kalamos/core/greek';
import { getGreekLetterIndex } from '../../src/datasets/label-matching.js';
import { fitTrigrams } from '../../src/detection/language-model.js';

/** Fits letter trigrams to the text files of a directory, read in scriptio continua. `labels` are letter names. */
export async function fitGreekTrigrams(directory: string, labels: readonly string[]): Promise<NumericArray> {
  const names = (await readdir(directory)).sort();
  const texts = await Array.fromAsync(names, (name) => readFile(join(directory, name), 'utf8'));
  const alphabetIndices = labels.map(getGreekLetterIndex);
  const classIndices = new Map<string, number>();
  const sequence = (foldGreek(texts.join('')).match(/[α-ω]/g) ?? []).map((letter) =>
    classIndices.getOrInsertComputed(letter, () => alphabetIndices.indexOf(getGreekLetterIndex(letter))),
  );
  return { shape: [labels.length, labels.length, labels.length], data: fitTrigrams(sequence, labels.length) };
}
