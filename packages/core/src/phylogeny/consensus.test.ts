import { expect, test } from 'vitest';
import { annotateSupport, consensusTree } from './consensus.js';
import { createTree } from './fixtures/trees.js';
import { toNewick } from './serialize.js';

// prettier-ignore
const trees = [
  [['a', 'b'], ['c', ['d', 'e']]],
  ['a', ['b', ['c', ['d', 'e']]]],
  [['a', 'c'], ['b', ['d', 'e']]],
  [['a', 'b'], ['d', ['c', 'e']]],
].map(createTree);

test('a consensus retains the majority splits, regardless of rooting', () => {
  expect(toNewick(consensusTree(trees))).toBe('((a,b)0.75,c,(d,e)0.75);');
  expect(toNewick(consensusTree(trees, { minSupport: 0.8 }))).toBe('(a,b,c,d,e);');
  expect(toNewick(consensusTree(trees.slice(1, 3)))).toBe('(a,b,c,(d,e)1);');
  expect(() => consensusTree([trees[0], createTree(['a', 'b'])])).toThrow(/same leaves/);
});

test('support is the fraction of replicates with a split, regardless of rooting', () => {
  expect(toNewick(annotateSupport(trees[0], trees.slice(1, 3)))).toBe('((a,b)0.5,(c,(d,e)1)0.5);');
});
