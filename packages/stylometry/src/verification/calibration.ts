import { fitOutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { mean } from '@kalamos/core/statistics';
import type { Abstention, DomainCheck } from '../attribution/out-of-domain/checks.js';
import { fitPlattScaling } from './platt-scaling.js';
import type { Trials } from './result.js';
import type { GenuineTrial, TrialSet } from './trials.js';

/** What the trials say about the score of a text of their length. */
export interface Calibration {
  /** Set if there are no trials of one kind. */
  abstention?: Abstention;
  trials: Trials;
  computeProbability: (score: number) => number;
  /** Whether a score is as high as the author's own held-out works get. Empty if the author has only one work. */
  checkScore: (author: string, score: number) => DomainCheck[];
}

const FALSE_REJECTION_RATE = 0.05;

export function fitCalibration(trialSet: TrialSet): Calibration {
  const { genuineTrials, impostorScores } = trialSet;
  const genuineScores = genuineTrials.map(({ score }) => score);
  const trialsByAuthor = Map.groupBy(genuineTrials, ({ work }) => work.author);
  // A trial's deficit is relative to its author's other works, as a questioned text's is.
  const heldOutDeficits = genuineTrials.flatMap(({ work, score }) => {
    const otherTrials = trialsByAuthor.get(work.author)!.filter((trial) => trial.work !== work);
    return otherTrials.length > 0 ? [computeDeficit(otherTrials, score)] : [];
  });
  const threshold = heldOutDeficits.length > 0 && fitOutOfDomainThreshold(heldOutDeficits, FALSE_REJECTION_RATE);
  return {
    abstention: checkTrialCounts(trialSet),
    trials: { genuine: genuineScores, foreign: impostorScores },
    computeProbability: fitPlattScaling(genuineScores, impostorScores),
    checkScore(author, score) {
      const trials = trialsByAuthor.get(author);
      if (!trials || !threshold) return [];
      return [{ name: 'score-deficit', value: computeDeficit(trials, score), limit: threshold.maxScore }];
    },
  };
}

function computeDeficit(trials: readonly GenuineTrial[], score: number): number {
  return mean(trials.map((trial) => trial.score)) - score;
}

function checkTrialCounts({ genuineTrials, impostorScores }: TrialSet): Abstention | undefined {
  if (genuineTrials.length === 0) {
    return {
      status: 'no-evidence',
      reason: 'There are 0 same-author trials; calibration needs at least 1.',
      note: 'The score cannot be calibrated, since no author has two works. Add a second work of any author.',
    };
  }
  if (impostorScores.length === 0) {
    return {
      status: 'no-evidence',
      reason: 'There are 0 different-author trials; calibration needs at least 1.',
      note: 'The score cannot be calibrated without impostors by at least two authors.',
    };
  }
  return undefined;
}
