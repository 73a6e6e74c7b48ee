export const MAX_BINS = 256;

/** The fraction of the bins that is spaced uniformly over the range, not by quantile, so that thin tails get bins. */
const UNIFORM_FRACTION = 0.5;

/** The radix sort uses three digits of 11 bits, and is faster than a comparison sort from about this size. */
const [RADIX, MIN_RADIX_SIZE] = [2048, 256];

/** Maps the bits of a float32 to an int32 with the same ordering. It is its own inverse. */
const toSortKey = (bits: number): number => bits ^ ((bits >> 31) >>> 1);

function sortByDigit(keys: Int32Array, output: Int32Array, shift: number, starts: Int32Array): void {
  const flip = shift === 22 ? 512 : 0; // Negative keys come first.
  starts.fill(0);
  for (let index = 0; index < keys.length; index++) starts[((keys[index] >>> shift) & (RADIX - 1)) ^ flip]++;
  for (let digit = 0, start = 0; digit < RADIX; digit++) {
    const count = starts[digit];
    starts[digit] = start;
    start += count;
  }
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    output[starts[((key >>> shift) & (RADIX - 1)) ^ flip]++] = key;
  }
}

function copySortKeys(source: Int32Array, output: Int32Array): void {
  for (let index = 0; index < output.length; index++) output[index] = toSortKey(source[index]);
}

/**
 * Gives each step between consecutive distinct values a length, from the count of the lower value and the size of the
 * gap. A step can end only one bin, so its length is capped at 1 / MAX_BINS.
 */
function measureSteps(sorted: Float32Array, lengths: Float64Array): { length: number; steps: number } {
  const size = sorted.length;
  const lengthPerRow = (1 - UNIFORM_FRACTION) / size;
  const lengthPerUnit = UNIFORM_FRACTION / (sorted[size - 1] - sorted[0]);
  let length = 0;
  let steps = 0;
  for (let rank = 1, runStart = 0; rank < size; rank++) {
    const gap = sorted[rank] - sorted[rank - 1];
    lengths[rank] = 0;
    if (gap === 0) continue;
    length += lengths[rank] = Math.min(1 / MAX_BINS, (rank - runStart) * lengthPerRow + gap * lengthPerUnit);
    steps++;
    runStart = rank;
  }
  return { length, steps };
}

/** Each bin's minimum and maximum value. */
export interface BinBounds {
  lows: number[];
  highs: number[];
}

/** Divides the total length of the steps equally among the bins. */
function computeBinBounds(sorted: Float32Array, lengths: Float64Array): BinBounds {
  let { length: remainingLength, steps: remainingSteps } = measureSteps(sorted, lengths);
  const lows = [sorted[0]];
  const highs: number[] = [];
  for (let rank = 1, binLength = 0, remainingBins = MAX_BINS - 1; rank < sorted.length && remainingBins > 0; rank++) {
    if (lengths[rank] === 0) continue;
    binLength += lengths[rank];
    if (remainingSteps-- > remainingBins && binLength * (remainingBins + 1) < remainingLength) continue;
    highs.push(sorted[rank - 1]);
    lows.push(sorted[rank]);
    remainingLength -= binLength;
    binLength = 0;
    remainingBins--;
  }
  highs.push(sorted[sorted.length - 1]);
  return { lows, highs };
}

/** A branchless binary search, for two values at a time. `edges` holds the bins' minimums, padded with Infinity. */
function findBins(values: Float32Array, edges: Float32Array, firstStep: number, bins: Uint8Array): void {
  for (let index = 0; index < values.length; index += 2) {
    const next = Math.min(index + 1, values.length - 1);
    const value = values[index];
    const nextValue = values[next];
    let bin = 0;
    let nextBin = 0;
    for (let step = firstStep; step > 0; step >>= 1) {
      bin += Math.imul(step, +(value >= edges[bin + step]));
      nextBin += Math.imul(step, +(nextValue >= edges[nextBin + step]));
    }
    bins[index] = bin;
    bins[next] = nextBin;
  }
}

/** Bins features of at most `capacity` values, one at a time, reusing its buffers. */
export class Binner {
  /** The bin of each value of the most recent feature. */
  readonly bins: Uint8Array;
  private readonly keys: Int32Array[];
  private readonly lengths: Float64Array;
  private readonly starts = new Int32Array(RADIX);
  private readonly edges = new Float32Array(MAX_BINS);

  constructor(capacity: number) {
    this.bins = new Uint8Array(capacity);
    this.keys = [new Int32Array(capacity), new Int32Array(capacity)];
    this.lengths = new Float64Array(capacity);
  }

  /** Assigns values to at most 256 ordered bins. With no more than 256 distinct values, each has its own bin. */
  binValues(values: Float32Array): BinBounds {
    const bounds = computeBinBounds(this.sort(values), this.lengths);
    const edgeCount = 2 ** Math.ceil(Math.log2(bounds.lows.length));
    this.edges.fill(Infinity, 0, edgeCount).set(bounds.lows);
    findBins(values, this.edges, edgeCount >> 1, this.bins);
    return bounds;
  }

  private sort(values: Float32Array): Float32Array {
    if (values.length < MIN_RADIX_SIZE) return values.toSorted();
    const [first, second] = this.keys.map((keys) => keys.subarray(0, values.length));
    copySortKeys(new Int32Array(values.buffer, values.byteOffset, values.length), first);
    sortByDigit(first, second, 0, this.starts);
    sortByDigit(second, first, 11, this.starts);
    sortByDigit(first, second, 22, this.starts);
    copySortKeys(second, first);
    return new Float32Array(first.buffer, 0, values.length);
  }
}
