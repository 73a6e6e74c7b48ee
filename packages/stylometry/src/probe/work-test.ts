import { applyHolmCorrection, studentTInverseSurvival, studentTSurvival, sum } from '@kalamos/core/statistics';
import type { ChunkOptions } from '../corpus/chunks.js';
import { selectTopContributions, type FeatureContribution } from '../features/contributions.js';
import type { ChunkSpace } from './chunk-space.js';
import type { ChunkedWork } from './chunking.js';
import type { CalibratedTest, ProbedTarget, TargetTest } from './result.js';

export interface WorkTest {
  calibrated: CalibratedTest;
  features: FeatureContribution[];
}

const POWER = 0.8;

/**
 * The one-sided t-test of a work's divergence. It uses no other target, so its p does not depend on them. Returns
 * undefined if there is one anchor, or if the features do not vary.
 */
export function testWork(
  space: ChunkSpace,
  anchors: readonly ChunkedWork[],
  target: ChunkedWork,
  chunking: Required<ChunkOptions>,
): WorkTest | undefined {
  if (anchors.length < 2) return undefined;
  const { vectors, featureNames } = space.vectorize([target, ...anchors]);
  const divergence = space.measureDivergence(vectors.slice(1), vectors[0], chunking);
  const { logRatio, standardError, degreesOfFreedom, residuals } = divergence;
  const t = logRatio / standardError;
  if (!Number.isFinite(t)) return undefined;
  const unit = space.description.features?.unit;
  const squares = residuals.map((residual) => residual ** 2);
  const total = sum(squares);
  const contributions = squares.map((square) => square / total);
  return {
    calibrated: {
      divergence: Math.exp(logRatio),
      standardError,
      t,
      degreesOfFreedom,
      p: studentTSurvival(t, degreesOfFreedom),
    },
    features:
      featureNames && unit
        ? selectTopContributions([{ names: featureNames, unit, contributions, deviations: residuals }])
        : [],
  };
}

/** Applies Holm's correction to the tests that are defined, and adds the divergence that each detects with 80% power. */
export function adjustTests(tests: readonly (CalibratedTest | undefined)[], level: number): (TargetTest | undefined)[] {
  const definedTests = tests.filter((test) => test !== undefined);
  const adjustedPValues = applyHolmCorrection(definedTests.map(({ p }) => p));
  let definedIndex = 0;
  return tests.map((test) => {
    if (!test) return undefined;
    const { degreesOfFreedom, standardError } = test;
    const detectableT =
      studentTInverseSurvival(level / definedTests.length, degreesOfFreedom) +
      studentTInverseSurvival(1 - POWER, degreesOfFreedom);
    const adjustedP = adjustedPValues[definedIndex++];
    return { ...test, adjustedP, detectableDivergence: Math.exp(detectableT * standardError) };
  });
}

type Verdict = Pick<ProbedTarget, 'status' | 'reason' | 'verdict' | 'explanation' | 'calibrated'>;

export function createVerdict(calibrated: TargetTest, level: number): Verdict {
  const { divergence, adjustedP, detectableDivergence } = calibrated;
  const evidence =
    `It is ${divergence.toFixed(2)} times as far from the anchors as a held-out anchor is ` +
    `(adjusted p = ${adjustedP.toPrecision(2)}).`;
  if (adjustedP < level) {
    const explanation = `Differs from the anchors. ${evidence} Genre or subject can cause this, as well as authorship.`;
    return { status: 'tested', verdict: 'different', explanation, calibrated };
  }
  const explanation =
    `No evidence of difference. ${evidence} The test has 80% power only from ${detectableDivergence.toFixed(2)} ` +
    'times, so this does not show who wrote it.';
  return { status: 'tested', verdict: 'no-evidence-of-difference', explanation, calibrated };
}

export function createUntestedVerdict(
  { work: { words }, locations }: ChunkedWork,
  anchorCount: number,
  { minWords }: Required<ChunkOptions>,
): Verdict {
  const abstain = (reason: string, explanation: string): Verdict => ({
    status: 'no-evidence',
    reason,
    verdict: 'insufficient-evidence',
    explanation: `${explanation} ${reason}`,
  });
  if (words.length < minWords) {
    return abstain(`The target has ${words.length} words; chunks.minWords is ${minWords}.`, 'Too short to test.');
  }
  if (locations.length === 0) {
    return abstain('The target has 0 chunks outside its verbatim repeats; the test needs 1.', 'Too short to test.');
  }
  if (anchorCount < 2) {
    return abstain('There is 1 anchor; the test needs 2.', 'One anchor cannot show how much an author’s works vary.');
  }
  return abstain(
    'The within-work variance of the features is 0 or undefined; the test needs an anchor with 2 different chunks.',
    'Use longer texts or smaller chunks.',
  );
}
