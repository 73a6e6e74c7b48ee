import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossValidationFolds, holdOut, pick } from './index.js';

const groupings = fc.array(fc.nat(12), { minLength: 3, maxLength: 60 }).filter((groups) => new Set(groups).size >= 3);

function expectPartition(groups, { train, test }) {
  expect([...train, ...test].sort((a, b) => a - b)).toEqual([...groups.keys()]);
  expect(Math.min(train.length, test.length)).toBeGreaterThan(0);
  expect(pick(groups, test).filter((group) => pick(groups, train).includes(group))).toEqual([]);
}

test('splits keep groups whole, and folds test every item once', async () => {
  await fc.assert(
    fc.property(groupings, fc.nat(), fc.constantFrom(0.01, 0.2, 0.99), (groups, seed, fraction) => {
      expectPartition(groups, holdOut(groups, { seed, fraction }));
      const folds = crossValidationFolds(groups, { folds: 3, seed });
      for (const fold of folds) expectPartition(groups, fold);
      expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...groups.keys()]);
    }),
    { seed: 1 },
  );
});

test('splits have the requested size, and depend on the seed but not on the item order', () => {
  expect(holdOut(100).test).toHaveLength(20);
  expect(crossValidationFolds(100).map(({ test }) => test.length)).toEqual([20, 20, 20, 20, 20]);
  expect(holdOut(100)).toEqual(holdOut(Array(100).fill(undefined)));
  expect(holdOut(100, { seed: 1 })).not.toEqual(holdOut(100));
  const groups = [...'abcdefghij'];
  const getTestGroups = (items) => pick(items, holdOut(items).test).sort();
  expect(getTestGroups(groups.toReversed())).toEqual(getTestGroups(groups));
  expect(() => crossValidationFolds(['a', 'a', 'b'])).toThrow(/2 groups into 5 parts/);
});

test('invalid arguments are rejected', () => {
  expect(() => crossValidationFolds(10, { k: 3 })).toThrow("unknown option 'k'");
  expect(() => holdOut(10, { fraction: 20 })).toThrow('fraction is 20');
  expect(() => holdOut('abc')).toThrow('groups must be an array; got string.');
});
