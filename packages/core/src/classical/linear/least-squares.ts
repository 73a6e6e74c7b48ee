import { gatherRows, isSparse, splitRows, transposeToSparse, type Matrix } from '../../array/index.js';
import { axpyFloat64, computeColumnMoments, dotFloat64, type ProductContext } from '../../linalg/index.js';
import { computeGram, MAX_GRAM_COLUMNS, type MatrixView } from '../../linalg/products.js';
import { axpy4Float64 } from '../../linalg/vector-kernels.js';
import { mean, sum } from '../../statistics/index.js';

/** Tracks Xᵀ(y − X w) while coordinate descent changes one weight at a time, starting from w = 0. */
export interface ResidualTracker {
  getCorrelation(column: number): number;
  updateWeight(column: number, step: number): void;
}

/** What the solvers need of the features X and the targets y, both centered. */
export interface LeastSquaresProblem {
  rowCount: number;
  means: Float64Array;
  targetMean: number;
  /** yᵀy */
  targetSumOfSquares: number;
  /** Xᵀy */
  correlations: Float64Array;
  /** The diagonal of XᵀX. */
  squaredNorms: Float64Array;
  /** XᵀX v */
  multiplyGram(vector: Float64Array): Float64Array;
  createTracker(): ResidualTracker;
}

/** Creates the problem for the rows of all folds but one, or of all folds. */
export type ProblemFactory = (omittedFold?: number) => LeastSquaresProblem;

/** Works on the columns of X, which are centered implicitly so that they stay sparse. */
function createColumnProblem(matrix: Matrix, targets: Float64Array): LeastSquaresProblem {
  const [rowCount] = matrix.shape;
  const { means, variances } = computeColumnMoments(matrix);
  const { rowStarts: columnStarts, columnIndices: rowIndices, data } = transposeToSparse(matrix);
  const targetMean = mean(targets);
  const centered = targets.map((target) => target - targetMean);
  const dotColumn = (column: number, vector: Float64Array, vectorSum: number): number => {
    let total = -means[column] * vectorSum;
    for (let entry = columnStarts[column]; entry < columnStarts[column + 1]; entry++) {
      total += data[entry] * vector[rowIndices[entry]];
    }
    return total;
  };
  const addColumn = (vector: Float64Array, column: number, scale: number): void => {
    for (let entry = columnStarts[column]; entry < columnStarts[column + 1]; entry++) {
      vector[rowIndices[entry]] += scale * data[entry];
    }
  };
  return {
    rowCount,
    means,
    targetMean,
    targetSumOfSquares: dotFloat64(centered, centered),
    correlations: means.map((_, column) => dotColumn(column, centered, 0)),
    squaredNorms: variances.map((variance) => variance * rowCount),
    multiplyGram(vector) {
      const predictions = new Float64Array(rowCount);
      const result = new Float64Array(vector.length);
      for (let column = 0; column < vector.length; column++) addColumn(predictions, column, vector[column]);
      const predictionSum = rowCount * dotFloat64(means, vector);
      for (let column = 0; column < vector.length; column++)
        result[column] = dotColumn(column, predictions, predictionSum);
      return result;
    },
    createTracker() {
      const residuals = centered.slice();
      let residualSum = 0;
      return {
        getCorrelation: (column) => dotColumn(column, residuals, residualSum),
        updateWeight(column, step) {
          addColumn(residuals, column, -step);
          residualSum -= step * rowCount * means[column];
        },
      };
    },
  };
}

/** The sufficient statistics of one fold, with X and y centered on the means of all rows. */
interface FoldStatistics {
  rowCount: number;
  /** Xᵀ1 */
  columnSums: Float64Array;
  /** XᵀX */
  gram: Float64Array;
  /** Xᵀy */
  correlations: Float64Array;
  targetSum: number;
  targetSumOfSquares: number;
}

/** `targets` has one element per row of the view. Centering is left to the caller. */
function accumulateRows(
  { matrix, rowIndices }: Required<MatrixView>,
  targets: Float64Array,
  { columnSums, correlations }: FoldStatistics,
): void {
  const { shape, data } = matrix;
  const sparse = isSparse(matrix) ? matrix : undefined;
  for (let index = 0; index < rowIndices.length; index++) {
    const start = sparse ? sparse.rowStarts[rowIndices[index]] : rowIndices[index] * shape[1];
    const end = sparse ? sparse.rowStarts[rowIndices[index] + 1] : start + shape[1];
    const target = targets[index];
    for (let entry = start; entry < end; entry++) {
      const column = sparse ? sparse.columnIndices[entry] : entry - start;
      const value = data[entry];
      columnSums[column] += value;
      correlations[column] += value * target;
    }
  }
}

async function computeFoldStatistics(
  view: Required<MatrixView>,
  targets: Float64Array,
  context: ProductContext,
): Promise<FoldStatistics> {
  const [rowCount, targetSum] = [targets.length, sum(targets)];
  const statistics = {
    rowCount,
    columnSums: view.center.map((center) => -center * rowCount),
    gram: (await computeGram(view, context)).data,
    correlations: view.center.map((center) => -center * targetSum),
    targetSum,
    targetSumOfSquares: dotFloat64(targets, targets),
  };
  accumulateRows(view, targets, statistics);
  return statistics;
}

/** Each update subtracts a row of XᵀX from the correlations. Four updates are buffered and applied in one pass. */
class GramTracker implements ResidualTracker {
  private readonly pendingRows: Float64Array[] = [];
  private readonly pendingScales = new Float64Array(4);
  private pendingCount = 0;

  constructor(
    private readonly gram: Float64Array[],
    private readonly correlations: Float64Array,
  ) {}

  getCorrelation(column: number): number {
    let correlation = this.correlations[column];
    for (let index = 0; index < this.pendingCount; index++) {
      correlation += this.pendingScales[index] * this.pendingRows[index][column];
    }
    return correlation;
  }

  updateWeight(column: number, step: number): void {
    this.pendingRows[this.pendingCount] = this.gram[column];
    this.pendingScales[this.pendingCount++] = -step;
    if (this.pendingCount < 4) return;
    axpy4Float64(this.correlations, this.pendingRows, this.pendingScales);
    this.pendingCount = 0;
  }
}

/** A centered sum of squares below this fraction of the uncentered one is rounding error: the column is constant. */
const CONSTANT_COLUMN_TOLERANCE = 1e-5;

/** Works on XᵀX, which is the sum of the folds' Gram matrices, recentered on the mean of those folds. */
function createGramProblem(folds: FoldStatistics[], center: Float64Array, targetCenter: number): LeastSquaresProblem {
  const sumFolds = (field: 'columnSums' | 'gram' | 'correlations'): Float64Array => {
    const total = new Float64Array(folds[0][field].length);
    for (const fold of folds) axpyFloat64(total, fold[field], 1);
    return total;
  };
  const rowCount = sum(folds.map((fold) => fold.rowCount));
  const targetSum = sum(folds.map((fold) => fold.targetSum));
  const [columnSums, correlations] = [sumFolds('columnSums'), sumFolds('correlations')];
  const gram = splitRows({ shape: [center.length, center.length], data: sumFolds('gram') });
  axpyFloat64(correlations, columnSums, -targetSum / rowCount);
  const squaredNorms = columnSums.map((columnSum, column) => {
    const uncentered = gram[column][column];
    axpyFloat64(gram[column], columnSums, -columnSum / rowCount);
    return gram[column][column] > CONSTANT_COLUMN_TOLERANCE * uncentered ? gram[column][column] : 0;
  });
  return {
    rowCount,
    means: center.map((value, column) => value + columnSums[column] / rowCount),
    targetMean: targetCenter + targetSum / rowCount,
    targetSumOfSquares: sum(folds.map((fold) => fold.targetSumOfSquares)) - targetSum ** 2 / rowCount,
    correlations,
    squaredNorms,
    multiplyGram: (vector) => vector.map((_, column) => dotFloat64(gram[column], vector)),
    createTracker: () => new GramTracker(gram, correlations.slice()),
  };
}

/** Uses the smaller representation: XᵀX, or the stored entries of X. `folds` partition the row indices. */
export async function createProblemFactory(
  matrix: Matrix,
  targets: Float64Array,
  folds: readonly number[][],
  context: ProductContext,
): Promise<ProblemFactory> {
  const gatherTargets = (rowIndices: number[], center: number = 0): Float64Array =>
    new Float64Array(rowIndices.map((row) => targets[row] - center));
  const columnCount = matrix.shape[1];
  if (columnCount > MAX_GRAM_COLUMNS || columnCount ** 2 > matrix.data.length) {
    return (omittedFold) => {
      const rowIndices = folds.filter((_, fold) => fold !== omittedFold).flat();
      return createColumnProblem(gatherRows(matrix, rowIndices), gatherTargets(rowIndices));
    };
  }
  const [center, targetCenter] = [computeColumnMoments(matrix).means, mean(targets)];
  const statistics: FoldStatistics[] = [];
  for (const rowIndices of folds) {
    statistics.push(
      await computeFoldStatistics({ matrix, rowIndices, center }, gatherTargets(rowIndices, targetCenter), context),
    );
  }
  return (omittedFold) =>
    createGramProblem(
      statistics.filter((_, fold) => fold !== omittedFold),
      center,
      targetCenter,
    );
}
