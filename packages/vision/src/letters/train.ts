import { KalamosError } from '@kalamos/core';
import { createEngine, tf, type Arrays } from '@kalamos/core/engine';
import {
  countValues,
  createFunctionSchema,
  cycle,
  groupIndices,
  parseOptions,
  type OptionsShape,
} from '@kalamos/core/internal';
import { crossEntropyLoss } from '@kalamos/core/nn';
import { median } from '@kalamos/core/statistics';
import { fit, type TrainingTask } from '@kalamos/core/training';
import { z } from 'zod';
import { loadImageDataset } from '../datasets/image-dataset.js';
import { requireLabels, findRareLabels } from '../datasets/labels.js';
import { filterRealSamples, type ImageSample } from '../datasets/sample.js';
import { toImage, type ImageInput } from '../images/image.js';
import { createLetterClassifier, type LetterClassifier } from './classifier.js';
import { matchLabels, scoreLetterClassifier } from './evaluate.js';
import type { LetterValidation } from './format.js';
import type { LetterNetwork } from './models/network.js';
import { createNetworkInput, getLetterPreset, LETTER_MODELS, type LetterModelName } from './models/presets.js';
import { fitOutOfDomainDetector, type DetectorFitOptions } from './out-of-domain/fit-detector.js';
import {
  NETWORK_TRAINING_OPTIONS,
  resolveFitOptions,
  splitForValidation,
  type NetworkTrainingOptions,
} from './training-options.js';
import { assertSamples } from './validation.js';

export interface LetterTrainingOptions extends NetworkTrainingOptions {
  /** `'ensemble'` (default), `'compact'`, which is three times as fast, or the `'cnn'` or `'resnet'` of Swindall et al. */
  model?: LetterModelName;
  /** Replaces the networks of `model`, which then defaults to `'compact'` and sets preprocessing and training only. */
  network?: LetterNetwork;
  /** Whether to apply the model's data augmentation. Default true. */
  augment?: boolean;
  /** Whether to oversample minority classes to the median class size. Default true, and false for the paper's models. */
  oversample?: boolean;
  /** Whether to fit the out-of-domain detector. Default true. Experiments that only compare scores can skip it. */
  outOfDomain?: boolean;
}

export const LETTER_TRAINING_OPTIONS = z.strictObject({
  ...NETWORK_TRAINING_OPTIONS,
  model: z.enum(LETTER_MODELS).optional(),
  network: createFunctionSchema<LetterNetwork>().optional(),
  augment: z.boolean().optional(),
  oversample: z.boolean().optional(),
  outOfDomain: z.boolean().optional(),
} satisfies OptionsShape<LetterTrainingOptions>);

/** Above this top probability, test-time augmentation seldom changes the label. */
const EARLY_EXIT_PROBABILITY = 0.4;

type Split = Record<'training' | 'heldOut', readonly ImageSample[]>;

const getImages = (samples: readonly ImageSample[]): ImageInput[] => samples.map(({ image }) => image);

/** Returns the indices to repeat in each epoch, so that every minority class reaches the median class size. */
function oversampleMinorityClasses(labels: readonly string[]): number[] {
  const counts = countValues(labels);
  const medianCount = Math.round(median([...counts.values()]));
  const indicesByLabel = groupIndices(labels);
  return findRareLabels(counts).flatMap((label) => cycle(indicesByLabel.get(label)!, medianCount - counts.get(label)!));
}

async function fitWeights(
  { training, heldOut }: Split,
  labels: readonly string[],
  options: LetterTrainingOptions & { model: LetterModelName },
): Promise<Arrays> {
  const { model, network, augment = true, signal, onProgress } = options;
  const preset = getLetterPreset(model, network);
  const { members, inputSize, labelSmoothing } = preset;
  const classIndices = new Map(labels.map((label, index) => [label, index]));
  const targets = requireLabels(training).map((label) => classIndices.get(label)!);
  const repeats = (options.oversample ?? preset.oversample) ? oversampleMinorityClasses(requireLabels(training)) : [];
  const examples = [...training.keys(), ...repeats];

  // The held-out images are decoded too, so that a corrupt file fails before training and not after it.
  await using dataset = await loadImageDataset(getImages([...training, ...heldOut]), {
    prepare: (image) => toImage(augment ? preset.preprocess(image) : createNetworkInput(preset, image)),
    store: 'file',
    signal,
    onProgress,
  });
  const task: TrainingTask = {
    exampleCount: examples.length,
    fingerprint: [network ? `custom-${model}` : model, labels, targets, dataset.digest],
    async batch(exampleIndices, random) {
      const indices = exampleIndices.map((index) => examples[index]);
      // Each member gets an independently augmented copy of the batch.
      const images = await dataset.loadBatch(
        members.flatMap(() => [...indices]),
        { augmentation: augment ? preset.augmentation : 'none', size: inputSize, seed: random.uniform() },
      );
      return { images, classes: { shape: [indices.length], data: indices.map((index) => targets[index]) } };
    },
    loss(scope, { images, classes }) {
      const losses = tf.split(images, members.length).map((memberImages, index) => {
        const { logits } = members[index](scope, memberImages, labels.length);
        return crossEntropyLoss(logits, classes, { smoothing: labelSmoothing });
      });
      return tf.mean(tf.stack(losses));
    },
  };
  return (await fit(task, resolveFitOptions(preset.getFitOptions(examples.length), options))).weights;
}

/** Turns trained weights into a classifier: fits its out-of-domain detector, and validates it on `heldOut`. */
export async function finalizeClassifier(
  { model, labels, weights }: Pick<LetterClassifier, 'model' | 'labels' | 'weights'>,
  { training, heldOut, calibration = heldOut }: Split & { calibration?: readonly ImageSample[] },
  options: LetterTrainingOptions & DetectorFitOptions,
): Promise<LetterClassifier> {
  const { network, outOfDomain = true, engine, signal } = options;
  const detector = outOfDomain
    ? await fitOutOfDomainDetector(
        { preset: getLetterPreset(model, network), classCount: labels.length, weights },
        { training: getImages(filterRealSamples(training)), heldOut: getImages(calibration) },
        options,
      )
    : undefined;
  const tensors = { ...weights, ...detector?.weights };
  const createClassifier = (validation?: LetterValidation): Promise<LetterClassifier> => {
    const details = {
      model,
      hasCustomNetwork: network !== undefined,
      labels: [...labels],
      earlyExitProbability: EARLY_EXIT_PROBABILITY,
      outOfDomain: detector?.limits,
      validation,
    };
    return createLetterClassifier({ details, tensors }, { network, engine });
  };
  if (heldOut.length === 0) return createClassifier();
  using unvalidated = await createClassifier();
  const { accuracy, macroF1 } = await scoreLetterClassifier(unvalidated, heldOut, { signal });
  return createClassifier({ count: heldOut.length, accuracy, macroF1 });
}

/** Trains on crops of one letter each. By default a tenth of the groups is held out for validation and calibration. */
export async function trainLetterClassifier(
  samples: readonly ImageSample[],
  options?: LetterTrainingOptions,
): Promise<LetterClassifier> {
  const parsed = parseOptions('trainLetterClassifier', LETTER_TRAINING_OPTIONS, options);
  assertSamples('samples', samples);
  const { network, model = network ? 'compact' : 'ensemble', validation = 0.1, seed } = parsed;
  const { engine = await createEngine() } = parsed;
  const labels = [...new Set(requireLabels(samples))].sort();
  if (labels.length < 2) {
    throw new KalamosError('INVALID_INPUT', `samples must have at least 2 labels; got ${JSON.stringify(labels)}.`);
  }
  const split = splitForValidation(samples, validation, seed);
  matchLabels(labels, split.heldOut);
  const weights = await fitWeights(split, labels, { ...parsed, model, engine });
  return finalizeClassifier({ model, labels, weights }, split, { ...parsed, engine });
}
