import type { JobOptions } from '@kalamos/core';
import { createEngine, type Arrays, type EngineOption } from '@kalamos/core/engine';
import { JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { CHECKPOINT_OPTION, type CheckpointOptions } from '@kalamos/core/training';
import { z } from 'zod';
import { createLabelMatcher } from '../datasets/label-matching.js';
import { createLetterDetector, type LetterDetector } from './detector.js';
import { TRIGRAM_TENSOR } from './language-model.js';
import { MATERIAL_NAMES, MATERIALS, type MaterialName } from './materials.js';
import { CLASS_HEAD } from './network.js';
import { collectLabels, loadWindowSource, type DetectorSample } from './training/dataset.js';
import { fitWeights } from './training/fit-weights.js';

export interface DetectorTrainingOptions extends JobOptions, EngineOption {
  /** The detector to fine-tune, which is not modified. If the samples have a label that it lacks, they define the classes. */
  initialModel?: LetterDetector;
  /** Default: that of `initialModel`, or else `'papyrus'`. */
  material?: MaterialName;
  /** The number of updates, each on 8 windows of 96 × 96 pixels. Default 3500, or 600 with `initialModel`. */
  steps?: number;
  /** The file that the run is saved to, and resumes from if it exists. */
  checkpoint?: CheckpointOptions;
}

const TRAINING_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  ...CHECKPOINT_OPTION,
  initialModel: z
    .custom<LetterDetector>(
      (value) => value instanceof Object && 'detect' in value,
      'expected the awaited result of loadLetterDetector or trainLetterDetector',
    )
    .optional(),
  material: z.enum(MATERIAL_NAMES).optional(),
  steps: z.int().positive().optional(),
} satisfies OptionsShape<DetectorTrainingOptions>);

function omitClassHead(weights: Arrays): Arrays {
  return Object.fromEntries(Object.entries(weights).filter(([name]) => !name.startsWith(`${CLASS_HEAD}/`)));
}

/**
 * Trains on annotated photographs, on crops of one letter each, or on both. Crops are composed into synthetic pages,
 * one `group` at a time.
 */
export async function trainLetterDetector(
  samples: readonly DetectorSample[],
  options?: DetectorTrainingOptions,
): Promise<LetterDetector> {
  const parsed = parseOptions('trainLetterDetector', TRAINING_OPTIONS, options);
  const { initialModel, material = initialModel?.material ?? 'papyrus', steps = initialModel ? 600 : 3500 } = parsed;
  const { seed, signal, onProgress, checkpoint, engine = await createEngine() } = parsed;
  const sampleLabels = collectLabels(samples);
  const matchLabel = createLabelMatcher(initialModel?.labels ?? []);
  const keepsClasses = initialModel && sampleLabels.every((label) => initialModel.labels.includes(matchLabel(label)));
  const labels = keepsClasses ? [...initialModel.labels] : sampleLabels;
  const initialWeights = initialModel && (keepsClasses ? initialModel.weights : omitClassHead(initialModel.weights));

  const source = await loadWindowSource(samples, labels, material, { signal, onProgress });
  const weights = await fitWeights(source, { steps, initialWeights, seed, signal, onProgress, checkpoint, engine });
  // The classifier and the language model of `initialModel` apply only to its own classes.
  const { usesBundledClassifier = false, trigrams } = keepsClasses ? initialModel : {};
  const details = { material, labels, threshold: MATERIALS[material].threshold, usesBundledClassifier };
  const tensors = { ...weights, ...(trigrams && { [TRIGRAM_TENSOR]: trigrams }) };
  return createLetterDetector({ details, tensors }, { engine });
}
