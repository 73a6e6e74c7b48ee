import { KalamosError, type JobOptions } from '@kalamos/core';
import { assertArray, describeType } from '@kalamos/core/internal';
import type { Image, ImageSample } from '@kalamos/vision';
import { scaleImage } from '@kalamos/vision/images';
import { requireLabels, loadImageDataset } from '@kalamos/vision/internal';

export interface LabeledImage extends ImageSample<Image> {
  label: string;
}

export function assertSamples(name: string, samples: readonly ImageSample[]): void {
  assertArray(name, samples);
  const index = samples.findIndex((sample) => !sample?.image);
  if (index < 0) return;
  const message = `${name}[${index}] must be an object with an image; got ${describeType(samples[index])}.`;
  throw new KalamosError('INVALID_INPUT', message);
}

export function getImages<Input>(samples: readonly { image: Input }[]): Input[] {
  return samples.map(({ image }) => image);
}

/** Decodes labeled samples, and scales each so that its longer side has `size` pixels. */
export async function readLabeledImages(
  samples: readonly ImageSample[],
  size: number,
  options: Omit<JobOptions, 'seed'> & { color?: boolean },
): Promise<LabeledImage[]> {
  const labels = requireLabels(samples);
  const dataset = await loadImageDataset(getImages(samples), {
    ...options,
    prepare: (image) => scaleImage(image, size),
  });
  return samples.map((sample, index) => ({ ...sample, image: dataset.get(index), label: labels[index] }));
}
