import { createEngine } from '@kalamos/core/engine';
import { fitDateCalibration, estimateDate, computeMedianYear, computeMidpointError } from '@kalamos/core/estimates';
import { assertOneOf, parseOptions } from '@kalamos/core/internal';
import { mean, pairedBootstrapInterval } from '@kalamos/core/statistics';
import { z } from 'zod';
import type { ImageSample } from '../datasets/sample.js';
import { createImageDater, type ImageDater, type ImageDaterName } from './dater.js';
import type { LevelDetails } from './format.js';
import { FCNN_MODELS } from './models/fcnn/model.js';
import { FCNN_OPTIONS, trainFcnn, type FcnnOptions } from './models/fcnn/train.js';
import { MIN_CALIBRATION_COUNT, type HeldOutPrediction } from './models/model.js';
import { STYLE_OPTIONS, trainStyleModel, type StyleOptions } from './models/style/train.js';
import { fitDomainDetector, joinTensors } from './out-of-domain.js';
import { getEnclosingRange, groupByPapyrus, toDatedSamples } from './samples.js';

export interface ImageDaterOptions extends StyleOptions, FcnnOptions {
  /**
   * `'style'` (default) is ridge regression on the features of a letter classifier. `'fcnn'` and `'fcnn-classifier'`
   * are the networks of Pavlopoulos et al. as described; with `-released`, as in their code.
   */
  model?: ImageDaterName;
}

export const STYLE_DATER_OPTIONS = z.strictObject({ ...STYLE_OPTIONS, model: z.literal('style').optional() });
export const FCNN_DATER_OPTIONS = z.strictObject({ ...FCNN_OPTIONS, model: z.enum(FCNN_MODELS) });
export const DATER_MODELS = ['style', ...FCNN_MODELS] as const;

/** Calibrates on held-out predictions, and compares their errors with those of always predicting `baselineYear`. */
function validatePredictions(predictions: readonly HeldOutPrediction[], baselineYear: number): LevelDetails {
  const distributions = predictions.map(({ distribution }) => distribution);
  const dates = predictions.map(({ date }) => date);
  const groups = predictions.map(({ group }) => group);
  const calibration =
    predictions.length >= MIN_CALIBRATION_COUNT ? fitDateCalibration(distributions, dates) : undefined;
  const errors = distributions.map((raw, index) =>
    computeMidpointError(estimateDate(raw, calibration).year, dates[index]),
  );
  const baselineErrors = dates.map((date) => computeMidpointError(baselineYear, date));
  const { value, from, to } = pairedBootstrapInterval(baselineErrors, errors, { groups });
  const gain = Number.isNaN(from) ? { value } : { value, from, to };
  return {
    calibration,
    quality: { count: errors.length, mae: mean(errors), medianGuessMae: mean(baselineErrors), gain },
  };
}

/** Trains a dater on dated lines or letter crops, and calibrates and validates it on held-out papyri. */
export async function trainImageDater(
  samples: readonly ImageSample[],
  options?: ImageDaterOptions,
): Promise<ImageDater> {
  const model = options?.model ?? 'style';
  assertOneOf('model', model, DATER_MODELS);
  const parsed = parseOptions('trainImageDater', model === 'style' ? STYLE_DATER_OPTIONS : FCNN_DATER_OPTIONS, options);
  const datedSamples = toDatedSamples(samples);
  const { signal, engine = await createEngine() } = parsed;
  const { settings, weights, heldOut, featuresByPapyrus } = await (model === 'style'
    ? trainStyleModel(datedSamples, { ...parsed, engine })
    : trainFcnn(datedSamples, model, { ...parsed, engine }));
  const input = settings.model === 'style' ? settings.input : 'lines';
  // With fewer papyri the gain cannot be established either, so the dater abstains from everything.
  const detector =
    featuresByPapyrus.length >= MIN_CALIBRATION_COUNT
      ? await fitDomainDetector(featuresByPapyrus, { input, engine, signal })
      : undefined;
  const dates = groupByPapyrus(datedSamples).map(({ date }) => date);
  const details = {
    settings,
    trainedOn: getEnclosingRange(dates),
    image: validatePredictions(heldOut.images, computeMedianYear(dates)),
    papyrus: validatePredictions(heldOut.papyri, computeMedianYear(dates)),
    outOfDomain: detector?.limits,
  };
  return createImageDater({ details, tensors: joinTensors(weights, detector?.gaussian) }, { engine });
}
