import type { Alphabet } from './alphabet.js';
import type { EncodedGap } from './beam-search.js';
import type { Corpus } from './corpus.js';
import { MAX_ORDER } from './suffix-array.js';
import type { SuffixRange } from './text-index.js';
import type { RestorationParallel } from './types.js';

const MAX_PARALLEL_COUNT = 3;
/** A parallel shares at least this many symbols of context with the query. */
const MIN_CONTEXT_LENGTH = 3;
const EXCERPT_MARGIN = 30;

/** The training documents that have the filler with the longest stretch of the query's context around it. */
export function findRestorationParallels(
  corpus: Corpus,
  alphabet: Alphabet,
  { before, after }: EncodedGap,
  filler: readonly number[],
): RestorationParallel[] {
  function findMatches(leftLength: number, rightLength: number): SuffixRange | undefined {
    if (leftLength > before.length || rightLength > after.length) return undefined;
    const pattern = [...before.subarray(before.length - leftLength), ...filler, ...after.subarray(0, rightLength)];
    return corpus.matchPrefixes(pattern)[pattern.length - 1];
  }

  // Both sides grow in turn, because a parallel that matches on one side only is weak.
  let [leftLength, rightLength] = [0, 0];
  for (let step = 0; step < MAX_ORDER; step++) {
    if (leftLength === step && findMatches(leftLength + 1, rightLength)) leftLength++;
    if (rightLength === step && findMatches(leftLength, rightLength + 1)) rightLength++;
  }
  if (leftLength + rightLength < MIN_CONTEXT_LENGTH) return [];

  const [start, end] = findMatches(leftLength, rightLength)!;
  const decodeExcerpt = (from: number, to: number): string => alphabet.decode(corpus.symbols.subarray(from, to));
  const parallels = new Map<number, RestorationParallel>();
  for (let rank = start; rank < end && parallels.size < MAX_PARALLEL_COUNT; rank++) {
    const fillerStart = corpus.suffixes[rank] + leftLength;
    const fillerEnd = fillerStart + filler.length;
    const document = corpus.findDocument(fillerStart);
    const documentStart = (corpus.documentEnds[document - 1] ?? -1) + 1;
    parallels.set(document, {
      id: corpus.documentIds[document],
      before: decodeExcerpt(Math.max(documentStart, fillerStart - EXCERPT_MARGIN), fillerStart),
      after: decodeExcerpt(fillerEnd, Math.min(corpus.documentEnds[document], fillerEnd + EXCERPT_MARGIN)),
      contextLength: leftLength + rightLength,
    });
  }
  return [...parallels.values()];
}
