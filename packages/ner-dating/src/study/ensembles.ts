import { meanAbsoluteError } from '@kalamos/core/evaluation';
import { sum } from '@kalamos/core/statistics';

const SELECTION_ROUNDS = 100;

/** The weighted mean of the members' predictions. */
export function blendPredictions(members: readonly Float64Array[], weights: readonly number[]): Float64Array {
  return members[0].map((_, row) => members.reduce((total, member, index) => total + weights[index] * member[row], 0));
}

/** Weights in inverse proportion to the members' validation errors. */
export function computeInverseErrorWeights(errors: readonly number[]): number[] {
  const inverses = errors.map((error) => 1 / Math.max(error, Number.EPSILON));
  return inverses.map((inverse) => inverse / sum(inverses));
}

/**
 * Greedy ensemble selection with replacement (Caruana et al. 2004): each round adds the member that most reduces the
 * validation MAE. The weights sum to 1, and a weak member can get 0.
 */
export function selectEnsembleWeights(members: readonly Float64Array[], actual: readonly number[]): number[] {
  const votes = members.map(() => 0);
  for (let round = 1; round <= SELECTION_ROUNDS; round++) {
    const errors = members.map((_, candidate) => {
      const weights = votes.map((count, index) => (count + Number(index === candidate)) / round);
      return meanAbsoluteError(actual, blendPredictions(members, weights));
    });
    votes[errors.indexOf(Math.min(...errors))]++;
  }
  return votes.map((count) => count / SELECTION_ROUNDS);
}
