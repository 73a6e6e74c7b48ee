import { allocateShared, copyToShared } from '../threads/shared-memory.js';
import type { TreeEnsemble } from './ensemble.js';

/**
 * An ensemble prepared for prediction, in shared memory. Each leaf is a split that leads back to itself, so that a
 * traversal needs no branch to test for one.
 */
export interface CompiledEnsemble extends Omit<TreeEnsemble, 'importances'> {
  /** Each tree's number of splits on its longest path. */
  depths: Int32Array;
  /** For each leaf node, the range of its entries in `leafOutputs` and `leafValues`. */
  leafStarts: Int32Array;
  leafEnds: Int32Array;
  featureCount: number;
}

export function compileEnsemble(ensemble: TreeEnsemble): CompiledEnsemble {
  const { base, roots } = ensemble;
  const [features, links] = [ensemble.features, ensemble.links].map(copyToShared);
  const thresholds = copyToShared(ensemble.thresholds);
  const [leafStarts, leafEnds] = [allocateShared(Int32Array, links.length), allocateShared(Int32Array, links.length)];
  const heights = new Int32Array(links.length);
  // Children follow their parents, so their heights are known first.
  for (let node = links.length - 1; node >= 0; node--) {
    const link = links[node];
    if (features[node] >= 0) {
      heights[node] = 1 + Math.max(heights[link], heights[link + 1]);
    } else {
      leafStarts[node] = link;
      leafEnds[node] = link - features[node];
      features[node] = 0;
      thresholds[node] = Infinity;
      links[node] = node;
    }
  }
  return {
    base,
    roots,
    depths: roots.map((root) => heights[root]),
    features,
    thresholds,
    links,
    leafStarts,
    leafEnds,
    leafOutputs: copyToShared(ensemble.leafOutputs),
    leafValues: copyToShared(ensemble.leafValues),
    featureCount: ensemble.importances.length,
  };
}
