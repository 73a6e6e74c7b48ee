import type { StoredTensor } from '@kalamos/core/model-file';
import { exportOnnx, type Network } from '@kalamos/core/nn';
import type { Size } from '../images/image.js';

/** Writes a network as an ONNX model with the input `images` [batch, height, width, 1]. */
export function exportImageNetwork(
  path: string,
  network: Network,
  weights: Record<string, StoredTensor>,
  { width, height }: Size,
): Promise<void> {
  return exportOnnx(path, network, { weights, inputs: { images: { shape: ['batch', height, width, 1] } } });
}
