import { mean } from '@kalamos/core/statistics';

export interface PermutationTest {
  /** The mean score under permutation. */
  chance: number;
  /** The one-sided p-value, with the observed score counted as one permutation. */
  p: number;
}

/** Scores that differ by less than this are ties. */
const TIE_TOLERANCE = 1e-9;

export function summarizePermutations(score: number, nullScores: readonly number[]): PermutationTest {
  const exceedanceCount = nullScores.filter((nullScore) => nullScore >= score - TIE_TOLERANCE).length;
  return { chance: mean(nullScores), p: (1 + exceedanceCount) / (1 + nullScores.length) };
}
