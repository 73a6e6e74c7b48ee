import type { Random } from '../../random/index.js';
import { axpyFloat64, sumAtIndices } from '../../linalg/vector-kernels.js';
import type { ClassChannels } from './class-channels.js';
import { TreeBuilder, type Leaf, type NodeSplit, type Tree } from './ensemble.js';
import type { BinnedFeatures } from './histograms.js';
import type { PackedRows } from './packing.js';
import { SplitSearch, type ScoredSplit } from './split-search.js';

/** An omitted option sets no limit. */
export interface GrowerOptions {
  maxDepth?: number;
  /** With this limit, growth is best-first: the leaf with the greatest gain is split next. */
  maxLeaves?: number;
  minSamplesSplit?: number;
  /** A child's row count is estimated from its fraction of the node's weight, as LightGBM does. */
  minSamplesLeaf?: number;
  minChildWeight?: number;
  minGain?: number;
  l1?: number;
  l2?: number;
  /** The fraction of the features tried at each node. */
  nodeFeatureFraction?: number;
  /** Try one random threshold for each feature, as extra trees do. */
  randomThresholds?: boolean;
  /** In feature-parallel training, returns the best of the splits of all workers. */
  reduceSplits?: (split: ScoredSplit, salt: number) => ScoredSplit;
}

/** What one tree is fitted to. */
export interface TreeTask extends PackedRows {
  /** For a forest classifier, whose `statistics` are the row weights. */
  classes?: ClassChannels;
  /** Row indices, which the grower reorders in place. */
  rows: Int32Array;
  random: Random;
  /** Nodes whose rows all have the same target are leaves. */
  targets?: ArrayLike<number>;
  /** 1 for each feature that this tree may use. */
  featureMask?: Uint8Array;
  createLeaf(rows: Int32Array): Leaf;
}

interface Node {
  id: number;
  depth: number;
  rows: Int32Array;
  /** The sum of its rows' statistics. */
  total: number;
  histograms: Float64Array | undefined;
  best: NodeSplit | undefined;
}

/**
 * The histogram-based tree grower of forests, extra trees and both kinds of boosting. Per-node code avoids array
 * destructuring and spreading, which take V8 longer to compile than a small forest takes to grow.
 */
export class TreeGrower {
  private readonly freeBuffers: Float64Array[] = [];
  private tree = new TreeBuilder();
  /** Nodes whose split has been found but not applied. */
  private readonly frontier: Node[] = [];

  constructor(
    private readonly features: BinnedFeatures,
    private readonly options: GrowerOptions,
  ) {}

  grow(task: TreeTask): Tree {
    const { frontier } = this;
    const { maxLeaves = Infinity, nodeFeatureFraction = 1 } = this.options;
    this.tree = new TreeBuilder();
    const root = this.addNode(0, task.rows, sumAtIndices(task.statistics, task.rows));
    // Histogram subtraction covers every feature, which is wasteful if a node tries few of them.
    if (!task.classes && nodeFeatureFraction > 0.2 && root.rows.length >= this.features.minSubtractionRows) {
      this.buildHistograms(root, task);
    }
    this.evaluateNode(root, task);
    for (let leafCount = 1; frontier.length > 0; leafCount++) {
      if (maxLeaves < Infinity) frontier.sort((a, b) => a.best!.gain - b.best!.gain);
      const node = frontier.pop()!;
      if (leafCount < maxLeaves) this.splitNode(node, task, leafCount + 1 === maxLeaves);
      else this.makeLeaf(node, task);
    }
    return this.tree.build();
  }

  private addNode(depth: number, rows: Int32Array, total: number): Node {
    return { id: this.tree.addNode(), depth, rows, total, histograms: undefined, best: undefined };
  }

  private makeLeaf({ id, rows, histograms }: Node, task: TreeTask): void {
    if (histograms) this.freeBuffers.push(histograms);
    this.tree.setLeaf(id, task.createLeaf(rows));
  }

  private evaluateNode(node: Node, task: TreeTask): void {
    node.best = this.canSplit(node, task) ? this.findSplit(node, task) : undefined;
    if (node.best) this.frontier.push(node);
    else this.makeLeaf(node, task);
  }

  private splitNode(node: Node, task: TreeTask, isLast: boolean): void {
    const { rows, depth, total } = node;
    const leftSize = this.features.partition(rows, node.best!.split);
    const left = this.addNode(depth + 1, rows.subarray(0, leftSize), total);
    const right = this.addNode(depth + 1, rows.subarray(leftSize), total);
    this.tree.setSplit(node.id, node.best!, rows.length, left.id);
    if (isLast) {
      left.histograms = node.histograms;
      this.makeLeaf(left, task);
      this.makeLeaf(right, task);
      return;
    }
    // Only the smaller child's rows are read: the larger child's sums are the parent's minus those.
    const smaller = 2 * leftSize < rows.length ? left : right;
    const larger = smaller === left ? right : left;
    smaller.total = sumAtIndices(task.statistics, smaller.rows);
    larger.total -= smaller.total;
    this.subtractHistograms(node, smaller, larger, task);
    // The smaller child is split next, which keeps the frontier, and so the number of histograms, logarithmic.
    this.evaluateNode(larger, task);
    this.evaluateNode(smaller, task);
  }

  private canSplit({ rows, depth }: Node, { targets }: TreeTask): boolean {
    const { maxDepth = Infinity, minSamplesSplit = 2, minSamplesLeaf = 1 } = this.options;
    if (depth >= maxDepth || rows.length < Math.max(minSamplesSplit, 2 * minSamplesLeaf)) return false;
    if (!targets) return true;
    for (let index = 1; index < rows.length; index++) if (targets[rows[index]] !== targets[rows[0]]) return true;
    return false;
  }

  private buildHistograms(node: Node, { statistics }: TreeTask): void {
    node.histograms = this.features.buildHistograms(node.rows, statistics, this.freeBuffers.pop());
  }

  private subtractHistograms({ histograms }: Node, smaller: Node, larger: Node, task: TreeTask): void {
    if (!histograms) return;
    if (
      larger.rows.length < this.features.minSubtractionRows ||
      !(this.canSplit(larger, task) || this.canSplit(smaller, task))
    ) {
      this.freeBuffers.push(histograms);
      return;
    }
    this.buildHistograms(smaller, task);
    axpyFloat64(histograms, smaller.histograms!, -1);
    larger.histograms = histograms;
  }

  private findSplit(node: Node, task: TreeTask): NodeSplit | undefined {
    const { features, options } = this;
    const { minSamplesLeaf = 1, minChildWeight = 0, minGain = -Infinity, l1 = 0, l2 = 0 } = options;
    const { random, weightUnit, gradientUnit } = task;
    const { rows } = node;
    const statistics = task.classes
      ? task.classes.computeNodeStatistics(rows, task.statistics)
      : { statistics: task.statistics, totals: [node.total] };
    const { totals } = statistics;

    const salt = random.integer(2 ** 31);
    const search = new SplitSearch(features, totals, { l1: l1 / gradientUnit, l2: l2 / weightUnit }, salt);
    const leafWeight = minSamplesLeaf > 1 ? ((minSamplesLeaf - 0.5) * search.weight) / rows.length : 0;
    search.minWeight = Math.max(search.minWeight, minChildWeight / weightUnit, leafWeight);

    this.tryFeatures(search, features.selectNode(rows, statistics, search.minWeight, node.histograms), task);

    const localSplit = search.finish();
    const split = options.reduceSplits?.(localSplit, salt) ?? localSplit;
    const gain = ((split.score - search.unsplitScore) * gradientUnit ** 2) / weightUnit;
    const mean = ((totals[0] - search.weight) * gradientUnit) / (search.weight * weightUnit);
    return split.score >= 0 && gain > minGain ? { split, gain: Math.max(0, gain), mean } : undefined;
  }

  private tryFeatures(search: SplitSearch, candidates: Int32Array, { random, featureMask }: TreeTask): void {
    const { nodeFeatureFraction = 1, randomThresholds } = this.options;
    const triedCount = Math.round(nodeFeatureFraction * candidates.length);
    // As in scikit-learn, features are drawn beyond `triedCount` until one of them is not constant.
    let hasNonConstant = nodeFeatureFraction === 1;
    for (let index = 0; index < candidates.length && (index < triedCount || !hasNonConstant); index++) {
      // A partial Fisher–Yates shuffle.
      const drawnIndex =
        nodeFeatureFraction < 1 ? index + Math.floor(random.uniform() * (candidates.length - index)) : index;
      const feature = candidates[drawnIndex];
      candidates[drawnIndex] = candidates[index];
      candidates[index] = feature;
      if (featureMask && !featureMask[feature]) continue;
      hasNonConstant ||= search.isNonConstant(feature);
      if (randomThresholds) search.tryRandomThreshold(feature, random);
      else search.tryAllThresholds(feature);
    }
  }
}
