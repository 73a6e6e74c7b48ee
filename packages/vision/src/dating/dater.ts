import { KalamosError, type DateRange } from '@kalamos/core';
import { stackRows, type NumericArray } from '@kalamos/core/array';
import { checkArrays, type Arrays, type EngineOption } from '@kalamos/core/engine';
import { delegateDispose, parseOptions, type DisposableResource } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import {
  createSerializable,
  readModelFile,
  splitLoadArguments,
  type ModelFile,
  type ModelSource,
  type Serializable,
} from '@kalamos/core/model-file';
import { createPredictor, type Network } from '@kalamos/core/nn';
import { z } from 'zod';
import type { ImageInput } from '../images/image.js';
import { readImage } from '../images/read-image.js';
import { isBlank } from '../images/tiles.js';
import { exportImageNetwork } from '../inference/export-onnx.js';
import { inferImages } from '../inference/infer-images.js';
import { PREDICT_OPTIONS } from '../letters/classifier.js';
import { detectWhiteNoise } from '../letters/out-of-domain/white-noise.js';
import type { PredictOptions } from '../letters/predict.js';
import { createEstimate, type EncodedImage, type ImageDateEstimate, type ImageDatePredictor } from './estimate.js';
import { computeSaliency, type ExplainOptions, type SaliencyMap } from './explain/saliency.js';
import { IMAGE_DATER_FORMAT, type DatingQuality, type ImageDaterDetails } from './format.js';
import { hashImage } from './image-hash.js';
import { createFcnnModel } from './models/fcnn/model.js';
import type { DaterInput } from './models/model.js';
import { createStyleModel } from './models/style/model.js';
import { computeFeatureMoments, sampleTileFeatures, splitTensors, type DaterDomainLimits } from './out-of-domain.js';

export type ImageDaterName = ImageDaterDetails['settings']['model'];

export interface ImageDater extends ImageDatePredictor, Serializable, DisposableResource {
  readonly model: ImageDaterName;
  readonly input: DaterInput;
  readonly trainedOn: DateRange;
  readonly validation: { image: DatingQuality; papyrus: DatingQuality };
  /** The limits of the out-of-domain detector, if the dater has one. */
  readonly outOfDomain?: DaterDomainLimits;
  /** Maps tiles, as `images`, to one row of `output` for each. */
  readonly network: Network;
  /** The weights of `network`, by name. */
  readonly weights: Arrays;
  /** Pools the lines or letters of one papyrus into one estimate. */
  predictDocument(images: readonly ImageInput[], options?: PredictOptions): Promise<ImageDateEstimate>;
  /** Computes the influence of each pixel on the date. */
  explain(image: ImageInput, options?: ExplainOptions): Promise<SaliencyMap>;
  /** Returns the input of `network` for one image, [tiles, height, width, 1]. */
  preprocess(image: ImageInput): Promise<NumericArray>;
  /** Writes `network` as an ONNX model. */
  exportOnnx(path: string): Promise<void>;
}

const LOAD_OPTIONS = z.strictObject(ENGINE_OPTION);

export async function createImageDater(
  file: ModelFile<ImageDaterDetails>,
  { engine }: EngineOption,
): Promise<ImageDater> {
  const { details } = file;
  const { settings, trainedOn, outOfDomain } = details;
  const model = settings.model === 'style' ? createStyleModel(settings) : createFcnnModel(settings, trainedOn);
  const { weights, gaussian } = splitTensors(checkArrays(file.tensors));
  const predictor = await createPredictor(weights, { engine });
  const network: Network = (scope, { images }) => ({ output: model.forward(scope, images).output });
  const networkWithFeatures: Network = (scope, { images }) => model.forward(scope, images);

  /** Calls `collect` with the encoding of each image, or with none if it is blank. */
  function encodeImages<Result>(
    images: readonly ImageInput[],
    job: PredictOptions,
    collect: (encoded: EncodedImage[]) => Result,
  ): Promise<Result[]> {
    return inferImages({ predictor, network: networkWithFeatures }, images, {
      ...job,
      prepare: (image, name) => ({
        planes: isBlank(image) ? [] : model.createTiles(image, name).map(({ plane }) => plane),
        hash: hashImage(image),
        noiseReason: detectWhiteNoise(image),
      }),
      collect({ planes, hash, noiseReason }, { output, lowLevelFeatures }) {
        if (planes.length === 0) return collect([]);
        const moments = gaussian && computeFeatureMoments(gaussian, sampleTileFeatures(lowLevelFeatures));
        return collect([{ hash, noiseReason, rows: output, moments }]);
      },
    });
  }

  return {
    model: settings.model,
    input: model.input,
    trainedOn,
    validation: { image: details.image.quality, papyrus: details.papyrus.quality },
    outOfDomain,
    network,
    weights,
    async predict(images, options) {
      const job = parseOptions('predict', PREDICT_OPTIONS, options);
      return encodeImages(images, job, (encoded) => createEstimate(details, model, encoded));
    },
    async predictDocument(images, options) {
      const job = parseOptions('predictDocument', PREDICT_OPTIONS, options);
      return createEstimate(details, model, (await encodeImages(images, job, (encoded) => encoded)).flat());
    },
    explain: async (image, options) => computeSaliency(model, { predictor, network }, await readImage(image), options),
    async preprocess(image) {
      const rows = model.createTiles(await readImage(image), 'image').map(({ plane }) => plane.data);
      return stackRows(rows, { rowShape: [model.inputSize.height, model.inputSize.width, 1] });
    },
    exportOnnx: (path) => exportImageNetwork(path, network, weights, model.inputSize),
    ...createSerializable(IMAGE_DATER_FORMAT, () => file),
    ...delegateDispose(predictor),
  };
}

/** Loads a saved dater from its path or its bytes. None is bundled, as a dater knows one period and one kind of hand. */
export async function loadImageDater(source: ModelSource, options?: EngineOption): Promise<ImageDater> {
  const loadArguments = splitLoadArguments(source, options);
  if (loadArguments.source === undefined) {
    throw new KalamosError(
      'INVALID_OPTION',
      'loadImageDater: no image dater is bundled. Pass the path or the bytes of one from trainImageDater.',
    );
  }
  const { engine } = parseOptions('loadImageDater', LOAD_OPTIONS, options);
  return createImageDater(await readModelFile(source, IMAGE_DATER_FORMAT), { engine });
}
