import { expect, test } from 'vitest';
import { distanceTree } from './distance-tree.js';
import { getDepth } from './fixtures/trees.js';
import { rootAtMidpoint } from './midpoint.js';

test('the root is the midpoint of the longest path', () => {
  const distances = [
    [0, 2, 4, 12],
    [2, 0, 4, 12],
    [4, 4, 0, 10],
    [12, 12, 10, 0],
  ];
  const labels = [...'abcd'];
  const tree = rootAtMidpoint(distanceTree(distances, labels, { method: 'neighbor-joining' }));
  expect(labels.map((label) => getDepth(tree, label))).toEqual([6, 6, 4, 6]);
  expect(tree.children.map(({ label }) => label)).toContain('d');
});
