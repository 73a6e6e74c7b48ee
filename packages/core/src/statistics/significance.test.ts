import { expect, test } from 'vitest';
import { closeToEach } from './fixtures/matchers.js';
import scipy from './fixtures/scipy.json';
import {
  computeCohensD,
  applyHolmCorrection,
  runSpearmanTest,
  studentTInverseSurvival,
  studentTSurvival,
  runTTest,
} from './index.js';

const { x, y } = scipy;

test.each(scipy.student)(
  "Student's t with $degreesOfFreedom degrees of freedom matches SciPy at $t",
  ({ t, degreesOfFreedom, tail }) => {
    expect(studentTSurvival(t, degreesOfFreedom) / tail).toBeCloseTo(1, 8);
    expect(studentTInverseSurvival(tail, degreesOfFreedom) / t).toBeCloseTo(1, 7);
  },
);

test("the t-test and Cohen's d match SciPy", () => {
  const { t, p, mean } = runTTest(x);
  expect([t, p, mean.from, mean.to]).toEqual(closeToEach(scipy.tTest));
  expect(runTTest([1]).p).toBeNaN();
  expect(computeCohensD(x, y.slice(0, 25))).toBeCloseTo(scipy.cohensD, 12);
});

test("Spearman's approximate and exact p-values match SciPy", () => {
  const sampled = runSpearmanTest(x, y);
  expect([sampled.rho, sampled.approximateP]).toEqual(closeToEach(scipy.spearman));
  expect(sampled).toMatchObject({ exact: false, permutationP: expect.closeTo(sampled.approximateP, 2) });
  const enumerated = runSpearmanTest(scipy.small.x, scipy.small.y);
  expect(enumerated).toMatchObject({ exact: true, permutationP: expect.closeTo(scipy.small.exactP, 12) });
  expect(runSpearmanTest([1, 2, 3, 4], [2, 3, 5, 9])).toMatchObject({ approximateP: 0, permutationP: 2 / 24 });
});

test("Holm's adjustment is monotonic and keeps the order of the tests", () => {
  expect(applyHolmCorrection([0.04, 0.01, 0.03, 0.6, 0.7])).toEqual(closeToEach([0.12, 0.05, 0.12, 1, 1]));
});
