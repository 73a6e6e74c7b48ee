import { topK } from '@kalamos/core/array';
import type { JobOptions } from '@kalamos/core';
import { createScheduler, JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { readBundledLexicon } from '../dater/bundled.js';
import {
  assertDocuments,
  hasNames,
  hasText,
  hasWords,
  selectDatedDocuments,
  type DatedInput,
  type Restorations,
} from '../inputs/documents.js';
import { FeatureExtractor } from '../features/feature-extractor.js';
import { Family, type DocumentFeatures } from '../features/tokens.js';
import { buildTermIndex, computeCosineSimilarities, getPostings, type TermIndex } from './term-index.js';

export interface Parallel<Document> {
  document: Document;
  /** The cosine similarity of the two tf-idf vectors: 1 for a duplicate, 0 for no common term. */
  similarity: number;
  /** The rarest words or names that the two documents have in common. */
  shared: string[];
}

export interface ParallelOptions extends Omit<JobOptions, 'seed'> {
  /** The maximum number of parallels for each document. Default 5. */
  count?: number;
  /** Whether to read what editors restored in square brackets. Default `'drop'`. */
  restorations?: Restorations;
}

const PARALLEL_OPTIONS = z.strictObject({
  count: z.int().min(0).max(10_000).default(5),
  restorations: z.enum(['drop', 'keep']).default('drop'),
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
} satisfies OptionsShape<ParallelOptions>);

const MAX_SHARED_COUNT = 8;

/** Maps the key of each term of a document to its spelling, which is undefined for a pair. */
type Terms = Map<number, string | undefined>;

/** Words and word bigrams, or the phonetic keys of names and their pairs. */
function selectTerms({ tokens, pairs }: DocumentFeatures): Terms {
  const terms: Terms = new Map();
  for (const { kind, text, features } of tokens) terms.set(features[kind === 'word' ? 0 : 1].key, text);
  for (const { family, key } of pairs) if (family !== Family.nameBigram) terms.set(key, undefined);
  return terms;
}

const isSameDocument = (a: DatedInput, b: DatedInput): boolean =>
  a === b || (Boolean(a.id) && a.id === b.id && a.text === b.text);

/**
 * For each document, the most similar dated documents of `corpus`, best first and without the document itself. Documents
 * are compared by their words or, if the document or the corpus has no text, by their names. Each call indexes the
 * corpus, so pass all documents at once.
 */
export async function findParallels<Document extends DatedInput>(
  documents: readonly DatedInput[],
  corpus: readonly Document[],
  options?: ParallelOptions,
): Promise<Parallel<Document>[][]> {
  const { count, restorations, ...job } = parseOptions('findParallels', PARALLEL_OPTIONS, options);
  assertDocuments('documents', documents);
  assertDocuments('corpus', corpus);
  const scheduler = createScheduler(job);
  const candidates = selectDatedDocuments('corpus', corpus);
  const corpusHasText = candidates.some((document) => hasWords(document, restorations));
  // A document with neither words nor names has no parallels, and so does not need the index of names.
  const bases = documents.map((document) =>
    corpusHasText && (!hasNames(document) || hasWords(document, restorations)) ? 'text' : 'names',
  );
  const needsNameFinder =
    bases.includes('names') &&
    [...documents, ...candidates].some((document) => hasText(document) && !hasNames(document));
  const extractor = new FeatureExtractor(needsNameFinder ? await readBundledLexicon() : undefined);

  const indexes: Partial<Record<'text' | 'names', TermIndex>> = {};
  const parallels: Parallel<Document>[][] = [];
  const total = documents.length;
  for (const [done, query] of documents.entries()) {
    const basis = bases[done];
    const extractTerms = (document: DatedInput): Terms => selectTerms(extractor.extract(document, basis, restorations));
    const listKeys = (document: DatedInput): number[] => [...extractTerms(document).keys()];
    const index = (indexes[basis] ??= await buildTermIndex(candidates, listKeys, scheduler));
    const queryTerms = extractTerms(query);
    const similarities = computeCosineSimilarities(index, queryTerms.keys());
    const rarestFirst = [...queryTerms]
      .flatMap(([key, text]) => (text === undefined ? [] : { key, text, frequency: getPostings(index, key).length }))
      .sort((a, b) => a.frequency - b.frequency);
    const matches = topK(similarities, count + 1, { above: 0 }).filter(
      (match) => !isSameDocument(candidates[match], query),
    );
    parallels.push(
      matches.slice(0, count).map((match) => {
        const matchTerms = extractTerms(candidates[match]);
        const shared = rarestFirst.filter(({ key }) => matchTerms.has(key)).slice(0, MAX_SHARED_COUNT);
        return { document: candidates[match], similarity: similarities[match], shared: shared.map(({ text }) => text) };
      }),
    );
    if (scheduler.shouldYield()) await scheduler.yield({ stage: 'comparing', done: done + 1, total });
  }
  await scheduler.yield({ stage: 'comparing', done: total, total });
  return parallels;
}
