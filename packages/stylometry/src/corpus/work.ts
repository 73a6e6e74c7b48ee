import { KalamosError } from '@kalamos/core';
import { describeType } from '@kalamos/core/internal';

/** One text, as a sequence of words. */
export interface Work {
  author?: string;
  title: string;
  words: string[];
  /** The verses, lines or sections, in order. Each runs from the word at `start` to the start of the next. */
  passages?: { reference: string; start: number }[];
  /** The indices in `words` before which text was removed. No n-gram spans one. */
  cuts?: number[];
}

/** How a result identifies a work. */
export interface WorkLabel {
  author?: string;
  title: string;
  wordCount: number;
}

/** The words of a work with indices in `[start, end)`. */
export interface Span {
  work: Work;
  start: number;
  end: number;
}

export const toFullSpan = (work: Work): Span => ({ work, start: 0, end: work.words.length });

export function createWorkLabel({ author, title, words }: Work): WorkLabel {
  return { ...(author !== undefined && { author }), title, wordCount: words.length };
}

export function formatWorkName({ author, title }: Pick<Work, 'author' | 'title'>): string {
  return author === undefined ? title : `${author}, ${title}`;
}

/** The names of the works, with a number appended to each duplicate. */
export function formatUniqueWorkNames(
  works: readonly Pick<Work, 'author' | 'title'>[],
  formatName: typeof formatWorkName = formatWorkName,
): string[] {
  const counts = new Map<string, number>();
  return works.map(formatName).map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

/** Validates one or more works and returns them as an array. `parameter` names the argument in errors. */
export function toWorkArray(input: Work | readonly Work[], parameter: string): Work[] {
  const works = [input].flat();
  if (works.length === 0) throw new KalamosError('INVALID_INPUT', `${parameter} is empty; expected at least one work.`);
  const invalidIndex = works.findIndex((work) => !Array.isArray(work?.words));
  if (invalidIndex < 0) return works;
  throw new KalamosError(
    'INVALID_INPUT',
    `${parameter} must hold works, { title, words }, as readCorpus and createWork return; got ${describeType(works[invalidIndex])}.`,
  );
}

/** Validates a single work, which can be in an array of one, as `readCorpus` returns it. */
export function toSingleWork(input: Work | readonly Work[], parameter: string): Work {
  const works = toWorkArray(input, parameter);
  if (works.length === 1) return works[0];
  throw new KalamosError('INVALID_INPUT', `${parameter} holds ${works.length} works; expected one.`);
}

/** The reference of the passage that contains the word at `wordIndex`, by binary search, or else the word's number. */
export function findReference({ passages = [] }: Work, wordIndex: number): string {
  let [low, high] = [0, passages.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passages[middle].start <= wordIndex) low = middle + 1;
    else high = middle;
  }
  return passages[low - 1]?.reference ?? `word ${wordIndex + 1}`;
}
