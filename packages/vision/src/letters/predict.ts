import type { JobOptions } from '@kalamos/core';
import { argmax, softmax } from '@kalamos/core/array';
import type { Network, Predictor } from '@kalamos/core/nn';
import { computeMeanVector } from '@kalamos/core/statistics';
import { sizeOf, type ImageInput } from '../images/image.js';
import { isBlank } from '../images/tiles.js';
import { inferImages } from '../inference/infer-images.js';
import type { LetterClassifierDetails } from './format.js';
import { averageLogits } from './models/network.js';
import { createNetworkInput, type LetterPreset } from './models/presets.js';
import { computeDetectorLogits, detectOutlier } from './out-of-domain/detector.js';
import { detectWhiteNoise } from './out-of-domain/white-noise.js';

/** Discriminated by `status`. */
export type LetterPrediction = { probabilities: Record<string, number> } & (
  | { status: 'classified'; label: string; reason?: undefined }
  | {
      /** `'unfamiliar'`: the image is unlike the training crops. `'no-evidence'`: it is blank. */
      status: 'unfamiliar' | 'no-evidence';
      label: null;
      /** One sentence that says why there is no label. */
      reason: string;
    }
);

export type PredictOptions = Omit<JobOptions, 'seed'>;

export type PredictLetters = (images: readonly ImageInput[], options: PredictOptions) => Promise<LetterPrediction[]>;

/** The result of the unaugmented view. A blank image has no logits. */
interface FirstPass {
  logits?: ArrayLike<number>;
  rejectionReason?: string;
}

function createPrediction(labels: readonly string[], { logits, rejectionReason }: FirstPass): LetterPrediction {
  const values = softmax(logits ?? labels.map(() => 0));
  const probabilities = Object.fromEntries(labels.map((label, index) => [label, values[index]]));
  if (!logits) return { status: 'no-evidence', label: null, reason: 'The image is blank.', probabilities };
  if (rejectionReason) return { status: 'unfamiliar', label: null, reason: rejectionReason, probabilities };
  return { status: 'classified', label: labels[argmax(values)], probabilities };
}

/** Classifies in two passes: one view of every image, then test-time augmentation of the uncertain ones. */
export function createLetterPredictor(
  predictor: Predictor,
  preset: LetterPreset,
  { labels, earlyExitProbability, outOfDomain }: LetterClassifierDetails,
): PredictLetters {
  const network: Network = (scope, { images }) => {
    const outputs = averageLogits(preset.members)(scope, images, labels.length);
    return { logits: outputs.logits, ...(outOfDomain && { detectorLogits: computeDetectorLogits(scope, outputs) }) };
  };
  const isUncertain = ({ logits }: FirstPass): boolean =>
    logits !== undefined && softmax(logits)[argmax(logits)] <= earlyExitProbability;

  return async (images, { signal, onProgress }) => {
    const results = await inferImages({ predictor, network }, images, {
      signal,
      onProgress,
      prepare: (image) => ({
        planes: isBlank(image) ? [] : [createNetworkInput(preset, image)],
        size: sizeOf(image),
        noiseReason: detectWhiteNoise(image),
      }),
      collect({ planes, size, noiseReason }, { logits, detectorLogits }): FirstPass {
        if (planes.length === 0) return {};
        const rejectionReason = noiseReason ?? (outOfDomain && detectOutlier(outOfDomain, size, detectorLogits[0]));
        return { logits: logits[0], rejectionReason };
      },
    });

    // These images are decoded a second time, which keeps memory independent of their number.
    const uncertainIndices = [...results.keys()].filter((index) => isUncertain(results[index]));
    const uncertainImages = preset.testTimeZooms.length > 0 ? uncertainIndices.map((index) => images[index]) : [];
    await inferImages({ predictor, network }, uncertainImages, {
      signal,
      prepare(image) {
        const plane = preset.preprocess(image);
        return { planes: preset.testTimeZooms.map((zoom) => preset.createView(plane, zoom)) };
      },
      collect(_, { logits }, position) {
        const result = results[uncertainIndices[position]];
        result.logits = computeMeanVector([result.logits!, ...logits]);
      },
    });
    return results.map((result) => createPrediction(labels, result));
  };
}
