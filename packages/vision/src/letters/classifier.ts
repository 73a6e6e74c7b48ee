import { stackRows, type NumericArray } from '@kalamos/core/array';
import { checkArrays, type Arrays, type EngineOption } from '@kalamos/core/engine';
import { delegateDispose, JOB_OPTIONS, parseOptions, type DisposableResource } from '@kalamos/core/internal';
import { createSerializable, type ModelFile, type Serializable } from '@kalamos/core/model-file';
import { createPredictor, type Network } from '@kalamos/core/nn';
import { z } from 'zod';
import { forEachImage } from '../datasets/for-each-image.js';
import type { ImageInput, Plane } from '../images/image.js';
import { exportImageNetwork } from '../inference/export-onnx.js';
import { inferImages } from '../inference/infer-images.js';
import { LETTER_CLASSIFIER_FORMAT, type LetterClassifierDetails, type LetterValidation } from './format.js';
import { averageLogits, type LetterNetwork } from './models/network.js';
import { createNetworkInput, getLetterPreset, type LetterModelName } from './models/presets.js';
import { DETECTOR_SCOPE, type OutOfDomainLimits } from './out-of-domain/detector.js';
import { createLetterPredictor, type LetterPrediction, type PredictOptions } from './predict.js';

export interface LetterClassifier extends Serializable, DisposableResource {
  readonly model: LetterModelName;
  /** Whether `network` was supplied by the user. */
  readonly hasCustomNetwork: boolean;
  /** The classes, sorted, in the order of the logits. */
  readonly labels: readonly string[];
  /** The scores on held-out crops, if there were any. */
  readonly validation?: LetterValidation;
  /** The limits of the out-of-domain detector, if the classifier has one. */
  readonly outOfDomain?: OutOfDomainLimits;
  /** The whole network, with the members of an ensemble combined. */
  readonly network: LetterNetwork;
  /** The weights of `network`, by name. */
  readonly weights: Arrays;
  /** Classifies crops of one letter each. */
  predict(images: readonly ImageInput[], options?: PredictOptions): Promise<LetterPrediction[]>;
  /** Returns the last hidden layer for each image, whether or not it is in domain. */
  embed(images: readonly ImageInput[], options?: PredictOptions): Promise<Float32Array[]>;
  /** Returns the input of `network` for the images, [count, side, side, 1]. */
  preprocess(images: readonly ImageInput[], options?: PredictOptions): Promise<NumericArray>;
  /** Writes `network` as an ONNX model from `images` to the logits, named `output`. */
  exportOnnx(path: string): Promise<void>;
}

export const PREDICT_OPTIONS = z.strictObject(JOB_OPTIONS).omit({ seed: true });

export async function createLetterClassifier(
  file: ModelFile<LetterClassifierDetails>,
  { network: customNetwork, engine }: EngineOption & { network?: LetterNetwork },
): Promise<LetterClassifier> {
  const { model, hasCustomNetwork, labels, validation, outOfDomain } = file.details;
  const preset = getLetterPreset(model, customNetwork);
  const network = averageLogits(preset.members);
  const logitsNetwork: Network = (scope, { images }) => ({ output: network(scope, images, labels.length).logits });
  const embeddingNetwork: Network = (scope, { images }) => ({ hidden: network(scope, images, labels.length).hidden });
  const tensors = Object.entries(checkArrays(file.tensors));
  const weights = Object.fromEntries(tensors.filter(([name]) => !name.startsWith(`${DETECTOR_SCOPE}/`)));
  const predictor = await createPredictor(file.tensors, { engine });
  const predictLetters = createLetterPredictor(predictor, preset, file.details);

  return {
    model,
    hasCustomNetwork,
    labels,
    validation,
    outOfDomain,
    network,
    weights,
    predict: async (images, options) => predictLetters(images, parseOptions('predict', PREDICT_OPTIONS, options)),
    embed: async (images, options) =>
      inferImages({ predictor, network: embeddingNetwork }, images, {
        ...parseOptions('embed', PREDICT_OPTIONS, options),
        prepare: (image) => ({ planes: [createNetworkInput(preset, image)] }),
        collect: (_, { hidden }) => hidden[0].slice(),
      }),
    async preprocess(images, options) {
      const job = parseOptions('preprocess', PREDICT_OPTIONS, options);
      const planes: Plane[] = [];
      await forEachImage(images, (image) => void planes.push(createNetworkInput(preset, image)), job);
      const { width, height } = preset.inputSize;
      return stackRows(
        planes.map(({ data }) => data),
        { rowShape: [height, width, 1] },
      );
    },
    exportOnnx: (path) => exportImageNetwork(path, logitsNetwork, weights, preset.inputSize),
    ...createSerializable(LETTER_CLASSIFIER_FORMAT, () => file),
    ...delegateDispose(predictor),
  };
}
