// Code that runs in a worker imports these modules directly: this index loads zod, which would delay each start.
export {
  sparseMatrix,
  getCell,
  isSparse,
  toDense,
  toSparse,
  transposeToSparse,
  type CsrMatrix,
  type Matrix,
} from './csr.js';
export {
  countElements,
  createZeros,
  transpose,
  type DenseMatrix,
  type DType,
  type Float64Matrix,
  type NumericArray,
  type TypedArray,
  type TypedArrayOf,
} from './dense.js';
export { assertFinite, isAllFinite } from './finite.js';
export { assertArrayLike, isArrayLike, toArray, toMatrix, type ArrayInput, type MatrixInput } from './input.js';
export { gatherRows, sliceRows, splitRows } from './rows.js';
export { logSumExp, softmax, softmaxRows, writeSoftmax } from './softmax.js';
export { stackRows } from './stack.js';
export { argmax, topK } from './top-k.js';
