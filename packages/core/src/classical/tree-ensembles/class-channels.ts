import type { RowStatistics } from './histograms.js';

/** Assigns a histogram channel to each class that is present in a node. Deep nodes have few of the classes. */
export class ClassChannels {
  /** −1 between calls. */
  private readonly channelByClass: Int32Array;
  private readonly channelByRow: Int32Array;

  constructor(
    private readonly classByRow: Int32Array,
    classCount: number,
  ) {
    this.channelByClass = new Int32Array(classCount).fill(-1);
    this.channelByRow = new Int32Array(classByRow.length);
  }

  computeNodeStatistics(rows: Int32Array, weights: Float64Array): RowStatistics {
    const { classByRow, channelByClass, channelByRow } = this;
    const totals: number[] = [];
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (channelByClass[classByRow[row]] < 0) channelByClass[classByRow[row]] = totals.push(0) - 1;
      totals[(channelByRow[row] = channelByClass[classByRow[row]])] += weights[row];
    }
    channelByClass.fill(-1);
    return { statistics: weights, totals, channels: channelByRow };
  }
}
