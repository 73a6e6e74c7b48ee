export {
  createSerializable,
  describeSource,
  encodeModelFile,
  readModelFile,
  splitLoadArguments,
  writeModelFile,
  type ModelFile,
  type ModelFormat,
  type ModelSource,
  type Serializable,
} from './model-file.js';
export { decodeSafetensors, type StoredData, type StoredTensor } from './safetensors.js';
