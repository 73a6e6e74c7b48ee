import { expect, test } from 'vitest';
import { distanceTree } from './distance-tree.js';
import scipy from './fixtures/scipy.json';
import { getDepth } from './fixtures/trees.js';
import { listLeafLabels } from './tree.js';

function getPathLength(tree, a, b) {
  const ancestor = tree.children.find((child) => [a, b].every((label) => listLeafLabels(child).includes(label)));
  return ancestor ? getPathLength(ancestor, a, b) : getDepth(tree, a) + getDepth(tree, b);
}

test.each(['average', 'ward'])("%s linkage gives SciPy's cophenetic distances", (method) => {
  const labels = scipy.distances.map((_, index) => String(index));
  const tree = distanceTree(scipy.distances, labels, { method });
  for (const a of labels) {
    for (const b of labels) expect(getPathLength(tree, a, b) / 2).toBeCloseTo(scipy[method][a][b], 10);
  }
});

test('neighbor joining recovers additive distances', () => {
  const distances = [
    [0, 5, 9, 9, 8],
    [5, 0, 10, 10, 9],
    [9, 10, 0, 8, 7],
    [9, 10, 8, 0, 3],
    [8, 9, 7, 3, 0],
  ];
  const labels = [...'abcde'];
  const tree = distanceTree(distances, labels, { method: 'neighbor-joining' });
  expect(labels.map((a) => labels.map((b) => getPathLength(tree, a, b)))).toEqual(distances);
});

test('rejects non-finite distances, duplicate labels and unknown options', () => {
  const createMatrix = (distance) => [
    [0, distance],
    [distance, 0],
  ];
  expect(() => distanceTree(createMatrix(NaN), ['a', 'b'])).toThrow(/finite/);
  expect(() => distanceTree(createMatrix(1), ['a', 'a'])).toThrow(/labelled "a"/);
  expect(() => distanceTree(createMatrix(1), ['a', 'b'], { linkage: 'ward' })).toThrow(/unknown option 'linkage'/);
});
