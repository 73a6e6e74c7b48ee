import { sampleEvenly, type Scheduler } from '@kalamos/core/internal';
import { mean, standardDeviation } from '@kalamos/core/statistics';
import type { QueryGlyph } from '../../attribution/query.js';
import { GlyphDescriptor } from '../../descriptors/descriptor.js';
import type { Example } from '../../glyphs/dataset.js';

/** A training glyph that queries are compared with. */
export interface ReferenceGlyph {
  example: Example;
  descriptor: GlyphDescriptor;
  handId: number;
  signId: number;
  tabletId: number;
}

export interface Match {
  reference: ReferenceGlyph;
  similarity: number;
}

/** A query glyph's similarity to each reference of its sign. */
export interface Comparison {
  glyph: QueryGlyph;
  matches: Match[];
}

/** δ: the assumed mean of the true hand's standardized similarity. */
const EFFECT_SIZE = 0.5;
/** Fewer matches cannot be standardized. */
const MIN_MATCHES = 3;
/** Bounds on the cohort from which a reference's mean distance is estimated. They keep training linear in time. */
const MIN_COHORT_SIZE = 12;
const MAX_COHORT_SIZE = 32;

/** Compares glyphs with the references of the same sign, by elastic distance. */
export class SameSignIndex {
  private readonly referencesBySign: Map<number, ReferenceGlyph[]>;
  private readonly cohortDistances: Map<ReferenceGlyph, number> = new Map();

  /**
   * Cohorts are drawn from `cohortTablets` first. If those are the calibration tablets, calibration needs the same
   * distances, and each is computed once. Default: all tablets.
   */
  constructor(
    references: readonly ReferenceGlyph[],
    private readonly cohortTablets?: ReadonlySet<number>,
  ) {
    this.referencesBySign = Map.groupBy(references, ({ signId }) => signId);
  }

  /**
   * The similarity is the reference's mean distance to its cohort, less its distance to the query. This corrects for
   * hubness: a plain, clean reference is near every glyph, which says nothing about its hand.
   */
  async compare(query: readonly QueryGlyph[], scheduler: Scheduler, excludedTabletId?: number): Promise<Comparison[]> {
    const comparisons: Comparison[] = [];
    for (const glyph of query) {
      const descriptor = GlyphDescriptor.from(glyph.tile);
      const matches: Match[] = [];
      for (const reference of this.referencesBySign.get(glyph.signId)!) {
        if (reference.tabletId === excludedTabletId) continue;
        const similarity = this.getCohortDistance(reference) - descriptor.getDistance(reference.descriptor);
        matches.push({ reference, similarity });
        if (scheduler.shouldYield()) await scheduler.yield();
      }
      comparisons.push({ glyph, matches });
    }
    return comparisons;
  }

  private getCohortDistance(reference: ReferenceGlyph): number {
    return this.cohortDistances.getOrInsertComputed(reference, () =>
      mean(this.selectCohort(reference).map(({ descriptor }) => reference.descriptor.getDistance(descriptor))),
    );
  }

  /** Selects references of the same sign, from other tablets if there are any. */
  private selectCohort(reference: ReferenceGlyph): ReferenceGlyph[] {
    const sameSign = this.referencesBySign.get(reference.signId)!;
    const otherTablets = sameSign.filter(({ tabletId }) => tabletId !== reference.tabletId);
    const candidates = otherTablets.length > 0 ? otherTablets : sameSign.filter((other) => other !== reference);
    const { preferred = [], remaining = [] } = Object.groupBy(candidates, ({ tabletId }) =>
      (this.cohortTablets?.has(tabletId) ?? true) ? 'preferred' : 'remaining',
    );
    return [
      ...sampleEvenly(preferred, MAX_COHORT_SIZE),
      ...sampleEvenly(remaining, Math.max(0, MIN_COHORT_SIZE - preferred.length)),
    ];
  }
}

/** Converts similarities to z-scores. Returns no matches if they are too few or all equal. */
export function standardizeMatches(matches: readonly Match[]): Match[] {
  if (matches.length < MIN_MATCHES) return [];
  const similarities = matches.map(({ similarity }) => similarity);
  const [center, deviation] = [mean(similarities), standardDeviation(similarities, { ddof: 0 })];
  if (!(deviation > 1e-6)) return [];
  return matches.map(({ reference, similarity }) => ({ reference, similarity: (similarity - center) / deviation }));
}

/**
 * Returns a log likelihood ratio per hand. Let a hand have m of a sign's n references, with z-scores that sum to s.
 * Under a permutation of the images within the sign, s / √m has mean 0 and variance v = 1 − m / n; for the true hand its
 * mean is δ v. The log ratio is δ s / √m − δ² v / 2. The expected ratio under the permutation is 1, as it is for a hand
 * without references, so no hand gains from which signs it is known to have written.
 */
export function scoreComparisons(
  comparisons: readonly Comparison[],
  handCount: number,
  excludedHandId?: number,
): Float64Array {
  const logRatios = new Float64Array(handCount);
  const [sums, counts] = [new Float64Array(handCount), new Float64Array(handCount)];
  for (const { glyph, matches } of comparisons) {
    const standardized = standardizeMatches(matches.filter(({ reference }) => reference.handId !== excludedHandId));
    sums.fill(0);
    counts.fill(0);
    for (const { reference, similarity } of standardized) {
      sums[reference.handId] += similarity;
      counts[reference.handId]++;
    }
    for (let handId = 0; handId < handCount; handId++) {
      if (counts[handId] === 0) continue;
      const variance = 1 - counts[handId] / standardized.length;
      const logRatio = (EFFECT_SIZE * sums[handId]) / Math.sqrt(counts[handId]) - (EFFECT_SIZE ** 2 * variance) / 2;
      logRatios[handId] += glyph.weight * logRatio;
    }
  }
  return logRatios;
}
