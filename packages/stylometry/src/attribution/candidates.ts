import { KalamosError } from '@kalamos/core';
import { createWorkLabel, toWorkArray, formatWorkName, type Work, type WorkLabel } from '../corpus/work.js';
import { createSamples, type Sample } from '../features/samples.js';

/** Each author's works. Author indices follow the order of the keys. */
export type WorksByAuthor = ReadonlyMap<string, readonly Work[]>;

/** The default `minWords`. */
export const MIN_WORDS = 100;
/** The length of the samples that works are split or pooled into. */
export const SAMPLE_WORDS = 1000;

/** Groups works by author, in alphabetical order. Empty works, and copies of one work by one author, are dropped. */
export function groupByAuthor(works: readonly Work[]): WorksByAuthor {
  const nonEmptyWorks = works.filter(({ words }) => words.length > 0);
  const groups = [...Map.groupBy(nonEmptyWorks, ({ author }) => author!)].sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(groups.map(([author, authorWorks]) => [author, removeCopies(authorWorks)]));
}

/** Short texts can be identical by chance, so they are all kept. */
function removeCopies(works: readonly Work[]): Work[] {
  const buckets = new Map<string, Work[]>();
  return works.filter((work) => {
    const { words } = work;
    if (words.length < MIN_WORDS) return true;
    const bucket = buckets.getOrInsert(`${words.length} ${words.slice(-MIN_WORDS).join(' ')}`, []);
    const isCopy = bucket.some((other) => other.words.every((word, index) => word === words[index]));
    if (!isCopy) bucket.push(work);
    return !isCopy;
  });
}

/** Validates that every work has an author and that there are at least two. `role` names the argument in errors. */
export function parseCandidates(candidates: readonly Work[], role: string): WorksByAuthor {
  const works = toWorkArray(candidates, role);
  const anonymousWork = works.find(({ author }) => !author);
  if (anonymousWork) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${formatWorkName(anonymousWork)} in ${role} has no author. Set author, or name its file Author_Title.txt.`,
    );
  }
  const worksByAuthor = groupByAuthor(works);
  if (worksByAuthor.size < 2) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${role} must contain text by at least two authors; got ${worksByAuthor.size}.`,
    );
  }
  return worksByAuthor;
}

export function labelCandidates(worksByAuthor: WorksByAuthor): WorkLabel[] {
  return [...worksByAuthor.values()].flat().map(createWorkLabel);
}

/** One sample for each work, or for each pool of very short works. */
export function createDocuments(works: readonly Work[]): Sample[] {
  return createSamples(works, { length: SAMPLE_WORDS, minWords: MIN_WORDS, split: false });
}

/** Rounds a length to a power of √2, so that texts of similar length share their held-out samples. */
export function roundSampleLength(wordCount: number): number {
  return Math.round(SAMPLE_WORDS * 2 ** (Math.round(2 * Math.log2(wordCount / SAMPLE_WORDS)) / 2));
}
