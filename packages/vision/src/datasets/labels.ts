import { median } from '@kalamos/core/statistics';
import { createAggregateError, describeImage, type ImageSample } from './sample.js';

/** Returns the label of each sample. Samples without one are an error. */
export function requireLabels(samples: readonly ImageSample[]): string[] {
  const unlabeled = samples.flatMap(({ image, label }, index) =>
    typeof label === 'string' ? [] : describeImage(image, index),
  );
  if (unlabeled.length === 0) return samples.map(({ label }) => label!);
  const summary = `${unlabeled.length} of ${samples.length} images have no label. Name the column of labels, or leave them out`;
  throw createAggregateError('INVALID_INPUT', summary, unlabeled);
}

/** Returns the minority classes: those with fewer than half as many samples as the median class. */
export function findRareLabels(classCounts: ReadonlyMap<string, number>): string[] {
  const medianCount = median([...classCounts.values()]);
  return [...classCounts].filter(([, count]) => count < medianCount / 2).map(([label]) => label);
}
