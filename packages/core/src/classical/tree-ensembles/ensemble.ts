import type { Split } from './histograms.js';

/**
 * A decision tree as arrays indexed by node, with the root first. An internal node sends a row to its left child `links`
 * if the row's value of `features` is at most `thresholds`, and otherwise to its right child `links + 1`. A leaf has
 * `features` = −n, and adds the n `leafValues` that start at `links` to the model's outputs at their `leafOutputs`.
 */
export interface Tree {
  features: Int32Array;
  thresholds: Float32Array;
  links: Int32Array;
  leafOutputs: Int32Array;
  leafValues: Float32Array;
  /** For internal nodes: the split's gain, the number of rows, and their mean gradient. */
  gains: Float32Array;
  sizes: Int32Array;
  means: Float32Array;
}

/** A tree with its index in the ensemble. */
export type IndexedTree = [number, Tree];

/** A node's best split. */
export interface NodeSplit {
  split: Split;
  gain: number;
  /** The node's gradient per unit of weight. */
  mean: number;
}

/** What a leaf adds to the model's outputs. */
export interface Leaf {
  outputs: number[];
  values: number[];
}

export class TreeBuilder {
  private readonly fields: Record<keyof Tree, number[]> = {
    features: [],
    thresholds: [],
    links: [],
    leafOutputs: [],
    leafValues: [],
    gains: [],
    sizes: [],
    means: [],
  };

  /** Returns the new node's index. */
  addNode(): number {
    const { features, thresholds, links, gains, sizes, means } = this.fields;
    thresholds.push(0);
    links.push(0);
    gains.push(0);
    sizes.push(0);
    means.push(0);
    return features.push(0) - 1;
  }

  setLeaf(node: number, { outputs, values }: Leaf): void {
    const { features, links, leafOutputs, leafValues } = this.fields;
    features[node] = -values.length;
    links[node] = leafValues.length;
    for (let entry = 0; entry < values.length; entry++) {
      leafOutputs.push(outputs[entry]);
      leafValues.push(values[entry]);
    }
  }

  setSplit(node: number, { split, gain, mean }: NodeSplit, size: number, leftChild: number): void {
    const { features, thresholds, links, gains, sizes, means } = this.fields;
    features[node] = split.feature;
    thresholds[node] = split.threshold;
    links[node] = leftChild;
    gains[node] = gain;
    sizes[node] = size;
    means[node] = mean;
  }

  build(): Tree {
    const { fields } = this;
    return {
      features: new Int32Array(fields.features),
      thresholds: new Float32Array(fields.thresholds),
      links: new Int32Array(fields.links),
      leafOutputs: new Int32Array(fields.leafOutputs),
      leafValues: new Float32Array(fields.leafValues),
      gains: new Float32Array(fields.gains),
      sizes: new Int32Array(fields.sizes),
      means: new Float32Array(fields.means),
    };
  }
}

/** Concatenated trees, with links into the concatenated arrays. The model's outputs are `base` plus those of all trees. */
export type TreeEnsemble = {
  base: Float64Array;
  roots: Int32Array;
  features: Int32Array;
  thresholds: Float32Array;
  links: Int32Array;
  leafOutputs: Int32Array;
  leafValues: Float32Array;
  /** Each feature's fraction of the gain of all splits. */
  importances: Float64Array;
};

export function concatenateTrees(trees: readonly Tree[], base: Float64Array, featureCount: number): TreeEnsemble {
  const nodeCount = trees.reduce((sum, tree) => sum + tree.features.length, 0);
  const entryCount = trees.reduce((sum, tree) => sum + tree.leafValues.length, 0);
  const ensemble = {
    roots: new Int32Array(trees.length),
    features: new Int32Array(nodeCount),
    thresholds: new Float32Array(nodeCount),
    links: new Int32Array(nodeCount),
    leafOutputs: new Int32Array(entryCount),
    leafValues: new Float32Array(entryCount),
  };
  const gains = new Float64Array(featureCount);
  let [root, firstEntry] = [0, 0];
  trees.forEach((tree, index) => {
    ensemble.roots[index] = root;
    ensemble.features.set(tree.features, root);
    ensemble.thresholds.set(tree.thresholds, root);
    ensemble.leafOutputs.set(tree.leafOutputs, firstEntry);
    ensemble.leafValues.set(tree.leafValues, firstEntry);
    tree.features.forEach((feature, node) => {
      ensemble.links[root + node] = tree.links[node] + (feature < 0 ? firstEntry : root);
      if (feature >= 0) gains[feature] += tree.gains[node];
    });
    root += tree.features.length;
    firstEntry += tree.leafValues.length;
  });
  const totalGain = gains.reduce((sum, gain) => sum + gain, 0);
  return { base, ...ensemble, importances: gains.map((gain) => gain && gain / totalGain) };
}
