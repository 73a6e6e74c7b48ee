import { getWorkerData } from '@kalamos/core/internal';
import { FeatureEncoder, type EncodedBatch, type EncoderData, type EncodeTask } from './feature-encoder.js';

const encoder = new FeatureEncoder(getWorkerData<EncoderData>());

export default function encodeBatch(task: EncodeTask): EncodedBatch {
  return encoder.encodeBatch(task);
}
