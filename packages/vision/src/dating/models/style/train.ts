import { KalamosError, type DateRange, type JobOptions } from '@kalamos/core';
import { splitRows, stackRows } from '@kalamos/core/array';
import { getAxisMidpoint } from '@kalamos/core/dates';
import type { Arrays, EngineOption } from '@kalamos/core/engine';
import { assertWithinLimit, JOB_OPTIONS, sampleEvenly, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import type { ModelSource } from '@kalamos/core/model-file';
import { dot, median } from '@kalamos/core/statistics';
import { z } from 'zod';
import { forEachImage } from '../../../datasets/for-each-image.js';
import type { LetterClassifier } from '../../../letters/classifier.js';
import { getBundledModelPath, loadLetterClassifier } from '../../../letters/load.js';
import { selectCompactMember } from '../../../letters/models/compact.js';
import { groupByPapyrus, type DatedSample } from '../../samples.js';
import { getAspectRatio, MIN_LINE_ASPECT_RATIO } from '../line-shape.js';
import { MIN_CALIBRATION_COUNT, type DaterInput, type HeldOutPrediction, type TrainedModel } from '../model.js';
import { encodePapyri, type TileEncoder } from './encode-papyri.js';
import { computePosterior, fitLikelihood, fitPriors, type LabeledScore } from './likelihood.js';
import { REGRESSION_SCOPE, type StyleSettings } from './model.js';
import { fitRidge, type LinearWeights } from './ridge.js';
import { getEvidence, type ClassStatistics } from './statistics.js';

export interface StyleOptions extends JobOptions, EngineOption {
  /** The feature extractor: a `'compact'` or `'ensemble'` letter classifier, its path or its bytes. Default: bundled. */
  letterModel?: LetterClassifier | ModelSource;
}

const isClassifier = (value: unknown): value is LetterClassifier => value instanceof Object && 'weights' in value;

export const STYLE_OPTIONS = {
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  letterModel: z
    .custom<LetterClassifier | ModelSource>(
      (value) =>
        isClassifier(value) || typeof value === 'string' || value instanceof Uint8Array || value instanceof ArrayBuffer,
      'expected a letter classifier, its path or its bytes',
    )
    .optional(),
} satisfies OptionsShape<StyleOptions>;

/** Kernel ridge regression takes cubic time in the papyri. */
const MAX_PAPYRI = 2000;
const SHAPE_SAMPLE_COUNT = 15;

function assertPapyrusCount(papyri: readonly { date: DateRange }[]): void {
  assertWithinLimit('papyri', papyri.length, MAX_PAPYRI, 'Train on a subset.');
  const dateCount = new Set(papyri.map(({ date }) => getAxisMidpoint(date))).size;
  if (papyri.length >= MIN_CALIBRATION_COUNT && dateCount >= 2) return;
  throw new KalamosError(
    'INVALID_INPUT',
    `samples has distinct, non-blank images of ${papyri.length} papyri; expected at least ${MIN_CALIBRATION_COUNT}, ` +
      'with at least 2 dates. Set `group` to the papyrus: without it, images of one date count as one papyrus.',
  );
}

async function detectInput(samples: readonly DatedSample[]): Promise<DaterInput> {
  const aspectRatios: number[] = [];
  const images = sampleEvenly(samples, SHAPE_SAMPLE_COUNT).map(({ image }) => image);
  // `encodePapyri` reports a corrupt image, together with all the others.
  await forEachImage(images, (image) => void aspectRatios.push(getAspectRatio(image))).catch(() => undefined);
  return median(aspectRatios) < MIN_LINE_ASPECT_RATIO ? 'letters' : 'lines';
}

function getEncoder({ model, hasCustomNetwork, labels, weights }: LetterClassifier): TileEncoder {
  if (hasCustomNetwork || (model !== 'compact' && model !== 'ensemble')) {
    const kind = hasCustomNetwork ? 'a custom network' : `the model '${model}'`;
    throw new KalamosError('INVALID_OPTION', `letterModel has ${kind}; expected 'compact' or 'ensemble'.`);
  }
  return { classCount: labels.length, weights: model === 'ensemble' ? selectCompactMember(weights) : weights };
}

async function loadEncoder({
  letterModel = getBundledModelPath('compact'),
  engine,
}: StyleOptions): Promise<TileEncoder> {
  if (isClassifier(letterModel)) return getEncoder(letterModel);
  using classifier = await loadLetterClassifier(letterModel, { engine });
  return getEncoder(classifier);
}

function toDenseLayer(weights: LinearWeights): Arrays {
  const rows = splitRows(weights);
  return {
    [`${REGRESSION_SCOPE}/weight`]: stackRows(rows.map((row) => row.subarray(0, -1))),
    [`${REGRESSION_SCOPE}/bias`]: { shape: [rows.length], data: Float32Array.from(rows, (row) => row.at(-1)!) },
  };
}

/** Fits ridge regression on the features of a frozen letter network. Held-out predictions are leave-one-papyrus-out. */
export async function trainStyleModel(
  samples: readonly DatedSample[],
  options: StyleOptions,
): Promise<TrainedModel<StyleSettings>> {
  const { engine, signal, onProgress } = options;
  assertPapyrusCount(groupByPapyrus(samples));
  const encoder = await loadEncoder(options);
  const input = await detectInput(samples);
  const { papyri, deviations } = await encodePapyri(samples, encoder, { input, engine, signal, onProgress });
  assertPapyrusCount(papyri);
  const { weights, leaveOneOutWeights } = await fitRidge(papyri, { deviations, input, engine, signal });

  type HeldOutScore = LabeledScore & { papyrus: number };
  const scoreHeldOut = (statistics: ClassStatistics, papyrus: number): HeldOutScore => {
    const evidence = getEvidence(statistics);
    const score = dot(leaveOneOutWeights[papyrus].data, statistics.data) / evidence;
    return { papyrus, year: getAxisMidpoint(papyri[papyrus].date), evidence, score };
  };
  const papyrusScores = papyri.map(({ statistics }, papyrus) => scoreHeldOut(statistics, papyrus));
  const imageScores = papyri.flatMap(({ imageStatistics }, papyrus) =>
    imageStatistics.map((statistics) => scoreHeldOut(statistics, papyrus)),
  );
  const likelihood = fitLikelihood(papyrusScores, imageScores);
  const { prior, leaveOneOut: leaveOneOutPriors } = fitPriors(papyri.map(({ date }) => date));
  const predictHeldOut = ({ papyrus, ...score }: HeldOutScore): HeldOutPrediction => ({
    date: papyri[papyrus].date,
    group: papyri[papyrus].group,
    distribution: computePosterior(leaveOneOutPriors[papyrus], likelihood, score),
  });
  return {
    settings: { model: 'style', input, classCount: encoder.classCount, likelihood, prior },
    weights: { ...encoder.weights, ...toDenseLayer(weights) },
    heldOut: { images: imageScores.map(predictHeldOut), papyri: papyrusScores.map(predictHeldOut) },
    featuresByPapyrus: papyri.map(({ features }) => features),
  };
}
