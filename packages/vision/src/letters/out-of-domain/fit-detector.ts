import type { JobOptions } from '@kalamos/core';
import { splitRows, stackRows, type DenseMatrix } from '@kalamos/core/array';
import type { Arrays, EngineOption } from '@kalamos/core/engine';
import { createScheduler, range, sampleEvenly } from '@kalamos/core/internal';
import { computeColumnMoments, dotFloat64, multiplyVector } from '@kalamos/core/linalg';
import { createPredictor, type Network } from '@kalamos/core/nn';
import { fitOutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { createRandom } from '@kalamos/core/random';
import { forEachImage } from '../../datasets/for-each-image.js';
import { toImage, toPlane, type Image, type ImageInput, type Plane } from '../../images/image.js';
import { getLongerSide, scaleImage } from '../../images/scale.js';
import { isBlank } from '../../images/tiles.js';
import { inferPlanes } from '../../inference/infer-images.js';
import { averageLogits } from '../models/network.js';
import { createNetworkInput, type LetterPreset } from '../models/presets.js';
import {
  computeOutlierProbability,
  DETECTOR_CLASSES,
  DETECTOR_SCOPE,
  getDetectorFeatures,
  type OutOfDomainLimits,
} from './detector.js';
import {
  binarizeCrop,
  degradeCrop,
  synthesizeNoise,
  synthesizePage,
  synthesizeScribble,
  SYNTHETIC_SIDE,
} from './synthetic-images.js';

/** Fewer crops do not describe a domain, and give a classifier without a detector. */
const MIN_CROP_COUNT = 24;
const MIN_OUTLIERS_PER_CLASS = 48;
const MIN_CALIBRATION_COUNT = 50;
const FALSE_REJECTION_RATE = 0.015;
/** Where letters and outliers separate well, the conformal limit is near 0, and would reject any change of style. */
const MIN_PROBABILITY_LIMIT = 0.25;
/** The limit of the longer side is this multiple of the largest crop's, and at least `MIN_SIDE_LIMIT` pixels. */
const SIDE_MARGIN = 1.25;
const MIN_SIDE_LIMIT = 600;
const L2_PENALTY = 3;
/** Keeps standardization from amplifying a feature that is nearly always zero. */
const DEVIATION_EPSILON = 1e-3;

export interface TrainedLetterNetwork {
  preset: LetterPreset;
  classCount: number;
  weights: Arrays;
}

export interface DetectorFitOptions extends Omit<JobOptions, 'onProgress'>, EngineOption {
  /** The number of crops sampled from each of `training` and `heldOut`. Default 800. */
  maxCropCount?: number;
}

/** Fits the logistic regression on standardized features, and folds the standardization into its weights. */
async function fitLinearProbe(featuresByClass: Float32Array[][]): Promise<{ weight: DenseMatrix; bias: DenseMatrix }> {
  const { fitLogisticRegression } = await import('@kalamos/core/classical');
  const { means, variances } = computeColumnMoments(stackRows(featuresByClass[0]));
  const scales = variances.map((variance) => 1 / (Math.sqrt(variance) + DEVIATION_EPSILON));
  const features = stackRows(featuresByClass.flat(), { dtype: 'float64' });
  for (const row of splitRows(features)) {
    for (let index = 0; index < row.length; index++) row[index] = (row[index] - means[index]) * scales[index];
  }
  const targets = featuresByClass.flatMap((rows, classIndex) => rows.map(() => classIndex));
  const { weights, intercepts } = fitLogisticRegression(features, targets, {
    classCount: DETECTOR_CLASSES.length,
    l2: L2_PENALTY,
    tolerance: 1e-4 * targets.length,
  });
  const rows = splitRows(weights).map((row) => row.map((value, index) => value * scales[index]));
  const biases = Float32Array.from(rows, (row, classIndex) => intercepts[classIndex] - dotFloat64(row, means));
  return { weight: stackRows(rows), bias: { shape: [rows.length], data: biases } };
}

/**
 * Fits the out-of-domain detector of a trained network. The threshold is calibrated on `heldOut` or, if those are too
 * few, on a quarter of `training` that the detector is not fitted to.
 */
export async function fitOutOfDomainDetector(
  { preset, classCount, weights }: TrainedLetterNetwork,
  { training, heldOut }: Record<'training' | 'heldOut', readonly ImageInput[]>,
  { maxCropCount = 800, seed = 0, signal, engine }: DetectorFitOptions,
): Promise<{ limits: OutOfDomainLimits; weights: Arrays } | undefined> {
  async function readCrops(inputs: readonly ImageInput[]): Promise<{ input: Plane; thumbnail: Plane; side: number }[]> {
    const crops: Awaited<ReturnType<typeof readCrops>> = [];
    const addCrop = (image: Image): void => {
      if (isBlank(image)) return;
      const thumbnail = toPlane(scaleImage(image, SYNTHETIC_SIDE));
      crops.push({ input: createNetworkInput(preset, image), thumbnail, side: getLongerSide(image) });
    };
    await forEachImage(sampleEvenly(inputs, maxCropCount), addCrop, { signal });
    return crops;
  }

  const trainingCrops = await readCrops(training);
  if (trainingCrops.length < MIN_CROP_COUNT) return undefined;
  const heldOutCrops = await readCrops(heldOut);
  const isWithheld = (index: number): boolean => heldOutCrops.length < MIN_CALIBRATION_COUNT && index % 4 === 3;
  const crops = trainingCrops.filter((_, index) => !isWithheld(index));
  const calibrationCrops = [...heldOutCrops, ...trainingCrops.filter((_, index) => isWithheld(index))];

  const random = createRandom(seed, 'out-of-domain');
  const scheduler = createScheduler({ signal });
  async function synthesizeInputs(count: number, synthesize: (index: number) => Plane): Promise<Plane[]> {
    const inputs: Plane[] = [];
    for (let index = 0; index < count; index++) {
      if (scheduler.shouldYield()) await scheduler.yield();
      inputs.push(createNetworkInput(preset, toImage(synthesize(index))));
    }
    return inputs;
  }
  const thumbnails = crops.map(({ thumbnail }) => thumbnail);
  const variants = await synthesizeInputs(crops.length, (index) =>
    index % 2 === 0 ? binarizeCrop(thumbnails[index]) : degradeCrop(thumbnails[index], random),
  );
  const inputsByClass = [[...crops.map(({ input }) => input), ...variants]];
  const outlierCount = Math.max(MIN_OUTLIERS_PER_CLASS, Math.round(crops.length / 2));
  for (const synthesize of [synthesizeNoise, synthesizeScribble, synthesizePage]) {
    inputsByClass.push(await synthesizeInputs(outlierCount, () => synthesize(random, thumbnails)));
  }
  const calibrationInputs = calibrationCrops.map(({ input }) => input);

  const network: Network = (scope, { images }) => ({
    features: getDetectorFeatures(averageLogits(preset.members)(scope, images, classCount)),
  });
  using predictor = await createPredictor(weights, { engine });
  const { features } = await inferPlanes({ predictor, network }, [...inputsByClass.flat(), ...calibrationInputs]);
  const { weight, bias } = await fitLinearProbe(inputsByClass.map(({ length }) => features.splice(0, length)));

  const scores = features.map((row) => {
    const products = multiplyVector(weight, Float64Array.from(row));
    return computeOutlierProbability(range(products.length).map((index) => products[index] + bias.data[index]));
  });
  const threshold = fitOutOfDomainThreshold(scores, FALSE_REJECTION_RATE);
  const largestSide = Math.max(...[...crops, ...calibrationCrops].map(({ side }) => side));
  return {
    limits: {
      threshold: { ...threshold, maxScore: Math.max(MIN_PROBABILITY_LIMIT, threshold.maxScore) },
      maxSide: Math.max(MIN_SIDE_LIMIT, Math.ceil(SIDE_MARGIN * largestSide)),
    },
    weights: { [`${DETECTOR_SCOPE}/weight`]: weight, [`${DETECTOR_SCOPE}/bias`]: bias },
  };
}
