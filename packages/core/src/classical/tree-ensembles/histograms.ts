import { MAX_BINS } from './binning.js';

/**
 * What each row of a node adds to a histogram. In a forest classifier, a bin has one channel per class, and a row adds
 * its weight to that of its class. Otherwise a bin has one channel, and a row adds its packed weight and gradient.
 */
export interface RowStatistics {
  statistics: Float64Array;
  /** Each channel's sum over the node. */
  totals: number[];
  /** Each row's channel, if there are several. */
  channels?: Int32Array;
}

/** Inclusive. */
export interface BinRange {
  low: number;
  high: number;
}

/** Rows go left if their value of `feature` is at most `threshold`, that is, if their bin is at most `bin`. */
export interface Split {
  feature: number;
  bin: number;
  threshold: number;
}

const ALL_BINS = Uint8Array.from({ length: MAX_BINS }, (_, bin) => bin);

/** One feature's histogram at one node: a view of `size` ascending `bins`, some of which may be empty. */
export class Histogram {
  feature = 0;
  bins: Uint8Array = ALL_BINS;
  size = 0;
  /** Holds the sums [size, channels], starting at `start`. */
  sums: Float64Array = new Float64Array(0);
  start = 0;

  /** Whether `bins[index]` contains no row. */
  isEmpty(index: number, channelCount: number): boolean {
    const first = this.start + index * channelCount;
    for (let offset = first; offset < first + channelCount; offset++) if (this.sums[offset] !== 0) return false;
    return true;
  }

  /** Finds the first and the last non-empty bin. */
  findBinRange(channelCount: number, output: BinRange): void {
    let low = 0;
    let high = this.size - 1;
    while (low < high && this.isEmpty(low, channelCount)) low++;
    while (low < high && this.isEmpty(high, channelCount)) high--;
    output.low = this.bins[low];
    output.high = this.bins[high];
  }

  /** Sums each channel over the bins 0 … `bin`. The histogram must list every bin. */
  sumThroughBin(bin: number, output: number[]): void {
    const { sums, start } = this;
    const channelCount = output.length;
    const end = start + (bin + 1) * channelCount;
    for (let channel = 0; channel < channelCount; channel++) {
      let sum = 0;
      for (let offset = start + channel; offset < end; offset += channelCount) sum += sums[offset];
      output[channel] = sum;
    }
  }
}

/** Binned features, dense or sparse. Each worker has an instance for the features that it searches. */
export interface BinnedFeatures {
  readonly featureCount: number;
  /** The minimum and the maximum of bin `b` of feature `f` are at `binStarts[f] + b` in `lows` and `highs`. */
  readonly binStarts: Int32Array;
  readonly lows: Float32Array;
  readonly highs: Float32Array;
  /** With fewer rows, building each histogram on demand is cheaper than subtracting mostly empty ones. */
  readonly minSubtractionRows: number;
  /** The histograms of all features in one array, so that a node's are its parent's minus its sibling's. */
  buildHistograms(rows: Int32Array, statistics: Float64Array, reused?: Float64Array): Float64Array;
  /** Sets the current node. Returns a mutable list of the features that may split it into children of `minWeight`. */
  selectNode(rows: Int32Array, statistics: RowStatistics, minWeight: number, histograms?: Float64Array): Int32Array;
  /** A listed feature's histogram at the current node, valid until the next call. */
  getHistogram(feature: number): Histogram;
  /** These two equal the methods of the feature's histogram, which they need not build. */
  findBinRange(feature: number, output: BinRange): void;
  sumThroughBin(feature: number, bin: number, output: number[]): void;
  /** Moves the rows that go left to the front, and returns their number. */
  partition(rows: Int32Array, split: Split): number;
}
