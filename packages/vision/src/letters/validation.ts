import { KalamosError } from '@kalamos/core';
import { assertArray, describeType } from '@kalamos/core/internal';
import type { ImageSample } from '../datasets/sample.js';

export function assertSamples(name: string, samples: readonly ImageSample[]): void {
  assertArray(name, samples);
  const index = samples.findIndex((sample) => !sample?.image);
  if (index < 0) return;
  throw new KalamosError(
    'INVALID_INPUT',
    `${name}[${index}] must be an object with an image, as readImageSet returns; got ${describeType(samples[index])}.`,
  );
}

/** `factories` names the functions that return such a model. */
export function assertModel(name: string, model: { predict: unknown }, factories: string): void {
  if (typeof model?.predict === 'function') return;
  throw new KalamosError(
    'INVALID_INPUT',
    `${name} must be the awaited result of ${factories}; got ${describeType(model)}.`,
  );
}
