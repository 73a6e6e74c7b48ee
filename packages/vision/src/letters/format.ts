import type { ModelFormat } from '@kalamos/core/model-file';
import { z } from 'zod';
import { LETTER_MODELS, type LetterModelName } from './models/presets.js';
import { outOfDomainLimitsSchema, type OutOfDomainLimits } from './out-of-domain/detector.js';

export interface LetterValidation {
  count: number;
  accuracy: number;
  macroF1: number;
}

export interface LetterClassifierDetails {
  model: LetterModelName;
  /** Whether the weights are those of a user's network, which the file does not contain. */
  hasCustomNetwork: boolean;
  /** The classes, sorted. */
  labels: string[];
  /** Test-time augmentation is skipped if the top probability of the unaugmented view exceeds this. */
  earlyExitProbability: number;
  /** Absent if the classifier has no out-of-domain detector. */
  outOfDomain?: OutOfDomainLimits;
  /** The scores on held-out crops, if there were any. */
  validation?: LetterValidation;
}

export const LETTER_CLASSIFIER_FORMAT: ModelFormat<LetterClassifierDetails> = {
  kind: 'letter-classifier',
  version: 2,
  schema: z.object({
    model: z.enum(LETTER_MODELS),
    hasCustomNetwork: z.boolean(),
    labels: z.array(z.string()).min(2),
    earlyExitProbability: z.number().min(0).max(1),
    outOfDomain: outOfDomainLimitsSchema.optional(),
    validation: z.object({ count: z.int().positive(), accuracy: z.number(), macroF1: z.number() }).optional(),
  }),
  // Version 1 has no detector, and always applies test-time augmentation.
  upgrade: (_, { details, tensors }) => ({
    details: { ...(details as object), hasCustomNetwork: false, earlyExitProbability: 1 },
    tensors,
  }),
};
