import type { Random } from '../../random/index.js';
import type { BinnedFeatures, Split, Histogram, BinRange } from './histograms.js';
import { unpackWeight } from './packing.js';

/** A split and its score, which is negative if no split was allowed. */
export interface ScoredSplit extends Split {
  score: number;
}

/** In the units of the packed statistics. */
export interface Penalties {
  l1: number;
  l2: number;
}

/** Breaks ties by a salted hash of the feature, so that the result depends on neither search order nor worker. */
export function isBetterSplit(score: number, feature: number, other: ScoredSplit, salt: number): boolean {
  if (score !== other.score) return score > other.score;
  return Math.imul(feature ^ salt, 0x9e3779b1) < Math.imul(other.feature ^ salt, 0x9e3779b1);
}

/**
 * Finds a node's best split, one feature's histogram at a time. A split scores the sum over its two sides of
 * G² / (H + l2), where G is the side's gradient shrunk by l1 and H its weight. With a channel for each class, G² is the
 * sum of the squared class weights, which makes this the Gini criterion.
 */
export class SplitSearch {
  /** Until `finish`, its threshold is the random one, or NaN. */
  private readonly best: ScoredSplit = { score: -0.5, feature: 0, bin: 0, threshold: NaN };
  /** The weight and the score of the unsplit node. Initializing with NaN makes V8 represent them as doubles at once. */
  readonly weight: number = NaN;
  readonly unsplitScore: number = NaN;
  /** The minimum weight of a child. Every row weighs at least 1. */
  minWeight = 0.5;
  private readonly left: number[];
  private readonly binRange: BinRange = { low: 0, high: 0 };

  constructor(
    private readonly features: BinnedFeatures,
    private readonly totals: number[],
    private readonly penalties: Penalties,
    private readonly salt: number,
  ) {
    this.left = totals.slice();
    let total = 0;
    for (let channel = 0; channel < totals.length; channel++) total += totals[channel];
    this.weight = unpackWeight(total);
    this.unsplitScore =
      totals.length === 1
        ? this.scoreChild(totals[0])
        : totals.reduce((sum, total) => sum + total ** 2, 0) / this.weight;
  }

  /** Whether the node's rows lie in more than one of the feature's bins. */
  isNonConstant(feature: number): boolean {
    this.features.findBinRange(feature, this.binRange);
    return this.binRange.low < this.binRange.high;
  }

  tryAllThresholds(feature: number): void {
    const histogram = this.features.getHistogram(feature);
    if (this.totals.length === 1) this.scanPacked(histogram);
    else this.scanClasses(histogram);
  }

  /** Tries one threshold, drawn uniformly between the feature's minimum and maximum in the node. */
  tryRandomThreshold(feature: number, random: Random): void {
    if (!this.isNonConstant(feature)) return;
    const { features, left, binRange } = this;
    const { lows, highs } = features;
    const start = features.binStarts[feature];
    const min = lows[start + binRange.low];
    const threshold = min + random.uniform() * (highs[start + binRange.high] - min);
    let bin = binRange.low;
    for (let count = binRange.high - bin; count > 1; count -= count >> 1) {
      bin += Math.imul(count >> 1, +(lows[start + bin + (count >> 1)] <= threshold));
    }
    features.sumThroughBin(feature, bin, left);
    this.updateBest(
      feature,
      bin,
      left.length === 1 ? this.scorePackedSplit(left[0]) : this.scoreClassSplit(),
      threshold,
    );
  }

  /** The best split. Its threshold lies between the rows on either side: halfway, unless it is random. */
  finish(): ScoredSplit {
    const { best, features } = this;
    if (best.score < 0) return best;
    const histogram = features.getHistogram(best.feature);
    const { bins, size } = histogram;
    let previousBin = 0;
    let nextBin = 0;
    for (let index = 0; index < size && nextBin <= best.bin; index++) {
      if (histogram.isEmpty(index, this.totals.length)) continue;
      previousBin = nextBin;
      nextBin = bins[index];
    }
    const start = features.binStarts[best.feature];
    const leftMax = features.highs[start + previousBin];
    const rightMin = features.lows[start + nextBin];
    const threshold = Math.fround(Number.isNaN(best.threshold) ? (leftMax + rightMin) / 2 : best.threshold);
    best.threshold = threshold > leftMax && threshold < rightMin ? threshold : leftMax;
    return best;
  }

  private scanPacked({ feature, bins, sums, start, size }: Histogram): void {
    const { minWeight, weight } = this;
    const { l2 } = this.penalties;
    // Skips the bins at either end that would leave a child below `minWeight`.
    let offset = start;
    let end = start + size;
    let left = 0;
    for (; offset < end && unpackWeight(left + sums[offset]) < minWeight; offset++) left += sums[offset];
    for (let right = 0; offset < end && unpackWeight(right) < minWeight;) right += sums[--end];

    // Without l1, which only lowers it, a split scores G² / T + T (L − G a / T)² / (a (T − a)), where L is the left
    // gradient, a the left weight plus l2, and T the sum of that for the two sides. Nearly every split fails this bound.
    const totalWeight = weight + 2 * l2;
    const mean = (this.totals[0] - weight) / totalWeight;
    let minBound = this.computeMinBound(mean, totalWeight);
    for (; offset < end; offset++) {
      left += sums[offset];
      const leftWeight = unpackWeight(left);
      const regularizedWeight = leftWeight + l2;
      const excess = left - leftWeight - mean * regularizedWeight;
      if (excess * excess < minBound * regularizedWeight * (totalWeight - regularizedWeight)) continue;
      this.updateBest(feature, bins[offset - start], this.scorePackedSplit(left), NaN);
      minBound = this.computeMinBound(mean, totalWeight);
    }
  }

  /** What the bound's second term, divided by T, must reach to match the best split, less a margin for rounding. */
  private computeMinBound(mean: number, totalWeight: number): number {
    return (this.best.score * (1 - 1e-10)) / totalWeight - mean * mean;
  }

  private scanClasses({ feature, bins, sums, start, size }: Histogram): void {
    const { left } = this;
    for (let channel = 0; channel < left.length; channel++) left[channel] = 0;
    for (let index = 0, offset = start; index < size - 1; index++) {
      for (let channel = 0; channel < left.length; channel++) left[channel] += sums[offset++];
      this.updateBest(feature, bins[index], this.scoreClassSplit(), NaN);
    }
  }

  private isAllowed(leftWeight: number): boolean {
    return leftWeight >= this.minWeight && this.weight - leftWeight >= this.minWeight;
  }

  /** The score of the split that has these packed statistics on its left, or −1. */
  private scorePackedSplit(left: number): number {
    return this.isAllowed(unpackWeight(left)) ? this.scoreChild(left) + this.scoreChild(this.totals[0] - left) : -1;
  }

  /** The score of the split that has the class weights `this.left` on its left, or −1. */
  private scoreClassSplit(): number {
    const { left, totals } = this;
    let weight = 0;
    let leftSquares = 0;
    let rightSquares = 0;
    for (let channel = 0; channel < totals.length; channel++) {
      const leftWeight = left[channel];
      const rightWeight = totals[channel] - leftWeight;
      weight += leftWeight;
      leftSquares += leftWeight * leftWeight;
      rightSquares += rightWeight * rightWeight;
    }
    return this.isAllowed(weight) ? leftSquares / weight + rightSquares / (this.weight - weight) : -1;
  }

  private scoreChild(packed: number): number {
    const weight = unpackWeight(packed);
    const gradient = Math.abs(packed - weight) - this.penalties.l1;
    return gradient > 0 ? (gradient * gradient) / (weight + this.penalties.l2) : 0;
  }

  private updateBest(feature: number, bin: number, score: number, threshold: number): void {
    const { best } = this;
    if (score < 0 || !isBetterSplit(score, feature, best, this.salt)) return;
    best.score = score;
    best.feature = feature;
    best.bin = bin;
    best.threshold = threshold;
  }
}
