import { expect, test } from 'vitest';
import { closeToEach } from './fixtures/matchers.js';
import scipy from './fixtures/scipy.json';
import { bootstrapInterval, mean, pairedBootstrapInterval } from './index.js';

const { x, y } = scipy;
const getBounds = ({ from, to }) => [from, to];

test('bootstrap intervals match SciPy within sampling error', () => {
  const options = { resamples: 20_000 };
  expect(getBounds(bootstrapInterval(x, mean, options))).toEqual(closeToEach(scipy.bootstrap, 1.7));
  expect(getBounds(pairedBootstrapInterval(x, y, options))).toEqual(closeToEach(scipy.pairedBootstrap, 1.4));
});

test('duplicates within a group do not narrow the interval', () => {
  const duplicated = x.flatMap((value) => [value, value, value]);
  const groups = duplicated.map((_, index) => Math.floor(index / 3));
  expect(getBounds(bootstrapInterval(duplicated, mean, { groups }))).toEqual(
    closeToEach(getBounds(bootstrapInterval(x, mean))),
  );
});

test('a single group has NaN bounds', () => {
  expect(bootstrapInterval([1, 3], mean, { groups: ['a', 'a'] })).toEqual({
    value: 2,
    from: NaN,
    to: NaN,
    level: 0.95,
  });
});

test('an unknown option is an error', () => {
  expect(() => bootstrapInterval(x, mean, { group: y })).toThrow("unknown option 'group'");
});
