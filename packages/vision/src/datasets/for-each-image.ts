import { KalamosError, type JobOptions } from '@kalamos/core';
import { assertArray, createScheduler } from '@kalamos/core/internal';
import type { Image, ImageInput } from '../images/image.js';
import { loadImage, type ReadImageOptions } from '../images/read-image.js';
import { createAggregateError, describeImage } from './sample.js';

/** The number of images that are read and decoded concurrently. */
const PREFETCH_COUNT = 8;

/**
 * Decodes images and passes them to `visit` in order, without retaining them. After an invalid image, `visit` is no
 * longer called, but decoding continues so that the error lists every invalid image.
 */
export async function forEachImage(
  inputs: readonly ImageInput[],
  visit: (image: Image, index: number, name: string) => void | Promise<void>,
  { signal, onProgress, color }: JobOptions & ReadImageOptions = {},
): Promise<void> {
  assertArray('images', inputs);
  const startLoading = (input: ImageInput): Promise<Image | Error> =>
    loadImage(input, { color }).catch((error: Error) => error);
  const pending = Array.from(inputs.slice(0, PREFETCH_COUNT), startLoading);
  const failures: { error: KalamosError; index: number }[] = [];
  // Small files and images in memory are loaded without yielding to the event loop.
  const scheduler = createScheduler({ signal });
  for (let index = 0; index < inputs.length; index++) {
    signal?.throwIfAborted();
    if (scheduler.shouldYield()) await scheduler.yield();
    if (index + PREFETCH_COUNT < inputs.length) pending.push(startLoading(inputs[index + PREFETCH_COUNT]));
    const image = await pending.shift()!;
    if (image instanceof KalamosError) failures.push({ error: image, index });
    else if (image instanceof Error) throw image;
    else if (failures.length === 0) await visit(image, index, describeImage(inputs[index], index));
    onProgress?.({ stage: 'reading', done: index + 1, total: inputs.length });
  }
  if (failures.length === 0) return;
  const messages = failures.map(({ error, index }) =>
    typeof inputs[index] === 'string' ? error.message : `${describeImage(inputs[index], index)}: ${error.message}`,
  );
  throw createAggregateError(
    failures[0].error.code,
    `${failures.length} of ${inputs.length} images cannot be used`,
    messages,
  );
}
