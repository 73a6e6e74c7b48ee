import { tf, type Tensor } from '@kalamos/core/engine';
import { batchNorm, conv2d, dense, dropout, flatten, maxPool, type Scope } from '@kalamos/core/nn';
import type { Size } from '../../../images/image.js';
import { poolFeatureMaps } from '../../../letters/models/network.js';

export const FCNN_INPUT_SIZE: Size = { width: 300, height: 50 };

export interface FcnnArchitecture {
  /** 1 for the regressor, or the number of centuries. */
  outputCount: number;
  /** Batch normalization after each ReLU, and dropout of 0.1 on the dense layers. The released regressor has neither. */
  regularized: boolean;
}

/** fCNN (Pavlopoulos et al., "Explainable dating of Greek papyri images"): [batch, 50, 300, 1] → [batch, outputCount]. */
export function fcnn(
  scope: Scope,
  images: Tensor,
  { outputCount, regularized }: FcnnArchitecture,
): Record<'output' | 'lowLevelFeatures', Tensor> {
  const convolutionBlock = (layer: Scope, x: Tensor, channels: number): Tensor => {
    const y = conv2d(layer, x, { channels, size: 5, padding: 'valid' });
    return regularized ? maxPool(batchNorm(layer.child('norm'), tf.relu(y))) : tf.relu(maxPool(y));
  };
  const denseBlock = (layer: Scope, x: Tensor, units: number): Tensor => {
    const y = tf.relu(dense(layer, x, { units }));
    return regularized ? dropout(layer, batchNorm(layer.child('norm'), y), { rate: 0.1 }) : y;
  };
  const first = convolutionBlock(scope.child('conv1'), images, 32); // [batch, 23, 148, 32]
  const second = convolutionBlock(scope.child('conv2'), first, 64); // [batch, 9, 72, 64]
  const hidden = denseBlock(scope.child('dense2'), denseBlock(scope.child('dense1'), flatten(second), 1024), 512);
  return {
    output: dense(scope.child('output'), hidden, { units: outputCount }),
    lowLevelFeatures: poolFeatureMaps([first, second]),
  };
}
