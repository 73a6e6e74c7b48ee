import type { FeatureContribution } from '../../features/contributions.js';
import type { Sample } from '../../features/samples.js';
import type { WorksByAuthor } from '../candidates.js';

interface AuthorScores {
  /** One score for each author; higher is closer. */
  scores: number[];
  /** The features that count most for (positive) or against (negative) an author. */
  explain: (authorIndex: number) => FeatureContribution[];
}

export type Scorer = (sample: Sample) => AuthorScores;

/** Fits the vocabulary, scales and author models to these works alone. Feature counts are cached between calls. */
export type FitScorer = (worksByAuthor: WorksByAuthor) => Scorer;
