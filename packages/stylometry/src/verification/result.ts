import type { MethodName } from '../attribution/methods/index.js';
import type { Abstention, DomainCheck } from '../attribution/out-of-domain/checks.js';
import type { WorkLabel } from '../corpus/work.js';
import type { FeatureContribution } from '../features/contributions.js';

/** The scores of held-out samples of known authorship, to which the probability is calibrated. */
export interface Trials {
  /** Against their own author. */
  genuine: number[];
  /** Against other authors, with all works of their own author held out. */
  foreign: number[];
}

export interface Verification {
  kind: 'verification';
  method: MethodName;
  questioned: WorkLabel;
  candidate: string;
  /**
   * `'no-evidence'`: the text is too short, or the corpus allows no calibration. `'unfamiliar'`: the text is unlike the
   * known works, although no impostor is closer. `'distant-impostors'`: no impostor resembles the known works. Any
   * status but `'calibrated'` has the probability 0.5 and the verdict `'undecided'`.
   */
  status: 'calibrated' | Abstention['status'];
  /** Unless calibrated: the measured value and its limit. */
  reason?: string;
  /** Unless calibrated: what that means, or what to do. */
  note?: string;
  /** That the candidate wrote the text, with a prior of 0.5. */
  probability: number;
  verdict: 'same-author' | 'different-author' | 'undecided';
  /** The method's score. Absent if the text is too short or in another language. */
  score?: number;
  known: WorkLabel[];
  impostors: WorkLabel[];
  /** The features that count most for (positive) or against (negative) the candidate. */
  features: FeatureContribution[];
  /** The out-of-domain checks, all of which a probability above 0.5 requires. */
  checks: DomainCheck[];
  trials: Trials;
}
