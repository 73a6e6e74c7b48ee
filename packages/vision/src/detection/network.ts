import type { Tensor4D } from '@tensorflow/tfjs-core';
import { tf, type Tensor } from '@kalamos/core/engine';
import {
  batchNorm,
  createConstantInitializer,
  conv2d,
  createNormalInitializer,
  type ConvolutionOptions,
  type Scope,
} from '@kalamos/core/nn';
import { applyGaussianBlur } from '../images/filters.js';
import { mapPlane, type Plane } from '../images/image.js';

/** The unit of box sizes and of the contrast normalization, in input pixels. */
export const ANCHOR_SIDE = 17;

/** The side of an output cell in input pixels. */
export const STRIDE = 4;

/** The scope of the only layer whose shape depends on the labels. */
export const CLASS_HEAD = 'classes';

/** The initial center logit: a prior of 5%, so that the background does not dominate the first gradients. */
const INITIAL_CENTER_LOGIT = -3;

export interface DetectionMaps {
  /** Shape [batch, rows, columns, 1]: the logit that a letter's center lies in the cell. */
  centers: Tensor;
  /** Shape [batch, rows, columns, 4]: the offset to the center in cells (x, y), and log(size / ANCHOR_SIDE) (width, height). */
  boxes: Tensor;
  /** Shape [batch, rows, columns, classCount]: the class logits. */
  classes: Tensor;
}

/**
 * Local contrast normalization of the log intensity, with ink positive. The logarithm keeps a bright backdrop from
 * dominating the deviation at the edge of a fragment.
 */
export function normalizeContrast(plane: Plane): Plane {
  const darkness = mapPlane(plane, (value) => -Math.log(Math.max(value, 0) + 0.08));
  const localMean = applyGaussianBlur(darkness, ANCHOR_SIDE / 3).data;
  const centered = mapPlane(darkness, (value, index) => value - localMean[index]);
  const localDeviation = applyGaussianBlur(mapPlane(centered, Math.abs), ANCHOR_SIDE / 2).data;
  return mapPlane(centered, (value, index) => value / (1.5 * localDeviation[index] + 0.03));
}

/** CenterNet (Zhou et al. 2019) on a two-level feature pyramid. `images` is [batch, height, width, 1], in multiples of 8. */
export function runDetectionNetwork(scope: Scope, images: Tensor, classCount: number): DetectionMaps {
  const applyBlock = (name: string, x: Tensor, options: ConvolutionOptions): Tensor =>
    tf.relu(batchNorm(scope.child(name).child('norm'), conv2d(scope.child(name), x, { ...options, bias: false })));
  const applyHead = (name: string, x: Tensor, channels: number, bias: number = 0): Tensor =>
    conv2d(scope.child(name), x, {
      channels,
      size: 1,
      initializer: createNormalInitializer(0.02),
      biasInitializer: createConstantInitializer(bias),
    });

  const stem = applyBlock('conv1', images, { channels: 16, size: 5, stride: 2 });
  const fine = applyBlock('conv3', applyBlock('conv2', stem, { channels: 32, stride: 2 }), { channels: 48 });
  const reduced = applyBlock('conv4', fine, { channels: 80, stride: 2 });
  const coarse = tf.add(reduced, applyBlock('conv5', reduced, { channels: 80 }));
  const context = applyBlock('conv6', coarse, { channels: 48 });
  const upsampled = tf.image.resizeNearestNeighbor(context as Tensor4D, [fine.shape[1], fine.shape[2]]);
  const features = applyBlock('conv7', tf.add(fine, upsampled), { channels: 64 });
  return {
    centers: applyHead('centers', features, 1, INITIAL_CENTER_LOGIT),
    boxes: applyHead('boxes', features, 4),
    classes: applyHead(CLASS_HEAD, features, classCount),
  };
}
