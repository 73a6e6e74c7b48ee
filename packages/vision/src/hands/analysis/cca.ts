/** Canonical correlation analysis as in QVEC-CCA (Tsvetkov et al. 2016). */

import { splitRows, stackRows } from '@kalamos/core/array';
import { computeOrthonormalBasis, computeSingularValues, dotFloat64 } from '@kalamos/core/linalg';
import { mean } from '@kalamos/core/statistics';
import { dropMissing } from './hand-vectors.js';

function imputeMean(values: Float64Array): Float64Array {
  const columnMean = mean(dropMissing(values)) || 0;
  return values.map((value) => (Number.isNaN(value) ? columnMean : value));
}

/** Imputes missing values, normalizes the rows and centers the columns, and returns an orthonormal basis of those. */
export function computeCcaBasis(columns: readonly Float64Array[]): Float64Array[] {
  const imputed = columns.map(imputeMean);
  const rowNorms = imputed[0].map((_, row) => Math.hypot(...imputed.map((column) => column[row])) || 1);
  const centered = imputed.map((column) => {
    const normalized = column.map((value, row) => value / rowNorms[row]);
    const columnMean = mean(normalized);
    return normalized.map((value) => value - columnMean);
  });
  return splitRows(computeOrthonormalBasis(stackRows(centered, { dtype: 'float64' })));
}

/** The canonical correlations of two orthonormal bases A and B are the singular values of AᵀB. */
export function computeMeanCanonicalCorrelation(
  first: readonly Float64Array[],
  second: readonly Float64Array[],
): number {
  const products = first.map((axis) => second.map((other) => dotFloat64(axis, other)));
  return mean(computeSingularValues(stackRows(products, { dtype: 'float64' })));
}
