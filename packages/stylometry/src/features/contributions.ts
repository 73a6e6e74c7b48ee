import { topK } from '@kalamos/core/array';
import type { FeatureOptions } from './options.js';

/** One feature's additive part in a score or distance. */
export interface FeatureContribution {
  feature: string;
  unit: Required<FeatureOptions>['unit'];
  contribution: number;
  /** The feature's frequency in the text, relative to the works that it was compared with. */
  usage: 'high' | 'low';
}

/** Parallel arrays over one vocabulary. */
export interface ContributionTable {
  names: readonly string[];
  unit: FeatureContribution['unit'];
  contributions: Float64Array;
  /** Positive where the text uses the feature more than the works that it was compared with. */
  deviations: Float64Array;
}

const LISTED_FEATURE_COUNT = 12;

/** The features with the largest absolute contributions, largest first. */
export function selectTopContributions(tables: readonly ContributionTable[]): FeatureContribution[] {
  return tables
    .flatMap(({ names, unit, contributions, deviations }) =>
      topK(contributions.map(Math.abs), LISTED_FEATURE_COUNT, { above: 0 }).map((column): FeatureContribution => ({
        feature: names[column],
        unit,
        contribution: contributions[column],
        usage: deviations[column] > 0 ? 'high' : 'low',
      })),
    )
    .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution))
    .slice(0, LISTED_FEATURE_COUNT);
}
