import { computeMedianYear } from '@kalamos/core/estimates';
import { pick } from '@kalamos/core/evaluation';
import { assertOneOf, JOB_OPTIONS, parseOptions } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { z } from 'zod';
import type { ImageDaterName } from '../dater.js';
import { groupByPapyrus, toDatedSamples, type DatedSample } from '../samples.js';
import {
  DATER_MODELS,
  FCNN_DATER_OPTIONS,
  STYLE_DATER_OPTIONS,
  trainImageDater,
  type ImageDaterOptions,
} from '../train.js';
import {
  predictWithBaseline,
  TREE_BASELINE_OPTIONS,
  TREE_BASELINES,
  type BaselineName,
  type BaselineOptions,
} from './baselines.js';
import { toPrediction, type DatingPrediction, type DatingPredictions, type HeldOutDates } from './cases.js';
import type { DatingSplit } from './splits.js';

export interface HeldOutOptions extends Omit<ImageDaterOptions, 'model' | 'validation'>, BaselineOptions {
  /** A dater, `'style'` by default, or one of the paper's baselines. */
  model?: ImageDaterName | BaselineName;
}

const BASELINES: readonly string[] = ['majority', ...TREE_BASELINES];

function isBaseline(model: string): model is BaselineName {
  return BASELINES.includes(model);
}

function getOptionsSchema(model: ImageDaterName | BaselineName): z.ZodType<HeldOutOptions> {
  if (model === 'style') return STYLE_DATER_OPTIONS;
  if (model === 'majority') return z.strictObject({ ...JOB_OPTIONS, ...ENGINE_OPTION, model: z.literal(model) });
  if (isBaseline(model)) return z.strictObject({ ...TREE_BASELINE_OPTIONS, model: z.literal(model) });
  return FCNN_DATER_OPTIONS.omit({ validation: true });
}

async function predictWithDater(
  { train, validation, test }: Record<keyof DatingSplit, DatedSample[]>,
  options: ImageDaterOptions,
): Promise<DatingPredictions> {
  using dater = await (options.model === 'style' || validation.length === 0
    ? trainImageDater([...train, ...validation], options)
    : trainImageDater(train, { ...options, validation }));
  const { signal, onProgress } = options;
  const images = test.map(({ image }) => image);
  const estimates = await dater.predict(images, { signal, onProgress });
  const papyri: DatingPrediction[] = [];
  for (const { indices } of groupByPapyrus(test)) {
    papyri.push(toPrediction(await dater.predictDocument(pick(images, indices), { signal }), dater.model));
  }
  return { images: estimates.map((estimate) => toPrediction(estimate, dater.model)), papyri };
}

/** Trains a model on a split, and dates its test set by image and by papyrus. */
export async function dateHeldOut(split: DatingSplit, options?: HeldOutOptions): Promise<HeldOutDates> {
  const model = options?.model ?? 'style';
  assertOneOf('model', model, [...DATER_MODELS, ...BASELINES]);
  const modelOptions = parseOptions('dateHeldOut', getOptionsSchema(model), options);
  const train = toDatedSamples(split?.train, 'split.train');
  const validation = split.validation?.length ? toDatedSamples(split.validation, 'split.validation') : [];
  const test = toDatedSamples(split.test, 'split.test');
  const guess = computeMedianYear(groupByPapyrus([...train, ...validation]).map(({ date }) => date));
  const { images, papyri } = await (isBaseline(model)
    ? predictWithBaseline({ train: [...train, ...validation], test }, model, modelOptions)
    : predictWithDater({ train, validation, test }, { ...modelOptions, model }));
  return {
    images: test.map(({ date, group }, index) => ({ date, group, guess, ...images[index] })),
    papyri: groupByPapyrus(test).map(({ date, group }, index) => ({ date, group, guess, ...papyri[index] })),
  };
}
