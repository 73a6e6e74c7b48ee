import { assertTree, type Tree } from './tree.js';

/** A directed edge of the unrooted tree. */
interface Edge {
  target: Tree;
  length: number;
  support?: number;
}

function sumLengths(path: readonly Edge[]): number {
  return path.reduce((total, { length }) => total + length, 0);
}

/** Lists the edges of each node, the one to its parent included. */
function buildAdjacency(tree: Tree): Map<Tree, Edge[]> {
  const adjacency = new Map<Tree, Edge[]>();
  const visitNode = (node: Tree, parent?: Tree): void => {
    assertTree(node);
    const createEdge = (target: Tree, { length = 0, support }: Tree): Edge => ({ target, length, support });
    const childEdges = node.children.map((child) => createEdge(child, child));
    adjacency.set(node, parent ? [createEdge(parent, node), ...childEdges] : childEdges);
    for (const child of node.children) visitNode(child, node);
  };
  visitNode(tree);
  return adjacency;
}

/** Reroots a tree at the midpoint of its longest leaf-to-leaf path. */
export function rootAtMidpoint(tree: Tree): Tree {
  const adjacency = buildAdjacency(tree);
  const getEdges = (node: Tree, parent?: Tree): Edge[] =>
    adjacency.get(node)!.filter(({ target }) => target !== parent);
  const findLongestPath = (node: Tree, parent?: Tree): Edge[] =>
    getEdges(node, parent)
      .map((edge) => [edge, ...findLongestPath(edge.target, node)])
      .reduce((longest, path) => (sumLengths(path) >= sumLengths(longest) ? path : longest), []);
  const buildSubtree = ({ target, length, support }: Edge, parent: Tree): Tree => {
    const children = getEdges(target, parent).map((edge) => buildSubtree(edge, target));
    // A former bifurcating root now has one child, and is suppressed.
    if (children.length === 1) return { ...children[0], length: length + children[0].length! };
    return {
      ...(target.label !== undefined && { label: target.label }),
      length,
      ...(support !== undefined && { support }),
      children,
    };
  };

  // The diameter of a tree starts at the leaf that is farthest from any node.
  let node = findLongestPath(tree).at(-1)?.target;
  const diameter = node ? findLongestPath(node) : [];
  let remaining = sumLengths(diameter) / 2;
  if (!node || remaining === 0) return tree;
  let index = 0;
  for (; remaining > diameter[index].length; index++) {
    node = diameter[index].target;
    remaining -= diameter[index].length;
  }
  const { target, length, support } = diameter[index];
  return {
    children: [
      buildSubtree({ target: node, length: remaining, support }, target),
      buildSubtree({ target, length: length - remaining, support }, node),
    ],
  };
}
