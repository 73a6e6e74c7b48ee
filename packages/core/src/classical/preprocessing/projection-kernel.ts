import type { CsrMatrix } from '../../array/index.js';
import { writeSparseProduct, type PaddedFactor } from '../../linalg/sparse-product.js';
import type { RowKernel } from '../threads/row-queue.js';

/** Projects sparse rows on the components of an SVD. */
export const PROJECTION_KERNEL: RowKernel<PaddedFactor, Float32Array> = {
  workerName: 'preprocessing/projection',
  bind: (factor) => (rows, output) => writeSparseProduct(rows as CsrMatrix, factor, output),
};
