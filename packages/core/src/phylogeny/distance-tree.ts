import { z } from 'zod';
import { KalamosError } from '../error.js';
import { assertArray, parseOptions } from '../internal/index.js';
import { validateLeafLabels, type Tree } from './tree.js';

export const TREE_METHODS = ['average', 'ward', 'neighbor-joining'] as const;

/** `'average'` (UPGMA) and `'ward'` give the dendrograms of SciPy's `linkage`; `'neighbor-joining'` an unrooted tree. */
export type TreeMethod = (typeof TREE_METHODS)[number];

const DISTANCE_TREE_OPTIONS = z.strictObject({ method: z.enum(TREE_METHODS).default('average') });

interface Cluster {
  tree: Tree;
  /** The cluster's row and column in the working distance matrix. */
  index: number;
  size: number;
  height: number;
}

/** Builds a tree from a symmetric distance matrix by agglomerative clustering. `method` defaults to `'average'`. */
export function distanceTree(
  distances: readonly ArrayLike<number>[],
  labels: readonly string[],
  options?: { method?: TreeMethod },
): Tree {
  const { method } = parseOptions('distanceTree', DISTANCE_TREE_OPTIONS, options);
  validateLeafLabels(labels);
  assertArray('distances', distances);
  const leafCount = labels.length;
  const matrix = distances.map((row) => Float64Array.from(row ?? []));
  if (matrix.length !== leafCount || matrix.some((row) => row.length !== leafCount || !row.every(Number.isFinite))) {
    throw new KalamosError('INVALID_INPUT', `distances must be ${leafCount} × ${leafCount} finite numbers.`);
  }

  const isNeighborJoining = method === 'neighbor-joining';
  const clusters = labels.map((label, index): Cluster => ({
    tree: { label, children: [] },
    index,
    size: 1,
    height: 0,
  }));
  while (clusters.length > 1) {
    const divergences = isNeighborJoining ? computeNetDivergences(clusters, matrix) : new Float64Array(leafCount);
    const [first, second] = findClosestPair(clusters, matrix, divergences);
    const distance = matrix[first.index][second.index];
    const asymmetry = divergences[first.index] - divergences[second.index];
    const branchLengths = isNeighborJoining
      ? [(distance + asymmetry) / 2, (distance - asymmetry) / 2]
      : [distance - first.height, distance - second.height];

    // The merged cluster takes over the row and column of `first`.
    clusters.splice(clusters.indexOf(second), 1);
    for (const other of clusters) {
      if (other === first) continue;
      const merged = computeMergedDistance(method, matrix, first, second, other);
      matrix[first.index][other.index] = matrix[other.index][first.index] = merged;
    }
    const children = [first, second].map(({ tree }, side) => ({ ...tree, length: Math.max(0, branchLengths[side]) }));
    Object.assign(first, { tree: { children }, size: first.size + second.size, height: distance });
  }
  return clusters[0].tree;
}

/** rᵢ = Σⱼ dᵢⱼ / (n − 2) (Saitou and Nei 1987), or 0 for the last two clusters. */
function computeNetDivergences(clusters: Cluster[], matrix: Float64Array[]): Float64Array {
  const divergences = new Float64Array(matrix.length);
  if (clusters.length <= 2) return divergences;
  for (const { index } of clusters) {
    for (const other of clusters) if (other.index !== index) divergences[index] += matrix[index][other.index];
    divergences[index] /= clusters.length - 2;
  }
  return divergences;
}

/** Finds the pair that minimizes dᵢⱼ − rᵢ − rⱼ. */
function findClosestPair(clusters: Cluster[], matrix: Float64Array[], divergences: Float64Array): [Cluster, Cluster] {
  let pair: [Cluster, Cluster] = [clusters[0], clusters[1]];
  let minCost = Infinity;
  for (let i = 0; i < clusters.length; i++) {
    const row = clusters[i].index;
    for (let j = i + 1; j < clusters.length; j++) {
      const column = clusters[j].index;
      const cost = matrix[row][column] - divergences[row] - divergences[column];
      if (cost < minCost) [minCost, pair] = [cost, [clusters[i], clusters[j]]];
    }
  }
  return pair;
}

/** The distance from the union of `a` and `b` to `other`: the Lance–Williams update, or that of neighbor joining. */
function computeMergedDistance(
  method: TreeMethod,
  matrix: Float64Array[],
  a: Cluster,
  b: Cluster,
  other: Cluster,
): number {
  const [fromA, fromB, between] = [
    matrix[a.index][other.index],
    matrix[b.index][other.index],
    matrix[a.index][b.index],
  ];
  if (method === 'neighbor-joining') return (fromA + fromB - between) / 2;
  if (method === 'average') return (a.size * fromA + b.size * fromB) / (a.size + b.size);
  const squares = (a.size + other.size) * fromA ** 2 + (b.size + other.size) * fromB ** 2 - other.size * between ** 2;
  return Math.sqrt(squares / (a.size + b.size + other.size));
}
