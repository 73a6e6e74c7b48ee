import { createRequire } from 'node:module';
import type * as tfjs from '@tensorflow/tfjs-core';

/** A tfjs tensor of any rank. tfjs types its shape as a union of tuples, in which every axis may be missing. */
export interface Tensor extends tfjs.Tensor {
  readonly shape: number[];
}

/** Named tensors, inside a computation. */
export type Tensors = Record<string, Tensor>;

/** tfjs-core. An `import` of this large CommonJS file spends 0.3 s on finding its export names; `require` does not. */
export const tf = createRequire(import.meta.url)('@tensorflow/tfjs-core') as typeof tfjs;
