import { locateChunks, type ChunkOptions, type ChunkLocation } from '../corpus/chunks.js';
import { toFullSpan, type Work } from '../corpus/work.js';
import { removeRepeats } from '../features/repeats.js';

export interface ChunkedWork {
  work: Work;
  locations: ChunkLocation[];
}

/** Chunks a work, without the chunks whose midpoint lies in a verbatim repeat. */
export function createChunkedWork(work: Work, chunking: Required<ChunkOptions>): ChunkedWork {
  const uniqueSpans = removeRepeats(toFullSpan(work));
  const isUnique = (index: number): boolean => uniqueSpans.some(({ start, end }) => start <= index && index < end);
  return { work, locations: locateChunks(work, chunking).filter(({ start, end }) => isUnique((start + end) >> 1)) };
}

export function hasChunks({ locations }: ChunkedWork): boolean {
  return locations.length > 0;
}

/**
 * The sampling variance of the mean of `count` consecutive chunks, relative to that of one chunk. Two chunks correlate
 * by the fraction of words that they share. Its reciprocal is the effective number of independent chunks.
 */
export function computeVarianceOfMean(count: number, { size, stride }: Required<ChunkOptions>): number {
  let covarianceSum = count;
  for (let lag = 1; lag < count && lag * stride < size; lag++) {
    covarianceSum += 2 * (count - lag) * (1 - (lag * stride) / size);
  }
  return covarianceSum / count ** 2;
}
