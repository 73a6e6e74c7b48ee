import { getErrorMessage, KalamosError } from '@kalamos/core';
import { z } from 'zod';
import type { CurationCounts } from '../balancing/synthesize.js';
import type { Arm, StudyDesign } from './design.js';

/** The result of training and testing one classifier. */
export interface RunResult {
  /** For each test crop; null for a blank one. */
  predictions: (string | null)[];
  /** For the synthetic arm. */
  curation?: CurationCounts[];
}

/** One fold of a study. It serializes to JSON, so folds can run on different machines. */
export interface AugmentationFold {
  design: StudyDesign;
  fold: number;
  /** For each studied class, its real training crops and the images that every arm but the baseline adds. */
  counts: { label: string; real: number; added: number }[];
  test: { label: string; group?: string }[];
  arms: { arm: Arm; runs: RunResult[] }[];
}

const runResultSchema = z.looseObject({ predictions: z.array(z.string().nullable()) });
const foldSchema = z.object({
  design: z.object({ labels: z.array(z.string()), arms: z.array(z.string()), runs: z.int() }),
  fold: z.int(),
  test: z.array(z.object({ label: z.string() })),
  arms: z.array(z.object({ runs: z.array(runResultSchema) })),
});

export function parseRunResult(text: string, path: string): RunResult {
  try {
    return runResultSchema.parse(JSON.parse(text));
  } catch (cause) {
    const message = `${path} is not the result of a run (${getErrorMessage(cause)}). Delete it to repeat that run.`;
    throw new KalamosError('INVALID_INPUT', message, { cause });
  }
}

export function assertFold(name: string, value: unknown): void {
  const [issue] = foldSchema.safeParse(value).error?.issues ?? [];
  if (!issue) return;
  const message = `${name} must be a result of runAugmentationFold: ${[...issue.path, issue.message].join(': ')}.`;
  throw new KalamosError('INVALID_INPUT', message);
}
