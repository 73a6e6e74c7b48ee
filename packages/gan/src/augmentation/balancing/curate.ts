import type { EngineOption } from '@kalamos/core';
import { pick } from '@kalamos/core/evaluation';
import { groupIndices, JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { ProductContext } from '@kalamos/core/linalg';
import type { ImageSample, LetterClassifier } from '@kalamos/vision';
import { requireLabels, filterRealSamples, createLabelMatcher } from '@kalamos/vision/internal';
import { z } from 'zod';
import { createClassifierSchema } from '../../datasets/classifier.js';
import { assertSamples, getImages } from '../../datasets/labeled-images.js';
import { resolveLabels } from '../../datasets/labels.js';
import { computePixelFeatures, createCopyDetector, type CopyDetector } from '../../metrics/copy-detection.js';

export interface CurationOptions extends EngineOption {
  /** The real crops that a sample must not copy. */
  training: readonly ImageSample[];
  /** Rejects the samples that it does not assign to their class. Without one, only copies are rejected. */
  classifier?: Pick<LetterClassifier, 'labels' | 'predict'>;
  signal?: AbortSignal;
}

export interface Curation<Sample extends ImageSample = ImageSample> {
  kept: Sample[];
  /** Classified as another class, as blank, or as out of domain. */
  misread: Sample[];
  /** Near duplicates of a training crop of their class. */
  copies: Sample[];
}

export const CURATION_OPTIONS = z.strictObject({
  ...ENGINE_OPTION,
  training: z.array(z.custom<ImageSample>()),
  classifier: createClassifierSchema('labels', 'predict').optional(),
  signal: JOB_OPTIONS.signal,
} satisfies OptionsShape<CurationOptions>);

/** Filters any number of batches of candidates, and reads each class's training crops only once. */
export class Curator implements Disposable {
  readonly #options: CurationOptions;
  readonly #context: ProductContext;
  readonly #cropsByLabel: Map<string, ImageSample[]>;
  readonly #copyDetectors: Map<string, CopyDetector> = new Map();

  constructor(options: CurationOptions) {
    const real = filterRealSamples(options.training);
    const labels = requireLabels(real);
    this.#options = options;
    this.#context = new ProductContext({ engine: options.engine, signal: options.signal });
    this.#cropsByLabel = Map.groupBy(real, (_, index) => labels[index]);
  }

  async curate<Sample extends ImageSample>(candidates: readonly Sample[]): Promise<Curation<Sample>> {
    const { classifier, signal } = this.#options;
    const labels = requireLabels(candidates).map(createLabelMatcher(this.#cropsByLabel.keys()));
    const expectedLabels = classifier ? resolveLabels(labels, classifier.labels, 'classifier') : labels;
    const isCopy = new Array<boolean>(candidates.length);
    for (const [label, indices] of groupIndices(labels)) {
      const results = await this.#detectCopies(label, pick(candidates, indices));
      indices.forEach((index, row) => (isCopy[index] = results[row]));
    }
    const predictions = await classifier?.predict(getImages(candidates), { signal });
    const isCorrect = expectedLabels.map((label, index) => !predictions || predictions[index].label === label);
    return {
      kept: candidates.filter((_, index) => !isCopy[index] && isCorrect[index]),
      misread: candidates.filter((_, index) => !isCopy[index] && !isCorrect[index]),
      copies: candidates.filter((_, index) => isCopy[index]),
    };
  }

  [Symbol.dispose](): void {
    this.#context[Symbol.dispose]();
  }

  async #detectCopies(label: string, candidates: readonly ImageSample[]): Promise<boolean[]> {
    if (!this.#copyDetectors.has(label)) {
      const features = await computePixelFeatures(getImages(this.#cropsByLabel.get(label) ?? []), this.#options);
      this.#copyDetectors.set(label, await createCopyDetector(features, this.#context));
    }
    return this.#copyDetectors.get(label)!(await computePixelFeatures(getImages(candidates), this.#options));
  }
}

/** Partitions labeled samples into accepted ones, misclassified ones, and copies of training crops. */
export async function curateSamples<Sample extends ImageSample>(
  candidates: readonly Sample[],
  options: CurationOptions,
): Promise<Curation<Sample>> {
  const settings = parseOptions('curateSamples', CURATION_OPTIONS, options);
  assertSamples('candidates', candidates);
  assertSamples('training', settings.training);
  using curator = new Curator(settings);
  return await curator.curate(candidates);
}
