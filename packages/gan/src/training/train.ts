import { createEngine, KalamosError, type EngineOption, type JobOptions } from '@kalamos/core';
import type { Arrays } from '@kalamos/core/engine';
import { JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import {
  CHECKPOINT_OPTION,
  fit,
  type CheckpointOptions,
  type EpochRecord,
  type TrainingTask,
} from '@kalamos/core/training';
import { loadLetterClassifier, type ImageSample, type LetterClassifier } from '@kalamos/vision';
import { z } from 'zod';
import { createClassifierSchema } from '../datasets/classifier.js';
import { createGenerator, type LetterGenerator } from '../generator/generator.js';
import type { GeneratorConfig, GeneratorModel } from '../generator/model.js';
import { writeBestModel, writeSampleSheet } from './artifacts.js';
import { GENERATOR_SETTINGS, resolveSettings, type GeneratorSettings } from './settings.js';
import { createAdversarialTask } from './task.js';
import { loadTrainingSet, sampleImageStatistics } from './training-set.js';
import { createValidator } from './validation.js';

export interface GeneratorTrainingOptions extends GeneratorSettings, JobOptions, EngineOption {
  /** The feature extractor of the KID that selects the weights. Default: the bundled compact letter classifier. */
  classifier?: Pick<LetterClassifier, 'embed'>;
  /**
   * The file that the run is saved to, and resumes from if it exists. Beside `run.safetensors`, each validation writes
   * a sheet of samples, `run.samples-IMAGES.png`, and the best generator so far, `run.best.safetensors`.
   */
  checkpoint?: CheckpointOptions;
}

const TRAINING_OPTIONS = z.strictObject({
  ...GENERATOR_SETTINGS.shape,
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  ...CHECKPOINT_OPTION,
  classifier: createClassifierSchema('embed').optional(),
} satisfies OptionsShape<GeneratorTrainingOptions>);

/** A lower diversity, relative to the training images, is mode collapse. Successful runs have 0.8 or more. */
const MIN_DIVERSITY = 0.25;

/** Trains one class-conditional StyleGAN2 on the samples, and returns the weights with the lowest KID. */
export async function trainGenerator(
  samples: readonly ImageSample[],
  options?: GeneratorTrainingOptions,
): Promise<LetterGenerator> {
  const settings = parseOptions('trainGenerator', TRAINING_OPTIONS, options);
  const { seed, signal, onProgress, checkpoint, engine = await createEngine() } = settings;
  const { architecture: layout, config: trainingConfig, schedule, color, truncation } = resolveSettings(settings);
  const set = await loadTrainingSet(samples, { ...layout, color }, { signal, onProgress });
  const { labels } = set;
  const architecture = { ...layout, classCount: labels.length };
  const config: GeneratorConfig = {
    labels,
    architecture,
    color,
    truncation,
    imageStatistics: sampleImageStatistics(set),
  };
  const { task, fitOptions, imagesPerEpoch } = createAdversarialTask(set, architecture, trainingConfig, schedule);

  using resources = new DisposableStack();
  const classifier = settings.classifier ?? resources.use(await loadLetterClassifier({ bundled: 'compact', engine }));
  const validateSamples = await createValidator(set, config, { classifier, engine });
  const createModel = (weights: Arrays, history: readonly EpochRecord[], epoch: number): GeneratorModel => ({
    ...config,
    weights: Object.fromEntries(Object.entries(weights).filter(([name]) => name.startsWith('generator/'))),
    training: { imagesShown: epoch * imagesPerEpoch, kid: history[epoch - 1].validationLoss! },
  });
  const validatedTask: TrainingTask = {
    ...task,
    async validate(run, { epoch }) {
      const { kid, diversity, images } = await validateSamples(run);
      if (checkpoint) await writeSampleSheet(checkpoint.path, epoch * imagesPerEpoch, images, config);
      return { loss: kid, metrics: { kid, diversity }, isRejected: diversity < MIN_DIVERSITY };
    },
    async onEpoch(history, best) {
      if (checkpoint && best) await writeBestModel(checkpoint.path, createModel(best, history, history.length));
    },
  };

  const imageCount = imagesPerEpoch * fitOptions.epochs;
  const { weights, history, epoch } = await fit(validatedTask, {
    ...fitOptions,
    ...{ seed, signal, engine, checkpoint },
    onProgress: (progress) =>
      onProgress?.({ ...progress, done: Math.round((progress.done / progress.total) * imageCount), total: imageCount }),
  });
  // A checkpoint without `isRejected` marks a collapsed epoch by the largest finite loss.
  if (epoch === 0 || history[epoch - 1].validationLoss === Number.MAX_VALUE) {
    throw new KalamosError(
      'TRAINING_DIVERGED',
      `The generator collapsed: at every validation, its samples had under ${MIN_DIVERSITY} of the diversity of the ` +
        'training images. Raise imagesShown, lower learningRate or try another seed.',
    );
  }
  return createGenerator(createModel(weights, history, epoch), { engine });
}
