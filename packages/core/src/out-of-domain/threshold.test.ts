import { expect, test } from 'vitest';
import { range } from '../internal/index.js';
import { createRandom } from '../random/index.js';
import { fitOutOfDomainThreshold, isOutOfDomain } from './threshold.js';

test('rejects exchangeable scores at the stated rate', () => {
  const random = createRandom(0);
  const rejections = range(4000).filter(() => {
    const heldOutScores = range(39).map(() => random.normal());
    return isOutOfDomain(random.normal(), fitOutOfDomainThreshold(heldOutScores, 0.1));
  });
  // The binomial standard deviation is 19.
  expect(Math.abs(rejections.length - 400)).toBeLessThan(60);
});

test('reports the higher rate when the scores are too few', () => {
  expect(fitOutOfDomainThreshold([3, 1, 2], 0.01)).toEqual({ maxScore: 3, falseRejectionRate: 0.25, sampleCount: 3 });
});

test('NaN is out of domain, and cannot be fitted', () => {
  expect(isOutOfDomain(NaN, fitOutOfDomainThreshold([1], 0.5))).toBe(true);
  expect(() => fitOutOfDomainThreshold([1, NaN], 0.5)).toThrow('finite');
});
