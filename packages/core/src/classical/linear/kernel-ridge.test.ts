import { expect, test } from 'vitest';
import { expectClose } from '../../../../../test/support/index.js';
import { dot } from '../../statistics/index.js';
import oracle from '../fixtures/linear.json';
import { fitKernelRidge } from '../index.js';

const { kernel, targets, penalties, noiseVariances, expected } = oracle.kernelRidge;
const flatten = (lists) => lists.flatMap((list) => [...list]);

test('the penalty, coefficients and leave-one-out results match refits by scikit-learn', () => {
  const fit = fitKernelRidge(kernel, targets, { penalties, noiseVariances });
  expect(fit.penalty).toBe(expected.penalty);
  expectClose(flatten(fit.coefficients), expected.coefficients.flat(), 1e-9);
  expectClose(flatten(fit.computeLeaveOneOutResiduals()), expected.residuals.flat(), 1e-9);
  kernel.forEach((row, sample) => {
    const residuals = fit
      .computeLeaveOneOutCoefficients(sample)
      .map((alphas, target) => targets[target][sample] - dot(alphas, row));
    expectClose(
      residuals,
      expected.residuals.map((values) => values[sample]),
      1e-9,
    );
  });
});

test('a single target needs no outer list, and must have one value per sample', () => {
  expect(fitKernelRidge(kernel, targets[1]).coefficients).toEqual(
    fitKernelRidge(kernel, targets).coefficients.slice(1),
  );
  expect(() => fitKernelRidge(kernel, [1, 2])).toThrow('targets must have one value per row of kernel (12); got 2.');
});
