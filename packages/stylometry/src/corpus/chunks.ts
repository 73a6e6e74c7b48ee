import { z } from 'zod';
import { KalamosError } from '@kalamos/core';
import { parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { findReference, toSingleWork, type Work } from './work.js';

export interface ChunkOptions {
  /** The number of words in a chunk. Default 150. */
  size?: number;
  /** The number of words from the start of one chunk to the start of the next. Default: half of `size`. */
  stride?: number;
  /** The minimum number of words in a chunk at the end of a work. Default: 80% of `size`. */
  minWords?: number;
}

/** The location of a chunk in its work. */
export interface ChunkLocation {
  /** The word indices, `[start, end)`. */
  start: number;
  end: number;
  /** The references of the first and the last word. */
  from: string;
  to: string;
}

export interface Chunk extends ChunkLocation {
  words: string[];
}

const CHUNK_OPTIONS = z.strictObject({
  size: z.int().positive().default(150),
  stride: z.int().positive().optional(),
  minWords: z.int().positive().optional(),
} satisfies OptionsShape<ChunkOptions>);

/** Validates the options and applies their defaults. */
export function resolveChunkOptions(options?: ChunkOptions): Required<ChunkOptions> {
  const {
    size,
    stride = Math.ceil(size / 2),
    minWords = Math.ceil(0.8 * size),
  } = parseOptions('chunks', CHUNK_OPTIONS, options);
  if (minWords > size) {
    throw new KalamosError('INVALID_OPTION', `chunks: minWords (${minWords}) must not exceed size (${size}).`);
  }
  return { size, stride, minWords };
}

/** The locations of a sliding window over a work. A work shorter than `minWords` has none. */
export function locateChunks(work: Work, options?: ChunkOptions): ChunkLocation[] {
  const { size, stride, minWords } = resolveChunkOptions(options);
  const locations: ChunkLocation[] = [];
  for (let start = 0; start + minWords <= work.words.length; start += stride) {
    const end = Math.min(start + size, work.words.length);
    locations.push({ start, end, from: findReference(work, start), to: findReference(work, end - 1) });
  }
  return locations;
}

/** Splits a work into overlapping chunks, each with its references. A work shorter than `minWords` has none. */
export function chunkWork(work: Work, options?: ChunkOptions): Chunk[] {
  const validWork = toSingleWork(work, 'work');
  return locateChunks(validWork, options).map((location) => ({
    ...location,
    words: validWork.words.slice(location.start, location.end),
  }));
}
