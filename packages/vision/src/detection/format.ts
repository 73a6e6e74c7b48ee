import type { ModelFormat } from '@kalamos/core/model-file';
import { z } from 'zod';
import { MATERIAL_NAMES, type MaterialName } from './materials.js';

export interface LetterDetectorDetails {
  material: MaterialName;
  /** The classes, sorted. */
  labels: string[];
  /** The default minimum score of a detection. */
  threshold: number;
  /** Whether the bundled letter classifier reads the boxes again by default. */
  usesBundledClassifier: boolean;
  /** Letters on a surface brighter than this intensity, such as a paper label, are dropped. Default: no limit. */
  maxSurfaceLevel?: number;
}

export const LETTER_DETECTOR_FORMAT: ModelFormat<LetterDetectorDetails> = {
  kind: 'letter-detector',
  version: 1,
  schema: z.object({
    material: z.enum(MATERIAL_NAMES),
    labels: z.array(z.string()).min(1),
    threshold: z.number().min(0).max(1),
    usesBundledClassifier: z.boolean(),
    maxSurfaceLevel: z.number().min(0).max(1).optional(),
  }),
};
