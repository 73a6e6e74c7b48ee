import { assertWithinLimit } from '@kalamos/core/internal';
import { median, sum } from '@kalamos/core/statistics';
import type { ImageSample } from '@kalamos/vision';
import { findRareLabels, filterRealSamples } from '@kalamos/vision/internal';
import { z } from 'zod';
import { countLabels, resolveLabels } from '../../datasets/labels.js';

/**
 * The size of a class after balancing: that of the `'median'` or the `'largest'` class, a number, or twice its own
 * (`'doubling'`, the protocol of Swindall et al.).
 */
export type BalanceTarget = 'median' | 'largest' | 'doubling' | number;

export const TARGET_SCHEMA: z.ZodType<BalanceTarget> = z
  .union(
    [z.enum(['median', 'largest', 'doubling']), z.int().positive()],
    "expected 'median', 'largest', 'doubling' or a positive integer",
  )
  .default('median');

/** The added images are held in memory, at 3 kB each or more. */
const MAX_ADDED_IMAGES = 1_000_000;

/** The number of images to add to each class. Real crops determine the targets; synthetic ones count toward them. */
export function computeQuotas(
  samples: readonly ImageSample[],
  { target, labels }: { target: BalanceTarget; labels?: readonly string[] },
): Map<string, number> {
  const [currentCounts, realCounts] = [countLabels(samples), countLabels(filterRealSamples(samples))];
  const classSizes = [...realCounts.values()];
  const namedTargets = { median: Math.round(median(classSizes)), largest: Math.max(...classSizes) };
  const getTargetCount = (label: string): number => {
    if (typeof target === 'number') return target;
    return target === 'doubling' ? 2 * realCounts.get(label)! : namedTargets[target];
  };
  const defaultLabels = target === 'doubling' ? findRareLabels(realCounts) : realCounts.keys();
  const quotas = new Map(
    resolveLabels(labels ?? defaultLabels, [...realCounts.keys()], 'set of real crops')
      .map((label) => [label, getTargetCount(label) - currentCounts.get(label)!] as const)
      .filter(([, count]) => count > 0),
  );
  assertWithinLimit('images to add', sum([...quotas.values()]), MAX_ADDED_IMAGES, 'Choose a lower target.');
  return quotas;
}
