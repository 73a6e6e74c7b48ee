export { embedding, embeddingBag, packBags, type Bag, type EmbeddingOptions, type PackedBags } from './embedding.js';
export {
  createConstantInitializer,
  createNormalInitializer,
  createUniformInitializer,
  type Initializer,
} from './initializers.js';
export {
  averagePool,
  conv2d,
  conv2dTranspose,
  dense,
  dropout,
  flatten,
  gelu,
  maxPool,
  type ConvolutionOptions,
  type DenseOptions,
} from './layers.js';
export {
  binaryCrossEntropyLoss,
  crossEntropyLoss,
  huberLoss,
  logSoftmax,
  meanAbsoluteLoss,
  meanSquaredLoss,
  type LossOptions,
} from './losses.js';
export { batchNorm, instanceNorm, layerNorm } from './normalization.js';
export { exportOnnx, type ExportOptions } from './export-onnx.js';
export { createPredictor, runInBatches, type Predictor, type RunNetwork, type RunOptions } from './predictor.js';
export { createScope, type Network, type Parameter, type Scope } from './scope.js';
export { initializeWeights } from './weights.js';
