import { assertInteger, parseOptions, range } from '@kalamos/core/internal';
import type { ImageSample } from '@kalamos/vision';
import { z } from 'zod';
import { prepareStudy, splitFold, STUDY_OPTIONS, type StudyOptions } from './design.js';
import type { AugmentationFold } from './fold.js';
import { poolAugmentationFolds, type AugmentationStudy } from './pool.js';
import { runFold } from './run-fold.js';

const FOLD_OPTIONS = STUDY_OPTIONS.extend({ fold: z.number() });

/**
 * Measures the effect of synthetic samples by grouped cross-validation, against no augmentation, oversampling and
 * classical augmentation. Each fold's generator and curation use its training split only.
 */
export async function studyAugmentation(
  samples: readonly ImageSample[],
  options?: StudyOptions,
): Promise<AugmentationStudy> {
  const study = await prepareStudy(samples, parseOptions('studyAugmentation', STUDY_OPTIONS, options));
  const foldIndices = range(study.design.folds);
  // An invalid split fails now, not after hours of training on the earlier folds.
  for (const fold of foldIndices) splitFold(study, fold);
  const folds: AugmentationFold[] = [];
  for (const fold of foldIndices) folds.push(await runFold(study, fold));
  return poolAugmentationFolds(folds);
}

/** Runs the fold with the zero-based index `fold`. `poolAugmentationFolds` combines the results. */
export async function runAugmentationFold(
  samples: readonly ImageSample[],
  options: StudyOptions & { fold: number },
): Promise<AugmentationFold> {
  const { fold, ...settings } = parseOptions('runAugmentationFold', FOLD_OPTIONS, options);
  assertInteger('fold', fold, 0, settings.folds - 1);
  return runFold(await prepareStudy(samples, settings), fold);
}
