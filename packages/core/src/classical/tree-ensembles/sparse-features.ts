import { transposeToSparse, getCell, type CsrMatrix } from '../../array/csr.js';
import { Binner } from './binning.js';
import { Histogram, type BinnedFeatures, type Split, type RowStatistics, type BinRange } from './histograms.js';
import { unpackWeight } from './packing.js';
import { partitionRows } from './partition.js';

/** Partition keys. A row with no entry for the feature goes to the same side as zero. */
const [LEFT, NO_ENTRY, RIGHT] = [0, 1, 2];

/** A node's cost is proportional to its stored entries: the bin of zero is the node's total minus the other bins. */
export class SparseFeatures implements BinnedFeatures {
  readonly featureCount: number;
  readonly binStarts: Int32Array;
  readonly lows: Float32Array;
  readonly highs: Float32Array;
  readonly minSubtractionRows: number;
  private readonly matrix: CsrMatrix;
  private readonly transposed: CsrMatrix;
  private readonly searchedFeatures: Int32Array;
  private readonly zeroBins: Uint8Array;
  /** The entries of `searchedFeatures` by row, and for each the index of its bin among the bins of all features. */
  private readonly entries: CsrMatrix;
  private readonly entryBins: Int32Array;
  // The current node: the histograms built for it, unless it has its own, and the features that it has entries for.
  private sums = new Float64Array(0);
  private channelCount = 1;
  private readonly histogram = new Histogram();
  private readonly present: Int32Array;
  private readonly candidates: Int32Array;
  private presentCount = 0;
  private readonly isPresent: Uint8Array;
  /** A key for each row; `NO_ENTRY` between calls. */
  private readonly keys: Uint8Array;
  private readonly scratchRows: Int32Array;

  constructor(matrix: CsrMatrix, isSearched: (feature: number) => boolean) {
    const [rowCount, featureCount] = matrix.shape;
    [this.matrix, this.featureCount, this.transposed] = [matrix, featureCount, transposeToSparse(matrix)];
    this.searchedFeatures = Int32Array.from({ length: featureCount }, (_, feature) => feature).filter(isSearched);
    this.binStarts = new Int32Array(featureCount + 1);
    this.zeroBins = new Uint8Array(featureCount);
    const lows: number[] = [];
    const highs: number[] = [];
    const { rowStarts, data } = this.transposed;
    const bins = new Float32Array(data.length);
    const [binner, withZero] = [new Binner(rowCount + 1), new Float32Array(rowCount + 1)];
    for (let feature = 0; feature < featureCount; feature++) {
      if (isSearched(feature)) {
        const count = rowStarts[feature + 1] - rowStarts[feature];
        withZero.set(data.subarray(rowStarts[feature], rowStarts[feature + 1]), 1);
        const bounds = binner.binValues(withZero.subarray(0, count + 1));
        // Bins are stored plus one, so that the transposition drops only the entries of other workers' features.
        for (let entry = 0; entry < count; entry++) bins[rowStarts[feature] + entry] = binner.bins[entry + 1] + 1;
        this.zeroBins[feature] = binner.bins[0];
        lows.push(...bounds.lows);
        highs.push(...bounds.highs);
      }
      this.binStarts[feature + 1] = lows.length;
    }
    [this.lows, this.highs] = [Float32Array.from(lows), Float32Array.from(highs)];
    this.entries = transposeToSparse({ ...this.transposed, data: bins });
    this.entryBins = this.entries.columnIndices.map(
      (feature, entry) => this.binStarts[feature] + this.entries.data[entry] - 1,
    );
    // Subtraction is faster if the node has more entries than there are bins.
    this.minSubtractionRows = (rowCount * lows.length) / this.entryBins.length;
    this.present = new Int32Array(featureCount);
    this.candidates = new Int32Array(featureCount);
    this.isPresent = new Uint8Array(featureCount);
    this.keys = new Uint8Array(rowCount).fill(NO_ENTRY);
    this.scratchRows = new Int32Array(rowCount);
  }

  buildHistograms(rows: Int32Array, statistics: Float64Array, reused?: Float64Array): Float64Array {
    const histograms = reused?.fill(0) ?? new Float64Array(this.lows.length);
    const { entryBins, searchedFeatures } = this;
    const { rowStarts } = this.entries;
    let total = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const statistic = statistics[row];
      total += statistic;
      for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++)
        histograms[entryBins[entry]] += statistic;
    }
    for (let index = 0; index < searchedFeatures.length; index++)
      this.fillZeroBin(histograms, searchedFeatures[index], 1, 0, total);
    return histograms;
  }

  selectNode(rows: Int32Array, statistics: RowStatistics, minWeight: number, histograms?: Float64Array): Int32Array {
    const { present, searchedFeatures } = this;
    const { totals } = statistics;
    this.clear();
    const channels = (this.channelCount = totals.length);
    if (this.sums.length < this.lows.length * channels) this.sums = new Float64Array(this.lows.length * channels);
    const { sums } = this;
    this.histogram.sums = histograms ?? sums;
    this.presentCount = histograms ? 0 : this.addRows(rows, statistics);
    for (let index = 0; index < this.presentCount; index++) {
      for (let channel = 0; channel < channels; channel++) {
        this.fillZeroBin(sums, present[index], channels, channel, totals[channel]);
      }
    }
    if (channels > 1) return present.subarray(0, this.presentCount);
    return this.filterByWeight(
      histograms ? searchedFeatures : present.subarray(0, this.presentCount),
      totals[0],
      minWeight,
    );
  }

  getHistogram(feature: number): Histogram {
    const { histogram, binStarts } = this;
    histogram.feature = feature;
    histogram.start = binStarts[feature] * this.channelCount;
    histogram.size = binStarts[feature + 1] - binStarts[feature];
    return histogram;
  }

  findBinRange(feature: number, output: BinRange): void {
    this.getHistogram(feature).findBinRange(this.channelCount, output);
  }

  sumThroughBin(feature: number, bin: number, output: number[]): void {
    this.getHistogram(feature).sumThroughBin(bin, output);
  }

  /** A small node looks up each of its rows; a larger one scans the feature's entries. */
  partition(rows: Int32Array, { feature, threshold }: Split): number {
    const { matrix, keys } = this;
    const { rowStarts, columnIndices, data } = this.transposed;
    const first = rowStarts[feature];
    const usesLookup = 8 * rows.length < rowStarts[feature + 1] - first;
    const keyedRows = usesLookup ? rows : columnIndices.subarray(first, rowStarts[feature + 1]);
    for (let index = 0; index < keyedRows.length; index++) {
      const value = usesLookup ? getCell(matrix, keyedRows[index], feature) : data[first + index];
      keys[keyedRows[index]] = value <= threshold ? LEFT : RIGHT;
    }
    const maxLeftKey = threshold >= 0 ? NO_ENTRY : LEFT;
    const left = partitionRows(rows, { keys, start: 0, stride: 1, maxLeftKey }, this.scratchRows);
    for (let index = 0; index < keyedRows.length; index++) keys[keyedRows[index]] = NO_ENTRY;
    return left;
  }

  /** One child of any split lacks the bin of zero, so the other bins must reach `minWeight`. Most features fail this. */
  private filterByWeight(features: Int32Array, total: number, minWeight: number): Int32Array {
    const { binStarts, zeroBins, candidates } = this;
    const { sums } = this.histogram;
    let count = 0;
    for (let index = 0; index < features.length; index++) {
      const feature = features[index];
      candidates[count] = feature;
      count += +(unpackWeight(total - sums[binStarts[feature] + zeroBins[feature]]) >= minWeight);
    }
    return candidates.subarray(0, count);
  }

  private clear(): void {
    const { binStarts, present, isPresent, sums, channelCount } = this;
    for (let index = 0; index < this.presentCount; index++) {
      const feature = present[index];
      isPresent[feature] = 0;
      for (let entry = binStarts[feature] * channelCount; entry < binStarts[feature + 1] * channelCount; entry++) {
        sums[entry] = 0;
      }
    }
  }

  /** Adds the rows' entries to `sums`, lists their features in `present`, and returns the number of those. */
  private addRows(rows: Int32Array, { statistics, totals, channels }: RowStatistics): number {
    const { present, isPresent, sums, entryBins } = this;
    const { rowStarts, columnIndices } = this.entries;
    let count = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const channel = channels ? channels[row] : 0;
      for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
        const feature = columnIndices[entry];
        sums[entryBins[entry] * totals.length + channel] += statistics[row];
        if (isPresent[feature]) continue;
        isPresent[feature] = 1;
        present[count++] = feature;
      }
    }
    return count;
  }

  private fillZeroBin(sums: Float64Array, feature: number, channels: number, channel: number, total: number): void {
    const { binStarts } = this;
    let remainder = total;
    for (let bin = binStarts[feature]; bin < binStarts[feature + 1]; bin++) remainder -= sums[bin * channels + channel];
    sums[(binStarts[feature] + this.zeroBins[feature]) * channels + channel] += remainder;
  }
}
