// Outlier exposure on frozen features: a multinomial logistic regression separates letters from synthetic outliers.
import { argmax, softmax } from '@kalamos/core/array';
import { tf, type Tensor } from '@kalamos/core/engine';
import { dense, type Scope } from '@kalamos/core/nn';
import { isOutOfDomain, outOfDomainThresholdSchema, type OutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { z } from 'zod';
import type { Size } from '../../images/image.js';
import type { LetterNetworkOutputs } from '../models/network.js';

/** The classes of the detector, in the order of its logits. */
export const DETECTOR_CLASSES = ['a letter', 'noise', 'an unknown sign', 'a page of many letters'] as const;

/** The scope of the detector's weights, which are stored beside those of the network. */
export const DETECTOR_SCOPE = 'outOfDomain';

export interface OutOfDomainLimits {
  /** The limit of the outlier probability. */
  threshold: OutOfDomainThreshold;
  /** The limit of an image's longer side, in pixels. */
  maxSide: number;
}

export const outOfDomainLimitsSchema: z.ZodType<OutOfDomainLimits> = z.object({
  threshold: outOfDomainThresholdSchema,
  maxSide: z.int().positive(),
});

/** [batch, features] */
export function getDetectorFeatures({ hidden, lowLevelFeatures }: LetterNetworkOutputs): Tensor {
  return lowLevelFeatures ? tf.concat([hidden, lowLevelFeatures], 1) : hidden;
}

/** [batch, DETECTOR_CLASSES.length] */
export function computeDetectorLogits(scope: Scope, outputs: LetterNetworkOutputs): Tensor {
  return dense(scope.child(DETECTOR_SCOPE), getDetectorFeatures(outputs), { units: DETECTOR_CLASSES.length });
}

export function computeOutlierProbability(detectorLogits: ArrayLike<number>): number {
  return 1 - softmax(detectorLogits)[0];
}

/** Returns the reason for rejecting an image, or `undefined` if it is in domain. */
export function detectOutlier(
  { threshold, maxSide }: OutOfDomainLimits,
  { width, height }: Size,
  detectorLogits: Float32Array,
): string | undefined {
  if (Math.max(width, height) > maxSide) {
    return `The image has ${width} × ${height} pixels, and a crop of one letter has at most ${maxSide} on a side; cut a photograph with cutLetters.`;
  }
  const probability = computeOutlierProbability(detectorLogits);
  if (!isOutOfDomain(probability, threshold)) return undefined;
  const outlierClass = DETECTOR_CLASSES[1 + argmax(detectorLogits.subarray(1))];
  return `The image resembles ${outlierClass}: its outlier probability is ${probability.toFixed(2)}, and the limit is ${threshold.maxScore.toFixed(2)}.`;
}
