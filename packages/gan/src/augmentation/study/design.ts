import { KalamosError, type EngineOption, type JobOptions } from '@kalamos/core';
import { crossValidationFolds, pick } from '@kalamos/core/evaluation';
import { createSha256, JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { createRandom } from '@kalamos/core/random';
import type { ImageSample, LetterClassifier, LetterTrainingOptions } from '@kalamos/vision';
import { findRareLabels, filterRealSamples } from '@kalamos/vision/internal';
import { z } from 'zod';
import { assertSamples, readLabeledImages, type LabeledImage } from '../../datasets/labeled-images.js';
import { countLabels, resolveLabels } from '../../datasets/labels.js';
import type { Sampler } from '../../generator/sampler.js';
import { GENERATOR_SETTINGS, type GeneratorSettings } from '../../training/settings.js';
import { computeQuotas, TARGET_SCHEMA, type BalanceTarget } from '../balancing/quotas.js';

/** What is added to the training split: nothing, repeats of its crops, distorted repeats, or generated samples. */
const ARMS = ['baseline', 'oversampling', 'classical', 'synthetic'] as const;
export type Arm = (typeof ARMS)[number];

/** Creates a fold's generator from its training split and a classifier that was trained on that split only. */
type GeneratorFactory = (training: readonly ImageSample[], classifier: LetterClassifier) => Promise<Sampler>;

export interface StudyOptions extends JobOptions, EngineOption {
  /** The classes to augment. Default: those with fewer than half as many crops as the median class. */
  labels?: readonly string[];
  /** Default `'median'`. `'doubling'` is the protocol of Swindall et al. */
  target?: BalanceTarget;
  /** Randomly undersamples each of `labels` to this many training crops. Default: no undersampling. */
  starve?: number;
  /** Default 3. No group is split. */
  folds?: number;
  /** The classifiers trained for each arm and fold, with different seeds. Default 3. */
  runs?: number;
  /** Default: all four. The baseline is always run. */
  arms?: readonly Arm[];
  /** The longer side, in pixels, of the scaled crops and of the generator's samples. Default 32. */
  size?: GeneratorSettings['size'];
  /** The same in every arm. The default model is `'compact'`. */
  classifier?: Pick<LetterTrainingOptions, 'model' | 'epochs' | 'batchSize' | 'augment'>;
  /** Settings of `trainGenerator`, or a function that creates any other kind of generator. */
  generator?: Omit<GeneratorSettings, 'size' | 'color'> | GeneratorFactory;
  /** The directory for checkpoints, predictions and generators. A later call resumes from those with its settings. */
  folder?: string;
}

/** The settings of a study, with defaults applied. Folds can be pooled only if their designs are equal. */
export interface StudyDesign {
  labels: string[];
  target: BalanceTarget;
  starve?: number;
  folds: number;
  runs: number;
  arms: Arm[];
  size: NonNullable<GeneratorSettings['size']>;
  classifier: NonNullable<StudyOptions['classifier']>;
  generator: GeneratorSettings | 'custom';
  seed: number;
  /** A digest of the crops, their labels and their groups. */
  data: string;
}

export interface PreparedStudy {
  design: StudyDesign;
  crops: LabeledImage[];
  options: StudyOptions;
}

export interface FoldSplit {
  training: LabeledImage[];
  test: LabeledImage[];
  /** The number of images that every arm but the baseline adds to each studied class. */
  quotas: Map<string, number>;
}

export const STUDY_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  labels: z.array(z.string()).optional(),
  target: TARGET_SCHEMA,
  starve: z.int().positive().optional(),
  folds: z.int().min(2).default(3),
  runs: z.int().positive().default(3),
  arms: z.array(z.enum(ARMS)).default([...ARMS]),
  size: GENERATOR_SETTINGS.shape.size,
  // trainLetterClassifier validates the values.
  classifier: z
    .strictObject({
      model: z.custom<LetterTrainingOptions['model']>().default('compact'),
      epochs: z.int().positive().optional(),
      batchSize: z.int().positive().optional(),
      augment: z.boolean().optional(),
    })
    .prefault({}),
  // Kept as given, because the names of cached files depend on its JSON; `prepareStudy` validates it.
  generator: z.custom<NonNullable<StudyOptions['generator']>>().default({}),
  folder: z.string().optional(),
} satisfies OptionsShape<StudyOptions>);

export function computeDigest(settings: unknown, crops: readonly LabeledImage[] = []): string {
  const hash = createSha256().update(JSON.stringify(settings));
  for (const { image, label, group } of crops) hash.update(JSON.stringify([label, group])).update(image.data);
  return hash.digest('hex').slice(0, 12);
}

/** Scales the real crops to the size of the samples, so that resolution does not reveal the label to a classifier. */
export async function prepareStudy(
  samples: readonly ImageSample[],
  options: z.output<typeof STUDY_OPTIONS>,
): Promise<PreparedStudy> {
  const { target, starve, folds, runs, size, classifier, seed = 0, signal, onProgress } = options;
  const generator = typeof options.generator === 'function' ? 'custom' : options.generator;
  if (typeof options.generator !== 'function') {
    parseOptions('generator', GENERATOR_SETTINGS.omit({ size: true, color: true }), generator);
  }
  assertSamples('samples', samples);
  const real = filterRealSamples(samples);
  const classCounts = countLabels(real);
  const resolved = resolveLabels(
    options.labels ?? findRareLabels(classCounts),
    [...classCounts.keys()],
    'set of real crops',
  );
  const labels = [...new Set(resolved)].sort();
  if (labels.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      'No class has fewer than half the crops of the median class. Name some in labels.',
    );
  }
  const arms = ARMS.filter((arm) => arm === 'baseline' || options.arms.includes(arm));
  const crops = await readLabeledImages(real, size, { signal, onProgress });
  const data = computeDigest('data', crops);
  return {
    crops,
    options,
    design: { labels, target, starve, folds, runs, arms, size, classifier, generator, seed, data },
  };
}

/** Splits the crops by group, and undersamples the studied classes of the training split to `starve` crops. */
export function splitFold({ crops, design }: PreparedStudy, fold: number): FoldSplit {
  const { labels, target, starve = Infinity, folds, seed } = design;
  const groups = crops.map(({ group }) => group);
  const { train, test } = crossValidationFolds(groups, { folds, seed })[fold];
  const droppedIndices = new Set<number>();
  for (const label of labels) {
    const indices = train.filter((index) => crops[index].label === label);
    if (indices.length === 0) {
      const message = `Fold ${fold} has no ${label} to train on; a studied class needs crops from several groups.`;
      throw new KalamosError('INVALID_INPUT', message);
    }
    const order = createRandom(seed, 'starve', fold, label).permutation(indices.length);
    for (const index of pick(indices, order.slice(starve))) droppedIndices.add(index);
  }
  const training = train.flatMap((index) => (droppedIndices.has(index) ? [] : crops[index]));
  const quotas = computeQuotas(training, { labels, target });
  if (quotas.size === 0) {
    const message = `In fold ${fold}, target adds nothing to ${labels.join(', ')}. Raise it, or set starve.`;
    throw new KalamosError('INVALID_INPUT', message);
  }
  return { training, test: pick(crops, test), quotas };
}
