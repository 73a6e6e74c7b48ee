import { z } from 'zod';
import { assertArrayLike } from '../array/index.js';
import { KalamosError } from '../error.js';
import { assertInteger, groupIndices, parseOptions, range } from '../internal/index.js';
import { createRandom } from '../random/index.js';

/** Item indices, ascending. No group has items on both sides. */
export interface Split {
  train: number[];
  test: number[];
}

/** Each item's group (an item without one is a group of its own), or just the number of ungrouped items. */
export type Grouping = number | ArrayLike<string | number | undefined>;

const SEED_OPTION = { seed: z.number().default(0) };
const HOLD_OUT_OPTIONS = z.strictObject({ ...SEED_OPTION, fraction: z.number().gt(0).lt(1).default(0.2) });
const FOLD_OPTIONS = z.strictObject({ ...SEED_OPTION, folds: z.int().min(2).default(5) });

/** The item indices of each group, with the groups sorted by name, so that the order of the items does not matter. */
function listGroups(grouping: Grouping): number[][] {
  if (typeof grouping === 'number') {
    assertInteger('The item count', grouping, 0);
    // The default sort is lexicographic, like that of the names below, but creates no strings.
    return range(grouping)
      .sort()
      .map((item) => [item]);
  }
  assertArrayLike('groups', grouping);
  const groups = groupIndices(
    Array.from(grouping, (group, item) => (group === undefined ? `item ${item}` : `group ${group}`)),
  );
  return [...groups.keys()].sort().map((name) => groups.get(name)!);
}

function shuffleGroups(grouping: Grouping, seed: number, partCount: number): number[][] {
  const groups = listGroups(grouping);
  if (groups.length < partCount) {
    throw new KalamosError(
      'INVALID_INPUT',
      `Cannot split ${countItems(grouping)} items in ${groups.length} groups into ${partCount} parts: each part needs a group.`,
    );
  }
  return Array.from(createRandom(seed, 'split').permutation(groups.length), (index) => groups[index]);
}

function createSplit(testIndices: number[], itemCount: number): Split {
  const isTest = new Uint8Array(itemCount);
  for (const item of testIndices) isTest[item] = 1;
  const split: Split = { train: [], test: [] };
  isTest.forEach((flag, item) => (flag ? split.test : split.train).push(item));
  return split;
}

const countItems = (grouping: Grouping): number => (typeof grouping === 'number' ? grouping : grouping.length);

/** Holds out whole groups with about `fraction` of the items (default 0.2). Neither part is empty. */
export function holdOut(grouping: Grouping, options?: { fraction?: number; seed?: number }): Split {
  const { fraction, seed } = parseOptions('holdOut', HOLD_OUT_OPTIONS, options);
  const groups = shuffleGroups(grouping, seed, 2);
  const targetSize = fraction * countItems(grouping);
  const testGroups: number[][] = [];
  let size = 0;
  for (const group of groups) {
    if (size + group.length / 2 > targetSize || testGroups.length === groups.length - 1) continue;
    testGroups.push(group);
    size += group.length;
  }
  if (size === 0) testGroups.push(groups.reduce((min, group) => (group.length < min.length ? group : min)));
  return createSplit(testGroups.flat(), countItems(grouping));
}

/**
 * Group k-fold (default 5 folds) with about equally many items per fold. The result depends only on the arguments, so
 * separate processes can each run one fold by its index.
 */
export function crossValidationFolds(grouping: Grouping, options?: { folds?: number; seed?: number }): Split[] {
  const { folds, seed } = parseOptions('crossValidationFolds', FOLD_OPTIONS, options);
  const groups = shuffleGroups(grouping, seed, folds);
  const testSets = Array.from({ length: folds }, (): number[] => []);
  // Greedy assignment to the smallest fold. Groups large enough to unbalance the folds go first; the rest stay shuffled.
  const largeGroupSize = countItems(grouping) / folds / 4;
  const getSortKey = (group: number[]): number => Math.max(largeGroupSize, group.length);
  for (const group of groups.toSorted((a, b) => getSortKey(b) - getSortKey(a))) {
    const smallest = testSets.reduce((min, test) => (test.length < min.length ? test : min));
    for (const item of group) smallest.push(item);
  }
  return testSets.map((test) => createSplit(test, countItems(grouping)));
}

/** The items at the given indices, as in `pick(documents, split.train)`. */
export function pick<T>(items: ArrayLike<T>, indices: ArrayLike<number>): T[] {
  return Array.from(indices, (index) => items[index]);
}
