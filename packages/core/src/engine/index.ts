export type { NumericArray } from '../array/index.js';
export { checkArrays, createScalar, type ArrayInputs, type Arrays } from './arrays.js';
export { gradients, stopGradient } from './autodiff/gradients.js';
export type { BackendName, Device, EngineStatistics } from './backend.js';
export {
  checkEngine,
  createEngine,
  type Engine,
  type EngineOption,
  type EngineOptions,
  type EngineReport,
} from './engine.js';
export { drawNormal, drawUniform, replaceRows } from './ir/custom-ops.js';
export type { Computation } from './ir/graph.js';
export { matMul } from './mat-mul.js';
export type { EngineCheck } from './self-test.js';
export type { Session } from './session.js';
export { tf, type Tensor, type Tensors } from './tf.js';
