export {
  OnnxGraph,
  type Attributes,
  type Dimension,
  type ElementType,
  type OnnxInitializer,
  type OnnxData,
} from './graph.js';
export { encodeOnnx, getElementType, ONNX_TYPE_CODES } from './encode.js';
