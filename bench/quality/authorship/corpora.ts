/** The corpora that the authorship benchmarks share. */
import { readCorpus, type Work } from '@kalamos/stylometry';
import { getDataPath } from '../../harness.js';

/** The ridge method's settings were chosen on these authors' works. */
const DEVELOPMENT_AUTHORS = ['ClementAlex', 'Dio', 'Galen', 'Isocrates', 'Lucian', 'Xenophon'];

export function isDevelopmentAuthor(author: string): boolean {
  return DEVELOPMENT_AUTHORS.includes(author);
}

export async function readProse(): Promise<{ works: Work[]; authors: string[] }> {
  const works = await readCorpus(getDataPath('prose', 'text'));
  return { works, authors: [...new Set(works.map(({ author }) => author!))] };
}

export function truncateWork({ author, title, words }: Work, wordCount: number): Work {
  return { author, title, words: words.slice(0, wordCount) };
}

/** "3 of 44 (6.8%)" */
export function formatCount<Item>(items: readonly Item[], predicate: (item: Item) => boolean): string {
  const count = items.filter(predicate).length;
  return `${count} of ${items.length} (${((100 * count) / items.length).toFixed(1)}%)`;
}
