import { randomInt } from 'node:crypto';
import { KalamosError, type JobOptions } from '@kalamos/core';
import { pick } from '@kalamos/core/evaluation';
import {
  createSha256,
  assertWithinLimit,
  groupIndices,
  JOB_OPTIONS,
  parseOptions,
  type OptionsShape,
} from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import type { Image, ImageSample } from '@kalamos/vision';
import { fromPixels, sizeOf } from '@kalamos/vision/images';
import { forEachImage, requireLabels, filterRealSamples, createLabelMatcher } from '@kalamos/vision/internal';
import { z } from 'zod';
import { assertSamples, getImages } from '../../datasets/labeled-images.js';
import { resolveLabels } from '../../datasets/labels.js';
import {
  assertSampler,
  sampleLabeledImages,
  TRUNCATION_SCHEMA,
  type Sampler,
  type SamplingOptions,
} from '../../generator/sampler.js';
import type { QuizKey } from './format.js';
import { matchImageStatistics } from './match-images.js';
import { renderQuizPage, type PageItem } from './page.js';

export interface QuizOptions extends SamplingOptions, JobOptions {
  /** Default: every class that both the crops and the generator have. */
  labels?: readonly string[];
  /** The real images of each class, and as many synthetic ones. Default: about 120 images in all, if there are enough crops. */
  count?: number;
  /** Default: random, because anyone who knows the seed can reproduce the samples. The key stores it. */
  seed?: number;
  title?: string;
  /** The survey that follows the images. Default: the four questions of Swindall et al., reworded. */
  questions?: readonly string[];
}

export interface Quiz {
  /** The self-contained page for respondents. */
  html: string;
  key: QuizKey;
}

const DEFAULT_QUESTIONS = [
  'Where might generated letters help the imaginative side of your work, such as picturing what a lacuna once held?',
  'What difference could they make to your daily work of reading, editing and dating papyri?',
  'What use could you make of them in teaching?',
  'Should a generator like this be built into the tools that you already use? Why, or why not?',
];
const DEFAULT_IMAGE_COUNT = 120;
const MAX_IMAGE_COUNT = 5000;

const QUIZ_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  truncation: TRUNCATION_SCHEMA.optional(),
  labels: z.array(z.string()).min(1).optional(),
  count: z.int().positive().optional(),
  title: z.string().default('Real or synthetic?'),
  questions: z.array(z.string()).default(DEFAULT_QUESTIONS),
} satisfies OptionsShape<QuizOptions>);

function computeDigest(value: unknown): string {
  return createSha256().update(JSON.stringify(value)).digest('hex');
}

function toPageItem(label: string, image: Image): PageItem {
  return { label, ...sizeOf(image), pixels: Buffer.from(fromPixels(image, { color: true }).data).toString('base64') };
}

/** A blind test of whether people can distinguish a generator's unfiltered samples from real crops. */
export async function createQuiz(
  samples: readonly ImageSample[],
  generator: Sampler,
  options?: QuizOptions,
): Promise<Quiz> {
  const settings = parseOptions('createQuiz', QUIZ_OPTIONS, options);
  const { seed = randomInt(2 ** 47), title, questions, signal, truncation } = settings;
  assertSamples('samples', samples);
  assertSampler('generator', generator);
  const real = filterRealSamples(samples);
  if (real.length === 0) throw new KalamosError('INVALID_INPUT', 'samples has no real crops.');
  const indicesByLabel = groupIndices(requireLabels(real).map(createLabelMatcher(generator.labels)));
  const sharedLabels = generator.labels.filter((label) => indicesByLabel.has(label));
  // Without a shared class, the error names the crops' labels.
  const requestedLabels = settings.labels ?? (sharedLabels.length > 0 ? sharedLabels : indicesByLabel.keys());
  const labels = [...new Set(resolveLabels(requestedLabels, generator.labels, 'generator'))];
  resolveLabels(labels, [...indicesByLabel.keys()], 'set of real crops');
  const { count = Math.ceil(DEFAULT_IMAGE_COUNT / 2 / labels.length) } = settings;
  assertWithinLimit('images', 2 * count * labels.length, MAX_IMAGE_COUNT, 'Lower count, or name fewer labels.');

  const entries: { pageItem: PageItem; keyItem: QuizKey['items'][number] }[] = [];
  for (const [labelIndex, label] of labels.entries()) {
    const crops = pick(real, indicesByLabel.get(label)!);
    if (settings.count !== undefined && crops.length < count) {
      throw new KalamosError(
        'INVALID_INPUT',
        `count is ${count}, but there are ${crops.length} real crops of ${label}.`,
      );
    }
    const inputs = getImages(pick(crops, createRandom(seed, 'quiz', label).permutation(crops.length).slice(0, count)));
    const synthetic = getImages(
      await sampleLabeledImages(generator, { label, count: inputs.length }, { seed, signal, truncation }),
    );
    const decoded: Image[] = [];
    await forEachImage(inputs, (image) => void decoded.push(image), { signal, color: synthetic[0].shape.length === 3 });
    const matched = matchImageStatistics(decoded, synthetic);
    for (const [index, input] of inputs.entries()) {
      const file = typeof input === 'string' ? { file: input } : {};
      entries.push(
        { pageItem: toPageItem(label, matched.real[index]), keyItem: { label, origin: 'real', ...file } },
        { pageItem: toPageItem(label, matched.synthetic[index]), keyItem: { label, origin: 'synthetic' } },
      );
    }
    settings.onProgress?.({ stage: 'letters', done: labelIndex + 1, total: labels.length });
  }

  // The permutation depends on the unshuffled images, so it cannot be derived from the page, even with the seed.
  const unshuffledDigest = computeDigest(entries.map(({ pageItem }) => pageItem));
  const shuffled = pick(entries, createRandom(seed, 'order', unshuffledDigest).permutation(entries.length));
  const pageItems = shuffled.map(({ pageItem }) => pageItem);
  const quizId = computeDigest([pageItems, questions]).slice(0, 16);
  return {
    html: renderQuizPage(quizId, pageItems, { title, questions }),
    key: { kind: 'quiz-key', version: 1, quiz: quizId, seed, items: shuffled.map(({ keyItem }) => keyItem), questions },
  };
}
