import { KalamosError, type JobOptions } from '@kalamos/core';
import { JOB_OPTIONS, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { FeatureCounter } from '../../features/counter.js';
import { MEASURES, type Measure } from '../../features/measures.js';
import { FEATURE_OPTIONS, type FeatureOptions } from '../../features/options.js';
import { fitDelta } from './delta.js';
import { fitGeneralImpostors } from './general-impostors.js';
import type { FitScorer } from './method.js';
import { fitRidge } from './ridge.js';

export type { FitScorer, Scorer } from './method.js';

/** `'ridge'` is a one-vs-rest classifier, `'impostors'` is General Impostors, and a measure is nearest neighbor. */
export type MethodName = 'ridge' | 'impostors' | Measure;

export interface MethodOptions extends JobOptions {
  /** Default `'ridge'`. */
  method?: MethodName;
  /**
   * Only `'ridge'` accepts several kinds, and defaults to 2,000 words and 8,000 character 4-grams. The other methods
   * default to 500 words.
   */
  features?: FeatureOptions | readonly FeatureOptions[];
}

export const METHOD_OPTIONS = {
  ...JOB_OPTIONS,
  method: z.enum(['ridge', 'impostors', ...MEASURES]).default('ridge'),
  features: z.preprocess((features) => [features].flat(), z.array(FEATURE_OPTIONS).min(1)).optional(),
} satisfies OptionsShape<MethodOptions>;

export interface Method {
  fit: FitScorer;
  /** Counts every word. It is one of the method's own counters where possible, so that words are folded only once. */
  wordCounter: FeatureCounter;
}

export function createMethod({ method, features, seed = 0 }: z.output<z.ZodObject<typeof METHOD_OPTIONS>>): Method {
  const counters =
    method === 'ridge'
      ? (features ?? ([{ unit: 'words' }, { unit: 'characters' }] as const)).map(
          (options) => new FeatureCounter(options, options.unit === 'characters' ? 8000 : 2000),
        )
      : (features ?? [{}]).map((options) => new FeatureCounter(options, 500));
  if (method !== 'ridge' && counters.length > 1) {
    throw new KalamosError(
      'INVALID_OPTION',
      `features has ${counters.length} entries; method '${method}' accepts one. Only 'ridge' combines several.`,
    );
  }
  return {
    fit(worksByAuthor) {
      if (method === 'ridge') return fitRidge(worksByAuthor, counters);
      if (method === 'impostors') return fitGeneralImpostors(worksByAuthor, counters[0], seed);
      return fitDelta(worksByAuthor, counters[0], method);
    },
    wordCounter: counters.find(({ countsAllWords }) => countsAllWords) ?? new FeatureCounter({}, 1),
  };
}
