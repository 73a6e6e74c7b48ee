import { createZeros, type CsrMatrix, type Float64Matrix } from '@kalamos/core/array';
import { range } from '@kalamos/core/internal';
import { dotFloat64 } from '@kalamos/core/linalg';
import { sum } from '@kalamos/core/statistics';
import type { FeatureCounter, FeatureCounts } from '../../features/counter.js';
import type { Sample } from '../../features/samples.js';
import { computeInverseRoot, normalizeInPlace } from '../../features/vectors.js';
import { selectVocabulary, type Vocabulary } from '../../features/vocabulary.js';

/**
 * Texts as unit vectors of z-scored root frequencies; the square root stabilizes the variance of rare and common
 * features. A vector is x = (s − m) / ‖s − m‖, where s is the sparse vector of scaled roots and m its training mean.
 * The training samples are stored only as s.
 */
export interface RootFrequencySpace {
  featureNames: string[];
  transform: (sample: Sample) => Float64Array;
  /** Shape [sample, sample]: xᵢ · xⱼ */
  computeKernel(): Float64Matrix;
  /** Σ coefficientsᵢ xᵢ over the training samples. */
  combineRows(coefficients: Float64Array): Float64Array;
}

type SparseRows = CsrMatrix<Float64Array>;

export function fitRootFrequencySpace(counter: FeatureCounter, samples: readonly Sample[]): RootFrequencySpace {
  const texts = samples.map((sample) => counter.countCached(sample));
  const vocabulary = selectVocabulary(counter, texts, 'root-frequency');
  const matrix = createRootFrequencyMatrix(texts, vocabulary);
  const { center, scales } = scaleColumnsInPlace(matrix);
  const { rowStarts, columnIndices, data } = matrix;

  const centerSquaredNorm = dotFloat64(center, center);
  const [centerProducts, inverseNorms] = [new Float64Array(texts.length), new Float64Array(texts.length)];
  for (let row = 0; row < texts.length; row++) {
    let squaredNorm = 0;
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      centerProducts[row] += data[entry] * center[columnIndices[entry]];
      squaredNorm += data[entry] ** 2;
    }
    inverseNorms[row] = computeInverseRoot(squaredNorm - 2 * centerProducts[row] + centerSquaredNorm);
  }

  return {
    featureNames: vocabulary.names,
    transform(sample) {
      const vector = vocabulary.computeFrequencies(counter.countCached(sample));
      for (let column = 0; column < vector.length; column++) {
        vector[column] = Math.sqrt(vector[column]) * scales[column] - center[column];
      }
      return normalizeInPlace(vector);
    },
    computeKernel() {
      const kernel = computeGramMatrix(matrix);
      for (let a = 0, index = 0; a < texts.length; a++) {
        for (let b = 0; b < texts.length; b++, index++) {
          const centeredProduct = kernel.data[index] - (centerProducts[a] + centerProducts[b]) + centerSquaredNorm;
          kernel.data[index] = centeredProduct * (inverseNorms[a] * inverseNorms[b]);
        }
      }
      return kernel;
    },
    combineRows(coefficients) {
      const rowWeights = coefficients.map((coefficient, row) => coefficient * inverseNorms[row]);
      const totalWeight = sum(rowWeights);
      const combination = center.map((mean) => -mean * totalWeight);
      rowWeights.forEach((weight, row) => {
        for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
          combination[columnIndices[entry]] += weight * data[entry];
        }
      });
      return combination;
    },
  };
}

function createRootFrequencyMatrix(texts: readonly FeatureCounts[], vocabulary: Vocabulary): SparseRows {
  const columnCount = vocabulary.names.length;
  const capacity = sum(texts.map(({ ids }) => Math.min(ids.length, columnCount)));
  const [columnIndices, data] = [new Int32Array(capacity), new Float64Array(capacity)];
  const rowStarts = new Int32Array(texts.length + 1);
  let entryCount = 0;
  texts.forEach((text, row) => {
    const frequencies = vocabulary.computeFrequencies(text);
    for (let column = 0; column < columnCount; column++) {
      if (frequencies[column] === 0) continue;
      columnIndices[entryCount] = column;
      data[entryCount++] = Math.sqrt(frequencies[column]);
    }
    rowStarts[row + 1] = entryCount;
  });
  return {
    shape: [texts.length, columnCount],
    rowStarts,
    columnIndices: columnIndices.subarray(0, entryCount),
    data: data.subarray(0, entryCount),
  };
}

/** Divides each column by its standard deviation. Returns those factors and the scaled column means. */
function scaleColumnsInPlace({ shape, columnIndices, data }: SparseRows): Record<'center' | 'scales', Float64Array> {
  const [rowCount, columnCount] = shape;
  const [means, meanSquares] = [new Float64Array(columnCount), new Float64Array(columnCount)];
  for (let entry = 0; entry < data.length; entry++) {
    means[columnIndices[entry]] += data[entry] / rowCount;
    meanSquares[columnIndices[entry]] += data[entry] ** 2 / rowCount;
  }
  const scales = means.map((mean, column) => {
    const variance = meanSquares[column] - mean ** 2;
    return variance > 1e-9 * meanSquares[column] ? computeInverseRoot(variance) : 0;
  });
  for (let entry = 0; entry < data.length; entry++) data[entry] *= scales[columnIndices[entry]];
  return { center: means.map((mean, column) => mean * scales[column]), scales };
}

/** The dot product of every two rows. Four rows at a time are interleaved in a dense block, so each gather serves four. */
function computeGramMatrix(matrix: SparseRows): Float64Matrix {
  const { rowStarts, columnIndices, data } = matrix;
  const [rowCount, columnCount] = matrix.shape;
  const gram = createZeros([rowCount, rowCount], 'float64');
  const block = new Float64Array(4 * columnCount);
  for (let firstRow = 0; firstRow < rowCount; firstRow += 4) {
    const lanes = range(Math.min(4, rowCount - firstRow));
    block.fill(0);
    for (const lane of lanes) {
      for (let entry = rowStarts[firstRow + lane]; entry < rowStarts[firstRow + lane + 1]; entry++) {
        block[4 * columnIndices[entry] + lane] = data[entry];
      }
    }
    for (let row = 0; row < firstRow + lanes.length; row++) {
      const products = multiplyRowByBlock(matrix, row, block);
      for (const lane of lanes) {
        gram.data[(firstRow + lane) * rowCount + row] = gram.data[row * rowCount + firstRow + lane] = products[lane];
      }
    }
  }
  return gram;
}

function multiplyRowByBlock(
  { rowStarts, columnIndices, data }: SparseRows,
  row: number,
  block: Float64Array,
): number[] {
  let sum0 = 0,
    sum1 = 0,
    sum2 = 0,
    sum3 = 0;
  for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
    const offset = 4 * columnIndices[entry];
    const value = data[entry];
    sum0 += value * block[offset];
    sum1 += value * block[offset + 1];
    sum2 += value * block[offset + 2];
    sum3 += value * block[offset + 3];
  }
  return [sum0, sum1, sum2, sum3];
}
