import { KalamosError, type JobOptions } from '@kalamos/core';
import { yieldToEventLoop } from '@kalamos/core/internal';
import { sum } from '@kalamos/core/statistics';
import type { LabeledImage } from '../../datasets/labeled-images.js';
import { resolveLabels } from '../../datasets/labels.js';
import { sampleLabeledImages, type Sampler, type SamplingOptions } from '../../generator/sampler.js';
import { Curator, type CurationOptions } from './curate.js';

/** How many samples of one class were drawn, and how many were rejected for each reason. */
export interface CurationCounts {
  label: string;
  drawn: number;
  misread: number;
  copies: number;
}

const [MIN_ROUND_SIZE, MAX_ROUND_SIZE] = [32, 2048];
/** Sampling fails if, after `MIN_TRIAL_COUNT` samples of a class, the acceptance rate is lower. */
const MIN_ACCEPTANCE_RATE = 0.05;
const MIN_TRIAL_COUNT = 256;

/** Rejection sampling: draws and curates samples until each class has its quota. */
export async function synthesizeQuotas(
  generator: Sampler,
  quotas: Map<string, number>,
  options: CurationOptions & SamplingOptions & JobOptions,
): Promise<{ images: LabeledImage[]; curation: CurationCounts[] }> {
  resolveLabels(quotas.keys(), generator.labels, 'generator');
  using curator = new Curator(options);
  const total = sum([...quotas.values()]);
  const images: LabeledImage[] = [];
  const curation: CurationCounts[] = [];
  for (const [label, quota] of quotas) {
    const counts = { label, drawn: 0, misread: 0, copies: 0 };
    for (let round = 0, missingCount = quota; missingCount > 0; round++) {
      const count = Math.min(MAX_ROUND_SIZE, Math.max(MIN_ROUND_SIZE, missingCount));
      const { kept, misread, copies } = await curator.curate(
        await sampleLabeledImages(generator, { label, count, round }, options),
      );
      images.push(...kept.slice(0, missingCount));
      missingCount -= kept.length;
      counts.drawn += count;
      counts.misread += misread.length;
      counts.copies += copies.length;
      if (
        missingCount > 0 &&
        counts.drawn >= MIN_TRIAL_COUNT &&
        quota - missingCount < MIN_ACCEPTANCE_RATE * counts.drawn
      ) {
        throw new KalamosError(
          'INVALID_INPUT',
          `Of ${counts.drawn} samples of ${label}, ${counts.misread} were misclassified and ${counts.copies} copy a training ` +
            `crop; expected at least ${100 * MIN_ACCEPTANCE_RATE}% to be accepted. Train the generator on more crops or for longer, ` +
            'or omit this class from labels.',
        );
      }
      await yieldToEventLoop(options, { stage: 'synthesising', done: images.length, total });
    }
    curation.push(counts);
  }
  return { images, curation };
}
