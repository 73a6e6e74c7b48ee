import { KalamosError } from '@kalamos/core';
import { assertWithinLimit, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { createWorkLabel, toWorkArray, formatWorkName, toFullSpan, type Work, type WorkLabel } from '../corpus/work.js';
import { FeatureCounter } from '../features/counter.js';
import { fitMeasure, MEASURES, type FittedMeasure, type Measure } from '../features/measures.js';
import { FEATURE_OPTIONS, type FeatureOptions } from '../features/options.js';
import { selectVocabulary } from '../features/vocabulary.js';

export interface DistanceOptions {
  /** Default `'cosine'`. */
  measure?: Measure;
  /** Default: the 500 most frequent words. */
  features?: FeatureOptions;
}

export const DISTANCE_OPTIONS = z.strictObject({
  measure: z.enum(MEASURES).default('cosine'),
  features: FEATURE_OPTIONS.default({}),
} satisfies OptionsShape<DistanceOptions>);

export interface DistanceTable {
  kind: 'distances';
  measure: Measure;
  works: WorkLabel[];
  featureCount: number;
  /** [work][work] */
  distances: number[][];
}

const MAX_WORK_COUNT = 5000;

/** The pairwise distances between works. */
export function distanceTable(works: readonly Work[], options?: DistanceOptions): DistanceTable {
  const { measure, features } = parseOptions('distanceTable', DISTANCE_OPTIONS, options);
  const { rows, computeDistance } = vectorizeWorks(works, { measure, features, maxWorkCount: MAX_WORK_COUNT });
  return {
    kind: 'distances',
    measure,
    works: works.map(createWorkLabel),
    featureCount: rows[0].length,
    distances: computePairwiseDistances(rows, computeDistance),
  };
}

/** One row for each work, transformed for the measure. The columns are in order of descending frequency. */
export function vectorizeWorks(
  works: readonly Work[],
  { measure, features, maxWorkCount }: Required<DistanceOptions> & { maxWorkCount: number },
): { rows: Float64Array[]; computeDistance: FittedMeasure['computeDistance'] } {
  const workCount = toWorkArray(works, 'works').length;
  if (workCount < 2)
    throw new KalamosError('INVALID_INPUT', `works must contain at least two works; got ${workCount}.`);
  assertWithinLimit('works', workCount, maxWorkCount, 'Join the short texts of each author.');
  const emptyWork = works.find(({ words }) => words.length === 0);
  if (emptyWork) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${formatWorkName(emptyWork)} has no words, so its distances are undefined.`,
    );
  }
  const counter = new FeatureCounter(features, 500);
  const texts = works.map((work) => counter.count([toFullSpan(work)]));
  const vocabulary = selectVocabulary(counter, texts, 'count');
  const frequencies = texts.map((text) => vocabulary.computeFrequencies(text));
  const { transform, computeDistance } = fitMeasure(measure, frequencies);
  return { rows: frequencies.map(transform), computeDistance };
}

export function computePairwiseDistances(
  rows: readonly Float64Array[],
  computeDistance: FittedMeasure['computeDistance'],
): number[][] {
  const distances = rows.map(() => new Array<number>(rows.length).fill(0));
  for (let a = 0; a < rows.length; a++) {
    for (let b = 0; b < a; b++) distances[a][b] = distances[b][a] = computeDistance(rows[a], rows[b]);
  }
  return distances;
}
