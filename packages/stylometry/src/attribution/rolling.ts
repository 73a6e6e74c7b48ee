import { KalamosError } from '@kalamos/core';
import { parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { locateChunks, type ChunkLocation } from '../corpus/chunks.js';
import { createWorkLabel, formatWorkName, toSingleWork, type Work, type WorkLabel } from '../corpus/work.js';
import { assertInputKeys } from '../input.js';
import { labelCandidates, MIN_WORDS, parseCandidates, SAMPLE_WORDS } from './candidates.js';
import { createMethod, METHOD_OPTIONS, type MethodName, type MethodOptions } from './methods/index.js';
import { OutOfDomainDetector } from './out-of-domain/detector.js';
import { createRanker, type Ranking } from './ranking.js';

export interface RollingOptions extends MethodOptions {
  /** The window length in words. Default 1,000. */
  size?: number;
  /** Default a quarter of `size`. */
  stride?: number;
}

const ROLLING_OPTIONS = z.strictObject({
  ...METHOD_OPTIONS,
  size: z.int().positive().default(SAMPLE_WORDS),
  stride: z.int().positive().optional(),
} satisfies OptionsShape<RollingOptions>);

export interface RollingAttribution {
  kind: 'rolling';
  method: MethodName;
  candidates: WorkLabel[];
  questioned: WorkLabel;
  windows: (ChunkLocation & Ranking)[];
}

/** Attributes each position of a sliding window, to find where a work's author changes. */
export async function rollingAttribution(
  input: { candidates: readonly Work[]; questioned: Work },
  options?: RollingOptions,
): Promise<RollingAttribution> {
  assertInputKeys('rollingAttribution', input, ['candidates', 'questioned']);
  const settings = parseOptions('rollingAttribution', ROLLING_OPTIONS, options);
  const { method, size, stride = Math.ceil(size / 4) } = settings;
  const worksByAuthor = parseCandidates(input.candidates, 'candidates');
  const work = toSingleWork(input.questioned, 'questioned');
  const locations = locateChunks(work, { size, stride });
  if (locations.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${formatWorkName(work)} has ${work.words.length} words, too few for a window of size ${size}. Lower size.`,
    );
  }
  const { fit, wordCounter } = createMethod(settings);
  const rankAuthors = createRanker(worksByAuthor, fit(worksByAuthor), {
    // Only a window that consists mostly of repeats is too short.
    minWords: Math.min(MIN_WORDS, Math.ceil(size / 2)),
    detector: new OutOfDomainDetector(worksByAuthor, wordCounter),
  });
  const windows: RollingAttribution['windows'] = [];
  for (const location of locations) {
    // The counters cache by work object, so a copy for each window lets its counts be garbage-collected.
    const span = { work: { ...work, author: undefined }, start: location.start, end: location.end };
    windows.push({ ...location, ...rankAuthors(span) });
    await yieldToEventLoop(settings, { stage: 'rolling', done: windows.length, total: locations.length });
  }
  return {
    kind: 'rolling',
    method,
    candidates: labelCandidates(worksByAuthor),
    questioned: createWorkLabel(work),
    windows,
  };
}
