/** What sibling packages need of the engine. Importing it loads neither tfjs nor ONNX Runtime. */
export { openOnnxModel, type OnnxModel } from './backends/onnx/open-model.js';
export type { HostTensor } from './backends/onnx/runtime/index.js';
export { ENGINE_OPTION } from './engine.js';
