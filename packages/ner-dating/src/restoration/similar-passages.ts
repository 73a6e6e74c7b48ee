import { BREAK, SPACE } from './alphabet.js';
import { MAX_ORDER } from './suffix-array.js';
import type { TextIndex } from './text-index.js';

/** Passages are blocks of the corpus of this many symbols, so their scores need no length normalization. */
const PASSAGE_LENGTH = 256;
/** A passage is read with this many more symbols on each side. */
const PASSAGE_MARGIN = 128;
/** The search terms are the substrings of these lengths that start at a word boundary. */
const TERM_LENGTHS = [5, 8, 12, 18];
const MAX_TERM_FREQUENCY = 1500;
const MAX_TERM_DISTANCE = 400;
/** A term at this distance from the gap has half the weight of an adjacent one. */
const HALF_WEIGHT_DISTANCE = 80;

/** The indices of the `count` passages with the highest sum of inverse frequencies of the query's terms, best first. */
export function rankPassages(corpus: TextIndex, query: Uint8Array, gapOffset: number, count: number): number[] {
  const passageCount = Math.ceil(corpus.symbols.length / PASSAGE_LENGTH);
  const scores = new Float32Array(passageCount);
  const lastTerms = new Int32Array(passageCount);
  const matchedPassages: number[] = [];
  const seenTerms = new Set<number>();
  const lastOffset = Math.min(query.length, gapOffset + MAX_TERM_DISTANCE);
  for (let offset = Math.max(0, gapOffset - MAX_TERM_DISTANCE); offset < lastOffset; offset++) {
    if (query[offset] !== SPACE && query[offset - 1] !== BREAK) continue;
    const ranges = corpus.matchPrefixes(query.subarray(offset, offset + Math.max(...TERM_LENGTHS)));
    for (const length of TERM_LENGTHS.filter((termLength) => termLength <= ranges.length)) {
      const [start, end] = ranges[length - 1];
      const term = start * MAX_ORDER + length;
      if (end - start > MAX_TERM_FREQUENCY || seenTerms.has(term)) continue;
      seenTerms.add(term);
      const distance = Math.abs(offset + length / 2 - gapOffset);
      const weight = Math.log1p(passageCount / (end - start)) / (1 + distance / HALF_WEIGHT_DISTANCE);
      for (let index = start; index < end; index++) {
        const passage = Math.floor(corpus.suffixes[index] / PASSAGE_LENGTH);
        if (lastTerms[passage] === seenTerms.size) continue;
        if (lastTerms[passage] === 0) matchedPassages.push(passage);
        lastTerms[passage] = seenTerms.size;
        scores[passage] += weight;
      }
    }
  }
  const minScore = new Float32Array(matchedPassages.map((passage) => scores[passage])).sort().at(-count) ?? 0;
  return matchedPassages
    .filter((passage) => scores[passage] >= minScore)
    .sort((first, second) => scores[second] - scores[first])
    .slice(0, count);
}

/** The passages with their margins as one text. Overlapping passages are merged, and the others end in a break. */
export function joinPassages({ symbols }: TextIndex, passages: readonly number[]): Uint8Array {
  const joined = new Uint8Array(1 + passages.length * (PASSAGE_LENGTH + 2 * PASSAGE_MARGIN + 1));
  let [length, previousEnd] = [0, 0];
  for (const passage of passages.toSorted((first, second) => first - second)) {
    const start = Math.max(previousEnd, passage * PASSAGE_LENGTH - PASSAGE_MARGIN);
    if (start > previousEnd) joined[length++] = BREAK;
    previousEnd = Math.min(symbols.length, (passage + 1) * PASSAGE_LENGTH + PASSAGE_MARGIN);
    joined.set(symbols.subarray(start, previousEnd), length);
    length += previousEnd - start;
  }
  return joined.subarray(0, length + 1);
}
