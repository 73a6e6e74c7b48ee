import type { DenseMatrix } from '../../array/index.js';
import { allocateShared } from '../threads/shared-memory.js';
import { Binner, MAX_BINS } from './binning.js';
import { Histogram, type BinnedFeatures, type Split, type RowStatistics, type BinRange } from './histograms.js';
import { partitionRows } from './partition.js';

/** Features are stored and accumulated in blocks of 16, whose histograms (32 KiB) fit the L1 cache. */
const BLOCK_SIZE = 16;

/** Rows are accumulated this many at a time, so that their bins fit the L2 cache. */
const ROW_BATCH_SIZE = 2048;

/** In shared memory. `bins` is [blocks, rows, BLOCK_SIZE]; `lows` and `highs` are [features, MAX_BINS]. */
export interface DenseBins {
  bins: Uint8Array;
  lows: Float32Array;
  highs: Float32Array;
}

/** [start, end) */
type BlockRange = readonly [number, number];

export const countBlocks = (columnCount: number): number => Math.ceil(columnCount / BLOCK_SIZE);

export function allocateBins({ shape: [rowCount, columnCount] }: DenseMatrix): DenseBins {
  return {
    bins: allocateShared(Uint8Array, countBlocks(columnCount) * rowCount * BLOCK_SIZE),
    lows: allocateShared(Float32Array, columnCount * MAX_BINS),
    highs: allocateShared(Float32Array, columnCount * MAX_BINS),
  };
}

/** Transposes the features `first` … `first + width − 1` to `output`. */
function transposeBlock({ shape, data }: DenseMatrix, first: number, width: number, output: Float32Array): void {
  const [rowCount, columnCount] = shape;
  for (let row = 0; row < rowCount; row++) {
    const start = row * columnCount + first;
    for (let lane = 0; lane < width; lane++) output[lane * rowCount + row] = data[start + lane];
  }
}

function storeLane(bins: Uint8Array, output: Uint8Array, start: number): void {
  for (let row = 0; row < bins.length; row++) output[start + row * BLOCK_SIZE] = bins[row];
}

export function fillBins(matrix: DenseMatrix, output: DenseBins, [first, end]: BlockRange): void {
  const [rowCount, columnCount] = matrix.shape;
  const transposed = new Float32Array(Math.min(BLOCK_SIZE, columnCount) * rowCount);
  const binner = new Binner(rowCount);
  for (let block = first; block < end; block++) {
    const width = Math.min(BLOCK_SIZE, columnCount - block * BLOCK_SIZE);
    transposeBlock(matrix, block * BLOCK_SIZE, width, transposed);
    for (let lane = 0; lane < width; lane++) {
      const { lows, highs } = binner.binValues(transposed.subarray(lane * rowCount, (lane + 1) * rowCount));
      storeLane(binner.bins, output.bins, block * rowCount * BLOCK_SIZE + lane);
      output.lows.set(lows, (block * BLOCK_SIZE + lane) * MAX_BINS);
      output.highs.set(highs, (block * BLOCK_SIZE + lane) * MAX_BINS);
    }
  }
}

/**
 * Software prefetch: reads one word of each row. In a loop this short the CPU overlaps dozens of cache misses; in
 * `accumulateBlock` it would wait for each in turn, and take five times as long.
 */
function prefetch(words: Int32Array, rows: Int32Array, first: number, end: number): number {
  let checksum = 0;
  for (let index = first; index < end; index++) checksum ^= words[rows[index] << 2];
  return checksum;
}

/** The innermost loop of training, unrolled: adds each row's statistic to its bin in each of one block's histograms. */
function accumulateBlock(
  words: Int32Array,
  rows: Int32Array,
  statistics: Float64Array,
  startIndex: number,
  endIndex: number,
  histograms: Float64Array,
): void {
  for (let index = startIndex; index < endIndex; index++) {
    // A row's sixteen bins are four words, of a byte for each feature.
    const start = rows[index] << 2;
    const statistic = statistics[index];
    const first = words[start];
    const second = words[start | 1];
    const third = words[start | 2];
    const fourth = words[start | 3];
    histograms[first & 255] += statistic;
    histograms[256 + ((first >> 8) & 255)] += statistic;
    histograms[512 + ((first >> 16) & 255)] += statistic;
    histograms[768 + ((first >> 24) & 255)] += statistic;
    histograms[1024 + (second & 255)] += statistic;
    histograms[1280 + ((second >> 8) & 255)] += statistic;
    histograms[1536 + ((second >> 16) & 255)] += statistic;
    histograms[1792 + ((second >> 24) & 255)] += statistic;
    histograms[2048 + (third & 255)] += statistic;
    histograms[2304 + ((third >> 8) & 255)] += statistic;
    histograms[2560 + ((third >> 16) & 255)] += statistic;
    histograms[2816 + ((third >> 24) & 255)] += statistic;
    histograms[3072 + (fourth & 255)] += statistic;
    histograms[3328 + ((fourth >> 8) & 255)] += statistic;
    histograms[3584 + ((fourth >> 16) & 255)] += statistic;
    histograms[3840 + ((fourth >> 24) & 255)] += statistic;
  }
}

const findLowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class DenseFeatures implements BinnedFeatures {
  readonly featureCount: number;
  readonly binStarts: Int32Array;
  readonly lows: Float32Array;
  readonly highs: Float32Array;
  readonly minSubtractionRows = 160;
  /** Keeps the compiler from dropping `prefetch`. */
  prefetchChecksum = 0;
  private readonly bins: Uint8Array;
  /** Each block's bins, four to a word. */
  private readonly words: Int32Array[];
  private readonly rowCount: number;
  private readonly blocks: BlockRange;
  private readonly features: Int32Array;
  private readonly candidates: Int32Array;
  // The current node: its histograms if it has them, and otherwise each row's offset, statistics and channel.
  private histograms?: Float64Array;
  private size = 0;
  private channelCount = 1;
  private readonly rowOffsets: Int32Array;
  private readonly statistics: Float64Array;
  private readonly channels: Int32Array;
  // Zero between calls. `occupied` has a bit for each bin, so that a small node never visits its many empty ones.
  private scratch = new Float64Array(MAX_BINS);
  private readonly occupied = new Int32Array(MAX_BINS / 32);
  private readonly storedHistogram = new Histogram();
  private readonly builtHistogram = new Histogram();

  constructor({ shape: [rowCount, columnCount] }: DenseMatrix, { bins, lows, highs }: DenseBins, blocks: BlockRange) {
    [this.featureCount, this.rowCount, this.blocks] = [columnCount, rowCount, blocks];
    [this.bins, this.lows, this.highs] = [bins, lows, highs];
    const all = Int32Array.from({ length: columnCount }, (_, feature) => feature);
    this.binStarts = all.map((feature) => feature * MAX_BINS);
    this.features = all.slice(blocks[0] * BLOCK_SIZE, blocks[1] * BLOCK_SIZE);
    this.candidates = this.features.slice();
    this.words = Array.from(
      { length: countBlocks(columnCount) },
      (_, block) => new Int32Array(bins.buffer, block * rowCount * BLOCK_SIZE, (rowCount * BLOCK_SIZE) / 4),
    );
    this.storedHistogram.size = MAX_BINS;
    [this.builtHistogram.bins, this.builtHistogram.sums] = [new Uint8Array(MAX_BINS), new Float64Array(MAX_BINS)];
    this.rowOffsets = new Int32Array(rowCount);
    this.statistics = new Float64Array(rowCount);
    this.channels = new Int32Array(rowCount);
  }

  buildHistograms(rows: Int32Array, statistics: Float64Array, reused?: Float64Array): Float64Array {
    const [first, end] = this.blocks;
    const blockLength = BLOCK_SIZE * MAX_BINS;
    const histograms = reused ?? new Float64Array((end - first) * blockLength);
    for (let index = 0; index < rows.length; index++) this.statistics[index] = statistics[rows[index]];
    for (let block = first; block < end; block++) {
      const words = this.words[block];
      const blockHistograms = histograms
        .subarray((block - first) * blockLength, (block - first + 1) * blockLength)
        .fill(0);
      for (let start = 0; start < rows.length; start += ROW_BATCH_SIZE) {
        const stop = Math.min(rows.length, start + ROW_BATCH_SIZE);
        this.prefetchChecksum = prefetch(words, rows, start, stop);
        accumulateBlock(words, rows, this.statistics, start, stop, blockHistograms);
      }
    }
    return histograms;
  }

  selectNode(
    rows: Int32Array,
    { statistics, totals, channels }: RowStatistics,
    _: number,
    histograms?: Float64Array,
  ): Int32Array {
    this.channelCount = totals.length;
    if (this.scratch.length < MAX_BINS * totals.length) {
      this.scratch = new Float64Array(MAX_BINS * totals.length);
      this.builtHistogram.sums = new Float64Array(MAX_BINS * totals.length);
    }
    this.histograms = histograms;
    this.size = histograms ? 0 : rows.length;
    for (let index = 0; index < this.size; index++) {
      this.rowOffsets[index] = rows[index] * BLOCK_SIZE;
      this.statistics[index] = statistics[rows[index]];
      this.channels[index] = channels ? channels[rows[index]] : 0;
    }
    this.candidates.set(this.features);
    return this.candidates;
  }

  getHistogram(feature: number): Histogram {
    const { histograms, storedHistogram, builtHistogram } = this;
    const histogram = histograms ? storedHistogram : builtHistogram;
    histogram.feature = feature;
    if (histograms) {
      storedHistogram.sums = histograms;
      storedHistogram.start = (feature - this.blocks[0] * BLOCK_SIZE) * MAX_BINS;
    } else {
      builtHistogram.size = this.buildFromRows(feature, builtHistogram);
    }
    return histogram;
  }

  findBinRange(feature: number, output: BinRange): void {
    if (this.histograms) return this.getHistogram(feature).findBinRange(1, output);
    const { bins, rowOffsets, size } = this;
    const start = this.getFeatureOffset(feature);
    let low = MAX_BINS;
    let high = 0;
    for (let index = 0; index < size; index++) {
      // A branchless minimum and maximum: the sign bit of each difference masks it.
      const bin = bins[start + rowOffsets[index]];
      low = (low + ((bin - low) & ((bin - low) >> 31))) | 0;
      high = (high - ((high - bin) & ((high - bin) >> 31))) | 0;
    }
    output.low = low;
    output.high = high;
  }

  sumThroughBin(feature: number, bin: number, output: number[]): void {
    if (this.histograms) return this.getHistogram(feature).sumThroughBin(bin, output);
    const { bins, rowOffsets, statistics, channels, size } = this;
    const start = this.getFeatureOffset(feature);
    if (output.length === 1) {
      let sum = 0;
      for (let index = 0; index < size; index++) sum += statistics[index] * +(bins[start + rowOffsets[index]] <= bin);
      output[0] = sum;
    } else {
      output.fill(0);
      for (let index = 0; index < size; index++) {
        output[channels[index]] += statistics[index] * +(bins[start + rowOffsets[index]] <= bin);
      }
    }
  }

  partition(rows: Int32Array, { feature, bin }: Split): number {
    return partitionRows(
      rows,
      { keys: this.bins, start: this.getFeatureOffset(feature), stride: BLOCK_SIZE, maxLeftKey: bin },
      this.rowOffsets,
    );
  }

  private getFeatureOffset(feature: number): number {
    return (feature - (feature % BLOCK_SIZE)) * this.rowCount + (feature % BLOCK_SIZE);
  }

  private buildFromRows(feature: number, { bins: occupiedBins, sums }: Histogram): number {
    const { bins, rowOffsets, statistics, channels, channelCount, scratch, occupied, size: rowCount } = this;
    const start = this.getFeatureOffset(feature);
    for (let index = 0; index < rowCount; index++) {
      const bin = bins[start + rowOffsets[index]];
      scratch[channelCount === 1 ? bin : bin * channelCount + channels[index]] += statistics[index];
      occupied[bin >>> 5] |= 1 << bin;
    }
    // One loop over the set bits of all the words, so that only its end is mispredicted.
    let words = 0;
    for (let word = 0; word < 8; word++) words |= +(occupied[word] !== 0) << word;
    let size = 0;
    while (words !== 0) {
      const word = findLowestBit(words);
      const bits = occupied[word];
      const bin = (word << 5) | findLowestBit(bits);
      words ^= +((occupied[word] = bits & (bits - 1)) === 0) << word;
      if (channelCount === 1) {
        sums[size] = scratch[bin];
        scratch[bin] = 0;
      } else {
        for (let channel = 0; channel < channelCount; channel++) {
          sums[size * channelCount + channel] = scratch[bin * channelCount + channel];
          scratch[bin * channelCount + channel] = 0;
        }
      }
      occupiedBins[size++] = bin;
    }
    return size;
  }
}
