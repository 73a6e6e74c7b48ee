import { sparseMatrix, transposeToSparse, type CsrMatrix } from '../../array/csr.js';
import { splitRows } from '../../array/rows.js';
import type { CompiledEnsemble } from './compile.js';

/**
 * An index of the path that the zero vector takes through each tree. Trees fitted to sparse features consist mostly of
 * that long path, and a row follows it up to the first split on one of its own few features, so it can start there.
 */
export class ZeroPaths {
  /** The leaf of each path. */
  private readonly leaves: Int32Array;
  /** Row f lists the splits on feature f, as indices into `nodes` and `offsets`. */
  private readonly splitsByFeature: CsrMatrix;
  private readonly nodes: number[] = [];
  /** For each split, where its tree's row of `startNodes` begins. */
  private readonly offsets: number[] = [];
  /** [trees, maxRows], and a view of each row. */
  private readonly startNodes: Int32Array;
  private readonly startNodesByTree: Int32Array[];

  constructor({ roots, features, thresholds, links, featureCount }: CompiledEnsemble, maxRows: number) {
    this.leaves = roots.map((root, tree) => {
      let node = root;
      for (; links[node] !== node; node = links[node] + +(0 > thresholds[node])) {
        this.nodes.push(node);
        this.offsets.push(tree * maxRows);
      }
      return node;
    });
    const indicators = this.nodes.map((node) => [[features[node], 1] as const]);
    this.splitsByFeature = transposeToSparse(sparseMatrix(indicators, featureCount));
    this.startNodes = new Int32Array(roots.length * maxRows);
    this.startNodesByTree = splitRows({ shape: [roots.length, maxRows], data: this.startNodes });
  }

  /** For each tree, the node at which each of at most `maxRows` rows starts. The next call overwrites the result. */
  findStartNodes({ shape, rowStarts, columnIndices }: CsrMatrix): Int32Array[] {
    const { nodes, offsets, startNodes, startNodesByTree } = this;
    const { rowStarts: splitStarts, columnIndices: splits } = this.splitsByFeature;
    this.leaves.forEach((leaf, tree) => startNodesByTree[tree].fill(leaf));
    for (let row = 0; row < shape[0]; row++) {
      for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
        const feature = columnIndices[entry];
        for (let index = splitStarts[feature]; index < splitStarts[feature + 1]; index++) {
          // Links lead forward, so the lowest node is the first that the row reaches.
          const offset = offsets[splits[index]] + row;
          startNodes[offset] = Math.min(startNodes[offset], nodes[splits[index]]);
        }
      }
    }
    return startNodesByTree;
  }
}
