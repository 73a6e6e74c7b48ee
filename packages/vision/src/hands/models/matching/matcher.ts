import type { JobOptions } from '@kalamos/core';
import { pick } from '@kalamos/core/evaluation';
import { countValues, createScheduler, groupIndices, sampleEvenly } from '@kalamos/core/internal';
import { computePca, multiplyVector, type Pca } from '@kalamos/core/linalg';
import { sum } from '@kalamos/core/statistics';
import { createQuery, sumWeights, type QueryGlyph } from '../../attribution/query.js';
import { EMBEDDING_SIZE, removeHand, type Evidence, type HandScorer, type Trial } from '../../attribution/scorer.js';
import { GlyphDescriptor } from '../../descriptors/descriptor.js';
import type { WeightedStyleSample } from '../../descriptors/whitening.js';
import { encodeNames, groupByTablet, listNames, type Example } from '../../glyphs/dataset.js';
import { PldaModel } from './plda.js';
import { SameSignIndex, scoreComparisons, standardizeMatches, type ReferenceGlyph } from './same-sign.js';

/** A training glyph that resembles a query glyph more than the training glyphs of that sign do on average. */
export interface LikeSign {
  sign: string;
  /** The index of the query glyph. */
  glyph: number;
  /** The index of the training glyph in the array that the model was trained on. */
  example: number;
  tablet?: string;
  /** The similarity, as a z-score among the training glyphs of the sign. */
  likeness: number;
}

/** The default model. It stores every glyph, and has two sources of evidence: same-sign matching and PLDA. */
export interface Matcher extends HandScorer {
  kind: 'matcher';
  examples: readonly Example[];
  /** The tablet ids from which the hubness correction draws its cohorts. Default: all. */
  cohortTablets?: readonly number[];
  /** Returns, for each hand, its best match to each query glyph, most similar first. */
  findLikeSigns(query: readonly QueryGlyph[], job: JobOptions): Promise<LikeSign[][]>;
  /** Scores training tablets, each with its own glyphs left out. */
  runTrials(tabletIds: readonly number[], job: JobOptions): Promise<Trial[]>;
}

/** The calibration's initial weights of same-sign and PLDA evidence. */
export const MATCHER_INITIAL_WEIGHTS = [1, 0.1];

const MIN_TRIALS = 50;
const MAX_TRIALS = 200;
/** Between those bounds, the trials may need about this many elastic distances. */
const TRIAL_DISTANCE_BUDGET = 150_000;
const MAX_LIKE_SIGNS = 8;

/**
 * Selects the tablets to calibrate on: those whose hand has another tablet. A large dataset uses an even sample of them,
 * and draws its cohorts from that sample too.
 */
export function planTrials(examples: readonly Example[]): { trialTablets: number[]; cohortTablets?: number[] } {
  const tablets = groupByTablet(examples);
  const tabletsByHand = groupIndices(tablets.map(([first]) => examples[first].hand));
  const signCounts = [...countValues(examples.map(({ sign }) => sign)).values()];
  const distancesPerTrial = sum(signCounts.map((count) => count ** 2)) / tablets.length;
  const trialCount = Math.min(MAX_TRIALS, Math.max(MIN_TRIALS, Math.floor(TRIAL_DISTANCE_BUDGET / distancesPerTrial)));
  const eligibleTablets = [...tabletsByHand.values()].filter((ids) => ids.length > 1).flat();
  const trialTablets = sampleEvenly(eligibleTablets, trialCount);
  return eligibleTablets.length > trialCount ? { trialTablets, cohortTablets: trialTablets } : { trialTablets };
}

function toStyleSample({ tile, signId, weight }: QueryGlyph): WeightedStyleSample {
  return { features: GlyphDescriptor.from(tile).getStyleFeatures(), signId, weight };
}

/** The errors of one tablet's glyphs are correlated, so evidence is scaled to grow as √n. The factor is 1 at n = 10. */
function discountEvidence(evidence: Evidence, query: readonly QueryGlyph[]): Evidence {
  const factor = Math.sqrt(12 / (sumWeights(query) + 2));
  return evidence.map((ratios) => ratios.map((ratio) => factor * ratio));
}

/**
 * An orthogonal transform, which preserves distances. Principal components concentrate the signal in their first axes,
 * and QVEC, which scores axes individually and with their signs, would count the others as noise.
 */
function applyHartleyTransform(values: Float64Array): number[] {
  const { length } = values;
  const getCoefficient = (turns: number): number => Math.sqrt(2 / length) * Math.sin(2 * Math.PI * turns + Math.PI / 4);
  return Array.from(values, (_, axis) =>
    values.reduce((total, value, index) => total + value * getCoefficient((axis * (index + 1)) / length), 0),
  );
}

/** `examples` have gray tiles. */
export async function createMatcher(
  examples: readonly Example[],
  { cohortTablets, ...job }: JobOptions & Pick<Matcher, 'cohortTablets'> = {},
): Promise<Matcher> {
  const [hands, signs] = [listNames(examples, 'hand'), listNames(examples, 'sign')];
  const [handIds, signIds] = [encodeNames(examples, 'hand', hands), encodeNames(examples, 'sign', signs)];
  const tablets = groupByTablet(examples);
  const references = new Array<ReferenceGlyph & { features: Float64Array }>(examples.length);
  const setupScheduler = createScheduler(job);
  for (const [tabletId, indices] of tablets.entries()) {
    for (const index of indices) {
      const example = examples[index];
      const descriptor = GlyphDescriptor.from(example.tile);
      const features = descriptor.getStyleFeatures();
      references[index] = { example, descriptor, features, handId: handIds[index], signId: signIds[index], tabletId };
    }
    if (setupScheduler.shouldYield()) {
      await setupScheduler.yield({ stage: 'describing', done: tabletId + 1, total: tablets.length });
    }
  }
  const sameSignIndex = new SameSignIndex(references, cohortTablets && new Set(cohortTablets));
  const plda = new PldaModel(references, tablets, { handCount: hands.length, signCount: signs.length });

  // An embedding is a style, projected on the axes along which the known hands differ most.
  let pca: Promise<Pca> | undefined;
  async function embedStyle(style: Float64Array): Promise<number[]> {
    pca ??= computePca(plda.getHandStyles(), { components: Math.min(EMBEDDING_SIZE, hands.length - 1) });
    return applyHartleyTransform(multiplyVector((await pca).loadings, style));
  }

  return {
    kind: 'matcher',
    hands,
    signs,
    examples,
    cohortTablets,
    async score(query, job = {}) {
      const comparisons = await sameSignIndex.compare(query, createScheduler(job));
      const evidence = [scoreComparisons(comparisons, hands.length), plda.score(query.map(toStyleSample))];
      return discountEvidence(evidence, query);
    },
    async runTrials(tabletIds, job) {
      const scheduler = createScheduler(job);
      const trials: Trial[] = [];
      for (const tabletId of tabletIds) {
        const handId = handIds[tablets[tabletId][0]];
        const query = createQuery(pick(examples, tablets[tabletId]), signs);
        const comparisons = await sameSignIndex.compare(query, scheduler, tabletId);
        const styleRatios = plda.score(query.map(toStyleSample), tabletId);
        const [evidence, withoutOwnReferences] = [undefined, handId].map((excludedHandId) =>
          discountEvidence([scoreComparisons(comparisons, hands.length, excludedHandId), styleRatios], query),
        );
        trials.push({ handId, evidence, openSetEvidence: removeHand(withoutOwnReferences, handId) });
        job.onProgress?.({ stage: 'calibrating', done: trials.length, total: tabletIds.length });
      }
      return trials;
    },
    async findLikeSigns(query, job) {
      const likeSigns = hands.map((): LikeSign[] => []);
      for (const { glyph, matches } of await sameSignIndex.compare(query, createScheduler(job))) {
        const aboveAverage = standardizeMatches(matches).filter(({ similarity }) => similarity > 0);
        for (const [handId, handMatches] of Map.groupBy(aboveAverage, ({ reference }) => reference.handId)) {
          const { reference, similarity } = handMatches.reduce((a, b) => (b.similarity > a.similarity ? b : a));
          const { index, sign, tablet } = reference.example;
          const likeSign = {
            sign,
            glyph: glyph.index,
            example: index,
            ...(tablet && { tablet }),
            likeness: similarity,
          };
          likeSigns[handId].push(likeSign);
        }
      }
      return likeSigns.map((list) => list.sort((a, b) => b.likeness - a.likeness).slice(0, MAX_LIKE_SIGNS));
    },
    getEmbeddings: () => Promise.all(plda.getHandStyles().map(embedStyle)),
    embed(query) {
      const samples = query.map(toStyleSample);
      return embedStyle(plda.estimateStyle(groupByTablet(query).map((indices) => pick(samples, indices))));
    },
  };
}
