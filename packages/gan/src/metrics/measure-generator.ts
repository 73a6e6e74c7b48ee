import { createEngine, KalamosError, type EngineOption, type JobOptions } from '@kalamos/core';
import { gatherRows, stackRows, type DenseMatrix } from '@kalamos/core/array';
import { pick } from '@kalamos/core/evaluation';
import { groupIndices, JOB_OPTIONS, parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { ProductContext } from '@kalamos/core/linalg';
import { createRandom } from '@kalamos/core/random';
import {
  bootstrapInterval,
  computeProportionInterval,
  mean,
  median,
  computeRanks,
  sum,
  type ConfidenceInterval,
} from '@kalamos/core/statistics';
import type { ImageSample, LetterClassifier } from '@kalamos/vision';
import { getLongerSide } from '@kalamos/vision/images';
import { getGroupKeys, requireLabels, filterRealSamples, createLabelMatcher } from '@kalamos/vision/internal';
import { z } from 'zod';
import { createClassifierSchema, predictTopLabels } from '../datasets/classifier.js';
import { assertSamples, getImages, readLabeledImages, type LabeledImage } from '../datasets/labeled-images.js';
import { resolveLabels } from '../datasets/labels.js';
import {
  assertSampler,
  sampleLabeledImages,
  TRUNCATION_SCHEMA,
  type Sampler,
  type SamplingOptions,
} from '../generator/sampler.js';
import { computePixelFeatures, createCopyDetector } from './copy-detection.js';
import type { ComparisonOptions } from './features.js';
import { frechetDistance } from './frechet-distance.js';
import { kernelDistance } from './kernel-distance.js';
import { nearestNeighbours } from './neighbors.js';
import { precisionRecall, type PrecisionRecall } from './precision-recall.js';

export interface MeasureOptions extends JobOptions, EngineOption, SamplingOptions {
  /** The generator's training crops. */
  training: readonly ImageSample[];
  /** Real crops that it was not trained on. */
  heldOut: readonly ImageSample[];
  /** Classifies the samples and extracts the features. It should not be the one that selected the generator's weights. */
  classifier: Pick<LetterClassifier, 'labels' | 'predict' | 'embed'>;
  /** The samples of each class to classify. Default 100. */
  count?: number;
}

/** A set of images against the held-out crops, on the classifier's features. */
export interface DistributionMetrics extends PrecisionRecall {
  kid: number;
  fid: number;
}

/** Distances to the nearest training crop. */
export interface NeighborDistances {
  /** The median over the samples. */
  samples: number;
  /** The median over the held-out crops. */
  heldOut: number;
  /** The probability that a sample is nearer than a held-out crop. Well above 0.5 indicates memorization. */
  nearer: number;
}

export interface GeneratorQuality {
  /** Balanced accuracy: the fraction classified as the intended class, averaged over the classes. */
  readAsIntended: { samples: ConfidenceInterval; heldOut: ConfidenceInterval };
  /** The recall of each class. `heldOut` is null for a class without held-out crops. */
  letters: { label: string; samples: number; heldOut: number | null; heldOutCount: number }[];
  samples: DistributionMetrics;
  /** The same for as many training crops: the scores of an ideal generator. */
  training: DistributionMetrics;
  nearest: { features: NeighborDistances; pixels: NeighborDistances };
  /** The fractions that curation would reject as copies of a training crop. */
  copies: { samples: number; heldOut: number };
  /** The samples classified for each class; the samples compared with as many held-out crops; the training crops. */
  counts: { samplesPerClass: number; compared: number; training: number };
}

/** The three sets that are compared. */
type Sets<Value> = Record<'samples' | 'heldOut' | 'training', Value>;

/** Precision and recall need a third neighbor. */
const MIN_CROP_COUNT = 4;

const MEASURE_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  truncation: TRUNCATION_SCHEMA.optional(),
  training: z.array(z.custom<ImageSample>()),
  heldOut: z.array(z.custom<ImageSample>()),
  classifier: createClassifierSchema('labels', 'predict', 'embed'),
  count: z.int().min(1).max(10_000).default(100),
} satisfies OptionsShape<MeasureOptions>);

/** Measures the class accuracy, fidelity, diversity and novelty of unfiltered samples. Real crops are scaled to their size. */
export async function measureGenerator(generator: Sampler, options: MeasureOptions): Promise<GeneratorQuality> {
  const settings = parseOptions('measureGenerator', MEASURE_OPTIONS, options);
  const { classifier, count, seed = 0, signal, onProgress } = settings;
  assertSampler('generator', generator);
  const { labels } = generator;
  resolveLabels(labels, classifier.labels, 'classifier');
  const trainingCrops = selectRealCrops('training', settings.training, labels);
  const heldOutCrops = selectRealCrops('heldOut', settings.heldOut, labels);
  const [trainingIndices, heldOutIndices] = [trainingCrops, heldOutCrops].map((crops) =>
    groupIndices(requireLabels(crops)),
  );
  resolveLabels(heldOutIndices.keys(), [...trainingIndices.keys()], 'training set');
  const countHeldOut = (label: string): number => heldOutIndices.get(label)?.length ?? 0;

  // Distribution metrics are sensitive to class frequencies, so the compared sets have those of the held-out crops.
  const samplesByClass: LabeledImage[][] = [];
  for (const label of labels) {
    samplesByClass.push(
      await sampleLabeledImages(generator, { label, count: Math.max(count, countHeldOut(label)) }, settings),
    );
    await yieldToEventLoop(settings, { stage: 'sampling', done: samplesByClass.length, total: labels.length });
  }
  const classified = samplesByClass.flatMap((samples) => samples.slice(0, count));
  const matchedIndices = [...trainingIndices].flatMap(([label, indices]) =>
    pick(indices, createRandom(seed, 'matched', label).permutation(indices.length).slice(0, countHeldOut(label))),
  );
  const size = classified.reduce((max, { image }) => Math.max(max, getLongerSide(image)), 0);
  const sets: Sets<LabeledImage[]> = {
    samples: samplesByClass.flatMap((samples, index) => samples.slice(0, countHeldOut(labels[index]))),
    heldOut: await readLabeledImages(heldOutCrops, size, { signal, onProgress }),
    training: await readLabeledImages(trainingCrops, size, { signal, onProgress }),
  };

  const job = { engine: settings.engine ?? (await createEngine()), signal };
  const features = await mapSets(sets, async (set) =>
    stackRows(await classifier.embed(getImages(set), { signal, onProgress })),
  );
  const pixels = await mapSets(sets, (set) => computePixelFeatures(getImages(set), job));
  const sampleAccuracy = await measureAccuracy(classified, classifier, settings);
  const heldOutAccuracy = await measureAccuracy(sets.heldOut, classifier, settings);
  return {
    readAsIntended: { samples: sampleAccuracy.balancedAccuracy, heldOut: heldOutAccuracy.balancedAccuracy },
    letters: labels.map((label) => ({
      label,
      samples: sampleAccuracy.recalls.get(label)!,
      heldOut: heldOutAccuracy.recalls.get(label) ?? null,
      heldOutCount: countHeldOut(label),
    })),
    samples: await compareDistributions(features.heldOut, features.samples, job),
    training: await compareDistributions(features.heldOut, gatherRows(features.training, matchedIndices), job),
    nearest: {
      features: await measureNeighborDistances(features, job),
      pixels: await measureNeighborDistances(pixels, job),
    },
    copies: await measureCopyRates(sets, pixels, job),
    counts: { samplesPerClass: count, compared: sets.samples.length, training: sets.training.length },
  };
}

/** The real crops of the generator's classes, with its spelling of their labels. */
function selectRealCrops(name: string, samples: readonly ImageSample[], labels: readonly string[]): ImageSample[] {
  assertSamples(name, samples);
  const real = filterRealSamples(samples);
  const crops = requireLabels(real)
    .map(createLabelMatcher(labels))
    .flatMap((label, index) => (labels.includes(label) ? { ...real[index], label } : []));
  if (crops.length >= MIN_CROP_COUNT) return crops;
  const message = `${name} has ${crops.length} real crops of the generator's classes; expected at least ${MIN_CROP_COUNT}.`;
  throw new KalamosError('INVALID_INPUT', message);
}

async function mapSets<From, To>(sets: Sets<From>, convert: (set: From) => Promise<To>): Promise<Sets<To>> {
  return {
    samples: await convert(sets.samples),
    heldOut: await convert(sets.heldOut),
    training: await convert(sets.training),
  };
}

async function measureAccuracy(
  images: readonly LabeledImage[],
  classifier: MeasureOptions['classifier'],
  { seed, signal, onProgress }: JobOptions,
): Promise<{ balancedAccuracy: ConfidenceInterval; recalls: Map<string, number> }> {
  const predicted = await predictTopLabels(classifier, getImages(images), { signal, onProgress });
  const matchLabel = createLabelMatcher(classifier.labels);
  const outcomes = images.map(({ label }, index) => ({
    label,
    correct: Number(predicted[index] === matchLabel(label)),
  }));
  const computeRecalls = (sample: typeof outcomes): Map<string, number> => {
    const byLabel = Map.groupBy(sample, ({ label }) => label);
    return new Map([...byLabel].map(([label, members]) => [label, mean(members.map(({ correct }) => correct))]));
  };
  const groups = getGroupKeys(images);
  // The bootstrap interval of equal outcomes would have no width.
  const balancedAccuracy = outcomes.every(({ correct }) => correct === outcomes[0].correct)
    ? computeProportionInterval(
        outcomes.map(({ correct }) => correct),
        { groups },
      )
    : bootstrapInterval(outcomes, (sample) => mean([...computeRecalls(sample).values()]), { groups, seed });
  return { balancedAccuracy, recalls: computeRecalls(outcomes) };
}

async function compareDistributions(
  real: DenseMatrix,
  other: DenseMatrix,
  options: ComparisonOptions,
): Promise<DistributionMetrics> {
  return {
    kid: await kernelDistance(real, other, options),
    fid: await frechetDistance(real, other, options),
    ...(await precisionRecall(real, other, options)),
  };
}

async function measureNeighborDistances(
  features: Sets<DenseMatrix>,
  options: ComparisonOptions,
): Promise<NeighborDistances> {
  const findDistances = async (queries: DenseMatrix): Promise<number[]> =>
    (await nearestNeighbours(queries, features.training, options)).map(({ distance }) => distance);
  const [samples, heldOut] = [await findDistances(features.samples), await findDistances(features.heldOut)];
  // The Mann–Whitney U: the number of pairs in which the held-out crop is farther, with ties counted as half.
  const u =
    sum(computeRanks([...samples, ...heldOut]).slice(samples.length)) - (heldOut.length * (heldOut.length + 1)) / 2;
  return { samples: median(samples), heldOut: median(heldOut), nearer: u / samples.length / heldOut.length };
}

async function measureCopyRates(
  sets: Sets<LabeledImage[]>,
  pixels: Sets<DenseMatrix>,
  options: ComparisonOptions,
): Promise<GeneratorQuality['copies']> {
  using context = new ProductContext(options);
  const copyCounts = { samples: 0, heldOut: 0 };
  for (const label of new Set(requireLabels(sets.heldOut))) {
    const selectClass = (name: keyof typeof sets): DenseMatrix =>
      gatherRows(
        pixels[name],
        sets[name].flatMap((image, index) => (image.label === label ? index : [])),
      );
    const detectCopies = await createCopyDetector(selectClass('training'), context);
    for (const name of ['samples', 'heldOut'] as const) {
      copyCounts[name] += (await detectCopies(selectClass(name))).filter(Boolean).length;
    }
  }
  return { samples: copyCounts.samples / sets.samples.length, heldOut: copyCounts.heldOut / sets.heldOut.length };
}
