import { KalamosError } from '@kalamos/core';
import { countValues } from '@kalamos/core/internal';
import type { ImageSample } from '@kalamos/vision';
import { requireLabels, createLabelMatcher } from '@kalamos/vision/internal';

const MAX_LISTED_LABELS = 30;

function formatLabels(labels: readonly string[]): string {
  const listed = labels.slice(0, MAX_LISTED_LABELS).map((label) => `"${label}"`);
  return listed.join(', ') + (labels.length > MAX_LISTED_LABELS ? ', …' : '');
}

/** Returns `labels` as `knownLabels` spells them, and throws for unknown ones. `source` names their owner in the message. */
export function resolveLabels(labels: Iterable<string>, knownLabels: readonly string[], source: string): string[] {
  const resolved = [...labels].map(createLabelMatcher(knownLabels));
  const unknown = [...new Set(resolved)].filter((label) => !knownLabels.includes(label));
  if (unknown.length === 0) return resolved;
  const message = `The ${source} has no ${formatLabels(unknown)}. It has ${formatLabels(knownLabels)}.`;
  throw new KalamosError('INVALID_INPUT', message);
}

/** The number of samples of each label, in sorted order. */
export function countLabels(samples: readonly ImageSample[]): Map<string, number> {
  return countValues(requireLabels(samples).sort());
}
