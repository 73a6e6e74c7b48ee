import { range } from '@kalamos/core/internal';
import { toFullSpan, type Span, type Work } from '../corpus/work.js';

/** Text that is counted as one unit: a part of a work, or several short works concatenated. */
export type Sample = Span[];

export function countWords(sample: Readonly<Sample>): number {
  return sample.reduce((wordCount, { start, end }) => wordCount + end - start, 0);
}

/** Splits the concatenated spans into consecutive samples of the given lengths, which must sum to their word count. */
function splitByLengths(sample: Readonly<Sample>, lengths: readonly number[]): Sample[] {
  let [spanIndex, offset] = [0, 0];
  return lengths.map((length) => {
    const spans: Sample = [];
    for (let remaining = length; remaining > 0;) {
      const { work, start, end } = sample[spanIndex];
      const count = Math.min(remaining, end - start - offset);
      if (count > 0) spans.push({ work, start: start + offset, end: start + offset + count });
      remaining -= count;
      offset += count;
      if (start + offset === end) [spanIndex, offset] = [spanIndex + 1, 0];
    }
    return spans;
  });
}

/** Equal parts, as close to `length` words as possible. */
export function splitEvenly(sample: Readonly<Sample>, length: number): Sample[] {
  const wordCount = countWords(sample);
  const partCount = Math.max(1, Math.round(wordCount / length));
  const getBoundary = (part: number): number => Math.floor((part * wordCount) / partCount);
  return splitByLengths(
    sample,
    range(partCount).map((part) => getBoundary(part + 1) - getBoundary(part)),
  );
}

/** Concatenates the works and splits them into segments of exactly `length` words; only the last can be shorter. */
export function segmentWorks(works: readonly Work[], length: number): Sample[] {
  const spans = works.map(toFullSpan);
  const wordCount = countWords(spans);
  const segmentCount = wordCount === 0 ? 0 : Math.ceil(wordCount / length);
  return splitByLengths(
    spans,
    range(segmentCount).map((index) => Math.min(length, wordCount - index * length)),
  );
}

export interface SamplingOptions {
  /** The target number of words in a sample. */
  length: number;
  /** Works with fewer words are pooled. */
  minWords: number;
  /** Whether longer works are split to about `length` words, or kept whole. */
  split: boolean;
}

/** One author's works as samples. A pool under `minWords` is dropped, unless the author has no other text. */
export function createSamples(works: readonly Work[], { length, minWords, split }: SamplingOptions): Sample[] {
  const longWorks = works.filter(({ words }) => words.length >= minWords).map((work) => [toFullSpan(work)]);
  const samples = split ? longWorks.flatMap((sample) => splitEvenly(sample, length)) : longWorks;
  const shortWorks = works.filter(({ words }) => words.length < minWords);
  const pooledWordCount = countWords(shortWorks.map(toFullSpan));
  if (samples.length > 0 && pooledWordCount < minWords) return samples;
  const poolCount = Math.max(1, Math.round(pooledWordCount / length));
  return [...samples, ...segmentWorks(shortWorks, Math.ceil(pooledWordCount / poolCount))];
}
