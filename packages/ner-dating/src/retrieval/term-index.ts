import type { Scheduler } from '@kalamos/core/internal';
import { MAX_DOCUMENT_COUNT } from '../inputs/documents.js';
import { findLowerBound } from '../features/fingerprints.js';

/** An inverted index of binary tf-idf vectors. */
export interface TermIndex {
  /** `unsigned key × MAX_DOCUMENT_COUNT + document index`, ascending. */
  postings: Float64Array;
  /** The L2 norm of each document's vector. */
  norms: Float64Array;
}

const computeIdf = (documentFrequency: number, documentCount: number): number =>
  Math.log((documentCount + 2) / (documentFrequency + 1));

const getFirstPosting = (key: number): number => (key >>> 0) * MAX_DOCUMENT_COUNT;

/** `listKeys` returns the distinct term keys of a document. */
export async function buildTermIndex<Document>(
  corpus: readonly Document[],
  listKeys: (document: Document) => number[],
  scheduler: Scheduler,
): Promise<TermIndex> {
  const total = corpus.length;
  const documentPostings: Float64Array[] = [];
  for (const [index, document] of corpus.entries()) {
    documentPostings.push(new Float64Array(listKeys(document)).map((key) => getFirstPosting(key) + index));
    if (scheduler.shouldYield()) await scheduler.yield({ stage: 'indexing', done: index, total });
  }
  const postings = new Float64Array(documentPostings.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const entries of documentPostings) {
    postings.set(entries, offset);
    offset += entries.length;
  }
  postings.sort();

  const squaredNorms = new Float64Array(total);
  for (let start = 0, end = 0; start < postings.length; start = end) {
    const base = postings[start] - (postings[start] % MAX_DOCUMENT_COUNT);
    while (postings[end] < base + MAX_DOCUMENT_COUNT) end++;
    const idf = computeIdf(end - start, total);
    for (let i = start; i < end; i++) squaredNorms[postings[i] - base] += idf ** 2;
  }
  await scheduler.yield({ stage: 'indexing', done: total, total });
  return { postings, norms: squaredNorms.map(Math.sqrt) };
}

export function getPostings({ postings }: TermIndex, key: number): Float64Array {
  const base = getFirstPosting(key);
  return postings.subarray(findLowerBound(postings, base), findLowerBound(postings, base + MAX_DOCUMENT_COUNT));
}

/** The cosine similarity of a query with every document of the corpus. */
export function computeCosineSimilarities(index: TermIndex, queryKeys: Iterable<number>): Float64Array {
  const dotProducts = new Float64Array(index.norms.length);
  let squaredNorm = 0;
  for (const key of queryKeys) {
    const postings = getPostings(index, key);
    const base = getFirstPosting(key);
    const squaredIdf = computeIdf(postings.length, dotProducts.length) ** 2;
    squaredNorm += squaredIdf;
    for (let i = 0; i < postings.length; i++) dotProducts[postings[i] - base] += squaredIdf;
  }
  return dotProducts.map((dot, document) => dot && Math.min(1, dot / Math.sqrt(squaredNorm) / index.norms[document]));
}
