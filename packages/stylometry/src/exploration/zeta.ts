import { KalamosError } from '@kalamos/core';
import { topK } from '@kalamos/core/array';
import { parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { toWorkArray, formatWorkName, type Work } from '../corpus/work.js';
import { FeatureCounter, type FeatureCounts } from '../features/counter.js';
import { FEATURE_OPTIONS, type FeatureOptions } from '../features/options.js';
import { countWords, segmentWorks } from '../features/samples.js';
import { assertInputKeys } from '../input.js';

export interface ZetaOptions {
  /** The segment length. Default 500. */
  segmentWords?: number;
  /** `size` is the length of each marker list, 50 by default. */
  features?: Omit<FeatureOptions, 'culling'>;
}

const ZETA_OPTIONS = z.strictObject({
  segmentWords: z.int().positive().default(500),
  features: FEATURE_OPTIONS.omit({ culling: true }).default({}),
} satisfies OptionsShape<ZetaOptions>);

export interface ZetaMarker {
  feature: string;
  /** `primary` − `secondary`, from −1 to 1. Craig's Zeta is this plus 1. */
  zeta: number;
  /** The document proportion: the fraction of each side's segments that contain the feature. */
  primary: number;
  secondary: number;
}

export interface Zeta {
  kind: 'zeta';
  segmentWords: number;
  segmentCounts: { primary: number; secondary: number };
  /** The features that the primary side prefers and avoids, strongest first. */
  preferred: ZetaMarker[];
  avoided: ZetaMarker[];
}

const SIDES = ['primary', 'secondary'] as const;

/** Burrows's Zeta: the features that one group of works uses more consistently than another. */
export function zeta(input: Record<(typeof SIDES)[number], Work | readonly Work[]>, options?: ZetaOptions): Zeta {
  assertInputKeys('zeta', input, SIDES);
  const { segmentWords, features } = parseOptions('zeta', ZETA_OPTIONS, options);
  const counter = new FeatureCounter(features, 50);
  const segmentsBySide = SIDES.map((side) => {
    const works = toWorkArray(input[side], side);
    // All segments have the same length, because a longer one is more likely to contain any word.
    const segments = segmentWorks(works, segmentWords).filter((segment) => countWords(segment) === segmentWords);
    if (segments.length > 0) return segments.map((segment) => counter.count(segment));
    throw new KalamosError(
      'INVALID_INPUT',
      `${side} (${formatWorkName(works[0])}) is shorter than one segment of ${segmentWords} words. Lower segmentWords.`,
    );
  });
  const [primary, secondary] = segmentsBySide.map((segments) =>
    computeDocumentProportions(segments, counter.featureCount),
  );
  const selectMarkers = (sign: 1 | -1): ZetaMarker[] =>
    topK(
      primary.map((proportion, id) => sign * (proportion - secondary[id])),
      counter.options.size,
      { above: 0 },
    ).map((id) => ({
      feature: counter.getName(id),
      zeta: primary[id] - secondary[id],
      primary: primary[id],
      secondary: secondary[id],
    }));
  const segmentCounts = { primary: segmentsBySide[0].length, secondary: segmentsBySide[1].length };
  return { kind: 'zeta', segmentWords, segmentCounts, preferred: selectMarkers(1), avoided: selectMarkers(-1) };
}

function computeDocumentProportions(segments: readonly FeatureCounts[], featureCount: number): Float64Array {
  const segmentCounts = new Float64Array(featureCount);
  for (const { ids } of segments) for (const id of ids) segmentCounts[id]++;
  return segmentCounts.map((count) => count / segments.length);
}
