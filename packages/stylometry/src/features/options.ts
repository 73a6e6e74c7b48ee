import type { OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';

/** Which features are counted, and which of them enter the vocabulary. */
export interface FeatureOptions {
  /** Default `'words'`. Character n-grams span the spaces between words. */
  unit?: 'words' | 'characters';
  /** The n-gram length. Default 1 for words and 4 for characters. */
  n?: number;
  /** The maximum vocabulary size; the most frequent features are kept. Each analysis has its own default. */
  size?: number;
  /** The minimum document frequency of a feature, as a fraction of the texts. Default 0. */
  culling?: number;
  /** `'strip'`, the default, counts καί and καὶ as one word. `'keep'` counts words as they are spelled. */
  accents?: 'strip' | 'keep';
  /** Words to exclude, such as pronouns, in any accentuation. No n-gram contains or spans one. */
  stopWords?: readonly string[];
}

export const FEATURE_OPTIONS = z.strictObject({
  unit: z.enum(['words', 'characters']).optional(),
  n: z.int().positive().optional(),
  size: z.int().positive().optional(),
  culling: z.number().min(0).max(1).optional(),
  accents: z.enum(['strip', 'keep']).optional(),
  stopWords: z.array(z.string()).optional(),
} satisfies OptionsShape<FeatureOptions>);

export function resolveFeatureOptions(options: FeatureOptions, defaultSize: number): Required<FeatureOptions> {
  const { unit = 'words', n = unit === 'words' ? 1 : 4, size = defaultSize } = options;
  const { culling = 0, accents = 'strip', stopWords = [] } = options;
  return { unit, n, size, culling, accents, stopWords };
}
