import { z } from 'zod';
import { KalamosError } from '../error.js';
import { assertArray, assertInteger, parseOptions } from '../internal/index.js';
import { listLeafLabels, validateLeafLabels, type Tree } from './tree.js';

/** The bipartition of the leaves that a branch induces, as the comma-separated leaf indices of its smaller side. */
type Split = string;

const CONSENSUS_OPTIONS = z.strictObject({ minSupport: z.number().min(0.5).max(1).default(0.5) });

/**
 * Returns the majority-rule consensus of unrooted trees over the same leaves: every split that occurs in more than half
 * of them, and in at least the fraction `minSupport`. The result has no branch lengths.
 */
export function consensusTree(trees: readonly Tree[], options?: { minSupport?: number }): Tree {
  const { minSupport } = parseOptions('consensusTree', CONSENSUS_OPTIONS, options);
  assertArray('trees', trees);
  assertInteger('trees.length', trees.length);
  const leafIndices = indexLeaves(trees[0]);
  const clades = [...countSplits(trees, leafIndices)]
    .map(([split, count]) => ({ leaves: split.split(',').map(Number), support: count / trees.length }))
    .filter(({ support }) => support > 0.5 && support >= minSupport)
    .sort((a, b) => a.leaves.length - b.leaves.length);

  // Majority clades are nested or disjoint, so each, smallest first, becomes the parent of the subtrees that it covers.
  const rootOfLeaf = [...leafIndices.keys()].map((label): Tree => ({ label, children: [] }));
  for (const { leaves, support } of clades) {
    const node: Tree = { support, children: [...new Set(leaves.map((leaf) => rootOfLeaf[leaf]))] };
    for (const leaf of leaves) rootOfLeaf[leaf] = node;
  }
  return { children: [...new Set(rootOfLeaf)] };
}

/** Annotates each internal branch with the fraction of `replicates` that contain it. All trees are read as unrooted. */
export function annotateSupport(tree: Tree, replicates: readonly Tree[]): Tree {
  assertArray('replicates', replicates);
  assertInteger('replicates.length', replicates.length);
  const leafIndices = indexLeaves(tree);
  const counts = countSplits(replicates, leafIndices);
  const splits = findSplits(tree, leafIndices);
  const annotateNode = (node: Tree): Tree => ({
    ...node,
    ...(splits.has(node) && { support: (counts.get(splits.get(node)!) ?? 0) / replicates.length }),
    children: node.children.map(annotateNode),
  });
  return annotateNode(tree);
}

function indexLeaves(tree: Tree): Map<string, number> {
  const labels = listLeafLabels(tree);
  validateLeafLabels(labels);
  return new Map(labels.map((label, index) => [label, index]));
}

/** Counts the trees that contain each split. */
function countSplits(trees: readonly Tree[], leafIndices: Map<string, number>): Map<Split, number> {
  const counts = new Map<Split, number>();
  for (const [index, tree] of trees.entries()) {
    const labels = listLeafLabels(tree);
    if (labels.length !== leafIndices.size || new Set(labels).symmetricDifference(leafIndices).size > 0) {
      throw new KalamosError(
        'INVALID_INPUT',
        `All trees must have the same leaves; the tree at index ${index} differs.`,
      );
    }
    for (const split of new Set(findSplits(tree, leafIndices).values()))
      counts.set(split, (counts.get(split) ?? 0) + 1);
  }
  return counts;
}

/** Maps each node to the non-trivial split of the branch to its parent. */
function findSplits(tree: Tree, leafIndices: Map<string, number>): Map<Tree, Split> {
  const allLeaves = [...leafIndices.values()];
  const splits = new Map<Tree, Split>();
  const visitNode = (node: Tree): number[] => {
    const { label = '', children } = node;
    if (children.length === 0) return [leafIndices.get(label)!];
    const descendants = children.flatMap(visitNode);
    const clade = new Set(descendants);
    // Of two equal sides, the one with leaf 0 represents the split.
    const excess = 2 * descendants.length - allLeaves.length;
    const isCladeSmaller = excess < 0 || (excess === 0 && clade.has(0));
    const smallerSide = allLeaves.filter((leaf) => clade.has(leaf) === isCladeSmaller);
    if (smallerSide.length > 1) splits.set(node, smallerSide.join(','));
    return descendants;
  };
  visitNode(tree);
  return splits;
}
