import { KalamosError } from '@kalamos/core';
import { assertWithinLimit } from '@kalamos/core/internal';
import type { ChunkOptions } from '../corpus/chunks.js';
import { toWorkArray, formatWorkName, type Work } from '../corpus/work.js';
import { assertInputKeys } from '../input.js';
import { createChunkedWork, hasChunks, type ChunkedWork } from './chunking.js';
import { assertNoSharedText } from './shared-text.js';

export interface ProbeInput {
  /** Undisputed works of one author. A verdict needs at least two. */
  anchors: Work | readonly Work[];
  targets: Work | readonly Work[];
  /** By target title: the fraction of scholars who reject it, or any other measure of doubt. */
  rejectionRates?: Readonly<Record<string, number>>;
}

export interface ChunkedInput {
  /** Only those with at least one chunk. */
  anchors: ChunkedWork[];
  targets: ChunkedWork[];
  rejectionRates: Map<string, number>;
  notes: string[];
}

const MAX_ANCHOR_COUNT = 100;

/** Validates and chunks the input. */
export function parseProbeInput(input: ProbeInput, chunking: Required<ChunkOptions>): ChunkedInput {
  assertInputKeys('sigmaProbe', input, ['anchors', 'targets', 'rejectionRates']);
  const [allAnchors, targets] = (['anchors', 'targets'] as const).map((role) =>
    toWorkArray(input[role], role).map((work) => createChunkedWork(work, chunking)),
  );
  const anchors = allAnchors.filter(hasChunks);
  if (anchors.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `No anchor has the ${chunking.minWords} words of one chunk. Join short texts, or lower chunks.size.`,
    );
  }
  const advice = 'Join short texts, or select the works most like the targets.';
  assertWithinLimit('anchors', anchors.length, MAX_ANCHOR_COUNT, advice);
  const rejectionRates = new Map(Object.entries(input.rejectionRates ?? {}));
  for (const [title, rate] of rejectionRates) {
    if (Number.isFinite(rate) && targets.some(({ work }) => work.title === title)) continue;
    throw new KalamosError(
      'INVALID_INPUT',
      `rejectionRates["${title}"] is ${rate}; expected a number, under the title of a target.`,
    );
  }
  assertNoSharedText(
    anchors.map(({ work }) => work),
    targets.filter(hasChunks).map(({ work }) => work),
  );
  const excludedNames = allAnchors.filter((anchor) => !hasChunks(anchor)).map(({ work }) => formatWorkName(work));
  const note = `Anchors under ${chunking.minWords} words were excluded: ${excludedNames.join('; ')}.`;
  return { anchors, targets, rejectionRates, notes: excludedNames.length > 0 ? [note] : [] };
}
