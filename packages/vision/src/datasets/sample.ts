import { KalamosError, type OpenDateRange } from '@kalamos/core';
import type { ImageInput } from '../images/image.js';

export interface ImageSample<Input extends ImageInput = ImageInput> {
  image: Input;
  /** The class, such as the name of a letter. */
  label?: string;
  date?: OpenDateRange;
  /** The papyrus or tablet that the image comes from. Validation never splits a group. */
  group?: string;
  /** Marks a generated image, which is used for training but never for validation or scoring. */
  synthetic?: boolean;
}

const MAX_LISTED_ERRORS = 20;

/** Identifies an image of a list in messages: by its path, or else by its 1-based position. */
export function describeImage(image: ImageInput, index: number): string {
  return typeof image === 'string' ? image : `image ${index + 1}`;
}

/** Returns one error that lists many problems, so that they can all be corrected before the next run. */
export function createAggregateError(
  code: KalamosError['code'],
  summary: string,
  messages: readonly string[],
): KalamosError {
  const lines = messages.slice(0, MAX_LISTED_ERRORS);
  if (messages.length > lines.length) lines.push(`and ${messages.length - lines.length} more`);
  return new KalamosError(code, [`${summary}:`, ...lines].join('\n  '));
}

export function filterRealSamples<Sample extends ImageSample>(samples: readonly Sample[]): Sample[] {
  return samples.filter(({ synthetic }) => !synthetic);
}

/** Returns the group of each sample. A sample without one gets a unique key. */
export function getGroupKeys(samples: readonly ImageSample[]): string[] {
  return samples.map(({ group }, index) => group ?? `\0${index}`);
}
