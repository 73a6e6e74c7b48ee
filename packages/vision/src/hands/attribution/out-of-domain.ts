/**
 * Detects queries that are unlike the training glyphs, from their style features. The class-conditional Mahalanobis
 * distance from the mean of the glyph's sign detects another medium, and noise. The relative Mahalanobis distance, which
 * subtracts the distance from the mean of all signs, detects another script that is drawn in the same manner.
 */

import type { JobOptions } from '@kalamos/core';
import { splitRows } from '@kalamos/core/array';
import { createScheduler, range } from '@kalamos/core/internal';
import { dotFloat64 } from '@kalamos/core/linalg';
import { fitOutOfDomainThreshold, outOfDomainThresholdSchema } from '@kalamos/core/out-of-domain';
import { mean, computeMeanVector, standardDeviation } from '@kalamos/core/statistics';
import { z } from 'zod';
import { GlyphDescriptor } from '../descriptors/descriptor.js';
import {
  createWhitener,
  fitStyleWhitening,
  type StyleSample,
  type StyleWhitening,
  type WeightedStyleSample,
} from '../descriptors/whitening.js';
import { groupByTablet, listNames, type Example } from '../glyphs/dataset.js';
import { toGrayTile, type TileFormat } from '../glyphs/tiles.js';
import { createQuery, sumWeights, type QueryGlyph } from './query.js';

export const DETECTOR_STATISTICS_SCHEMA = z.object({
  /** The mean and standard deviation of the scores of held-out training glyphs. */
  mean: z.number(),
  deviation: z.number().positive(),
  threshold: outOfDomainThresholdSchema,
});

export type DetectorStatistics = z.infer<typeof DETECTOR_STATISTICS_SCHEMA>;

export interface OutOfDomainDetector extends DetectorStatistics {
  /** Its `signMeans` has one extra, last row: the mean of all glyphs. */
  whitening: StyleWhitening;
}

type GlyphScore = { score: number; weight: number };

const FOLD_COUNT = 5;
const SHRINKAGE = 0.5;
const FALSE_REJECTION_RATE = 0.02;
/** The assumed correlation between the glyph scores of two glyphs of one tablet. */
const INTRACLASS_CORRELATION = 0.1;
/** A few tablets, or pseudo-tablets, underestimate the tail of the scores, so the threshold has this lower bound. */
const MIN_THRESHOLD = 2.5;
/** With fewer held-out glyphs, no detector is fitted. */
const MIN_HELD_OUT_GLYPHS = 5;

function describeGlyph({ tile, signId, weight }: QueryGlyph, format: TileFormat): WeightedStyleSample {
  return { features: GlyphDescriptor.from(toGrayTile(tile, format)).getStyleFeatures(), signId, weight };
}

function fitClassGaussians(samples: readonly StyleSample[], signCount: number): StyleWhitening {
  const groups = [range(samples.length)];
  const whitening = fitStyleWhitening(samples, { signCount: signCount + 1, groups, shrinkage: SHRINKAGE });
  splitRows(whitening.signMeans)[signCount].set(computeMeanVector(samples.map(({ features }) => features)));
  return whitening;
}

/** Scores each glyph as log d²(sign) + (log d²(sign) − log d²(all signs)). */
function scoreGlyphs(samples: readonly WeightedStyleSample[], whitening: StyleWhitening): GlyphScore[] {
  const whiten = createWhitener(whitening);
  const backgroundId = whitening.signMeans.shape[0] - 1;
  const computeLogDistance = (features: Float64Array, signId: number): number => {
    const whitened = whiten({ features, signId });
    return Math.log(dotFloat64(whitened, whitened) + 1e-12);
  };
  return samples.map(({ features, signId, weight }) => ({
    score: 2 * computeLogDistance(features, signId) - computeLogDistance(features, backgroundId),
    weight,
  }));
}

/** The z-score of the mean of n glyph scores, whose variance is σ² (ρ + (1 − ρ) / n). */
function poolScores(scores: readonly GlyphScore[], moments: { mean: number; deviation: number }): number {
  const count = sumWeights(scores);
  const pooled = scores.reduce((total, { score, weight }) => total + weight * score, 0) / count;
  const standardError = moments.deviation * Math.sqrt(INTRACLASS_CORRELATION + (1 - INTRACLASS_CORRELATION) / count);
  return (pooled - moments.mean) / standardError;
}

/** Fits the detector, with a threshold from cross-validation by tablet. Returns `undefined` for too few glyphs. */
export async function fitDetector(
  examples: readonly Example[],
  format: TileFormat,
  job: JobOptions,
): Promise<OutOfDomainDetector | undefined> {
  const signs = listNames(examples, 'sign');
  const scheduler = createScheduler(job);
  const tablets: WeightedStyleSample[][] = [];
  for (const indices of groupByTablet(examples)) {
    const glyphs = indices.map((index) => examples[index]);
    tablets.push(createQuery(glyphs, signs).map((glyph) => describeGlyph(glyph, format)));
    if (scheduler.shouldYield()) await scheduler.yield();
  }

  const heldOutTablets: GlyphScore[][] = [];
  for (let fold = 0; fold < Math.min(FOLD_COUNT, tablets.length); fold++) {
    const training = tablets.filter((_, index) => index % FOLD_COUNT !== fold).flat();
    const trainingSigns = new Set(training.map(({ signId }) => signId));
    // If every sign occurs once, all residuals are zero and have no covariance.
    if (training.length === trainingSigns.size) continue;
    const whitening = fitClassGaussians(training, signs.length);
    for (const tablet of tablets.filter((_, index) => index % FOLD_COUNT === fold)) {
      const samples = tablet.filter(({ signId }) => trainingSigns.has(signId));
      if (samples.length > 0) heldOutTablets.push(scoreGlyphs(samples, whitening));
      if (scheduler.shouldYield()) await scheduler.yield();
    }
  }
  const glyphScores = heldOutTablets.flat().map(({ score }) => score);
  if (glyphScores.length < MIN_HELD_OUT_GLYPHS) return undefined;
  const moments = { mean: mean(glyphScores), deviation: Math.max(1e-6, standardDeviation(glyphScores)) };
  const tabletScores = heldOutTablets.map((scores) => poolScores(scores, moments));
  const threshold = fitOutOfDomainThreshold(tabletScores, FALSE_REJECTION_RATE);
  return {
    ...moments,
    threshold: { ...threshold, maxScore: Math.max(MIN_THRESHOLD, threshold.maxScore) },
    whitening: fitClassGaussians(tablets.flat(), signs.length),
  };
}

/** Returns how far a query is from the training glyphs, in standard deviations of held-out tablets of its size. */
export function computeOutOfDomainScore(
  detector: OutOfDomainDetector,
  query: readonly QueryGlyph[],
  format: TileFormat,
): number {
  const samples = query.map((glyph) => describeGlyph(glyph, format));
  return poolScores(scoreGlyphs(samples, detector.whitening), detector);
}
