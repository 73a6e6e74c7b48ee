import { KalamosError, type EngineOption } from '@kalamos/core';
import type { NumericArray } from '@kalamos/core/array';
import type { Arrays } from '@kalamos/core/engine';
import {
  assertWithinLimit,
  delegateDispose,
  JOB_OPTIONS,
  parseOptions,
  range,
  yieldToEventLoop,
  type DisposableResource,
  type OptionsShape,
} from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { resolveAsset } from '@kalamos/core/internal/files';
import { createSerializable, splitLoadArguments, type ModelSource, type Serializable } from '@kalamos/core/model-file';
import { createPredictor, exportOnnx } from '@kalamos/core/nn';
import { readImage, type Image, type ImageInput } from '@kalamos/vision';
import { createLabelMatcher } from '@kalamos/vision/internal';
import { z } from 'zod';
import { getNoiseSize, type Architecture } from '../networks/architecture.js';
import { createGeneratorNetwork } from '../networks/generator.js';
import { GENERATOR_FORMAT, readGeneratorModel, toModelFile } from './format.js';
import { normalizeImage } from './image-statistics.js';
import type { GeneratorModel, GeneratorTraining } from './model.js';
import { Projector, type Projection, type ProjectOptions } from './projection.js';
import { TRUNCATION_SCHEMA, type SampleOptions, type Sampler } from './sampler.js';
import { ImageSynthesizer, lerp } from './synthesizer.js';

/** Identifies the first image that `sample` returns for this label and seed. */
export type SampleId = Pick<SampleOptions, 'label' | 'seed'>;

export interface InterpolateOptions extends Pick<SampleOptions, 'truncation'> {
  /** The number of images, both endpoints included. Default 8. */
  steps?: number;
}

export interface LetterGenerator extends Sampler, Serializable, DisposableResource {
  /** The longer side of a sample, in pixels. */
  readonly size: number;
  readonly architecture: Architecture;
  /** The weights of the mapping and synthesis networks, by name. Do not modify them. */
  readonly weights: Arrays;
  readonly training: GeneratorTraining;
  /** Normalizes an image as in training, to [size, size, channelCount]: the form of the network's output. */
  preprocess(image: ImageInput): Promise<NumericArray>;
  /** Interpolates linearly between the styles w of two samples, which may be of different classes. */
  interpolate(from: SampleId, to: SampleId, options?: InterpolateOptions): Promise<Image[]>;
  /** Fits each class to the unmasked part of a damaged letter. */
  project(image: ImageInput, options?: ProjectOptions): Promise<Projection>;
  /** Writes the network alone: standard normal `latents` and `noise` and int32 `classes` → normalized `tiles`. */
  exportOnnx(path: string): Promise<void>;
}

/** The number of samples between two progress events. */
const CHUNK_SIZE = 256;
/** For all images of one call: 3 GB in color. */
const MAX_PIXELS = 2 ** 30;

const SAMPLE_ID = z.strictObject({ label: z.string().optional(), seed: z.number().default(0) });
const SAMPLE_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...SAMPLE_ID.shape,
  count: z.int().nonnegative().default(1),
  truncation: TRUNCATION_SCHEMA.optional(),
} satisfies OptionsShape<SampleOptions>);
const INTERPOLATE_OPTIONS = z.strictObject({
  steps: z.int().min(2).default(8),
  truncation: TRUNCATION_SCHEMA.optional(),
} satisfies OptionsShape<InterpolateOptions>);
const PROJECT_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  mask: z.custom<ImageInput>().optional(),
  labels: z.array(z.string()).min(1).optional(),
  steps: z.int().nonnegative().default(20),
} satisfies OptionsShape<ProjectOptions>);
const LOAD_OPTIONS = z.strictObject(ENGINE_OPTION);

export async function createGenerator(model: GeneratorModel, { engine }: EngineOption): Promise<LetterGenerator> {
  const { labels, architecture, weights } = model;
  const { size, channelCount, latentSize } = architecture;
  const predictor = await createPredictor(weights, { engine });
  const { run } = predictor;
  const synthesizer = new ImageSynthesizer(model);
  const projector = new Projector(synthesizer, run, { engine });

  const matchLabel = createLabelMatcher(labels);
  const getClassIndex = (label: string | undefined): number => {
    const index = label === undefined ? (labels.length === 1 ? 0 : -1) : labels.indexOf(matchLabel(label));
    if (index >= 0) return index;
    throw new KalamosError(
      'INVALID_OPTION',
      `label is ${JSON.stringify(label)}; expected one of ${labels.join(', ')}.`,
    );
  };
  const assertImageCount = (count: number): void =>
    assertWithinLimit('images', count, MAX_PIXELS / size ** 2, 'Request them in several calls with different seeds.');

  return {
    labels,
    size,
    architecture,
    weights,
    training: model.training,
    async preprocess(image) {
      const { tile } = normalizeImage(await readImage(image, { color: true }), size, model.color);
      return { shape: [size, size, channelCount], data: tile };
    },
    async sample(options) {
      const {
        label,
        count,
        seed,
        truncation = model.truncation,
        ...job
      } = parseOptions('generator.sample', SAMPLE_OPTIONS, options);
      const classIndex = getClassIndex(label);
      assertImageCount(count);
      const images: Image[] = [];
      for (let start = 0; start < count; start += CHUNK_SIZE) {
        const samples = range(Math.min(CHUNK_SIZE, count - start)).map((row) =>
          synthesizer.sampleLatent(classIndex, seed, start + row),
        );
        images.push(
          ...(await synthesizer.synthesizeImages(run, await synthesizer.mapLatents(run, samples, truncation))),
        );
        await yieldToEventLoop(job, { stage: 'sampling', done: images.length, total: count });
      }
      return images;
    },
    async interpolate(from, to, options) {
      const { steps, truncation = model.truncation } = parseOptions(
        'generator.interpolate',
        INTERPOLATE_OPTIONS,
        options,
      );
      assertImageCount(steps);
      const endpoints = [from, to]
        .map((id) => parseOptions('generator.interpolate', SAMPLE_ID, id))
        .map(({ label, seed }) => synthesizer.sampleLatent(getClassIndex(label), seed, 0));
      const [first, last] = await synthesizer.mapLatents(run, endpoints, truncation);
      const samples = range(steps).map((step) => {
        const fraction = step / (steps - 1);
        return {
          style: lerp(first.style, last.style, fraction),
          statistics: lerp(first.statistics, last.statistics, fraction),
          // A weighted mean of independent noise is rescaled to unit variance.
          noise: lerp(first.noise, last.noise, fraction).map((value) => value / Math.hypot(fraction, 1 - fraction)),
        };
      });
      return synthesizer.synthesizeImages(run, samples);
    },
    async project(image, options) {
      const {
        mask,
        labels: candidates = labels,
        ...search
      } = parseOptions('generator.project', PROJECT_OPTIONS, options);
      return projector.project(image, mask, { ...search, classIndices: [...new Set(candidates.map(getClassIndex))] });
    },
    exportOnnx: (path) =>
      exportOnnx(path, createGeneratorNetwork(architecture), {
        weights,
        inputs: {
          latents: { shape: ['batch', latentSize] },
          classes: { shape: ['batch'], dtype: 'int32' },
          noise: { shape: ['batch', getNoiseSize(architecture)] },
        },
      }),
    ...createSerializable(GENERATOR_FORMAT, () => toModelFile(model)),
    ...delegateDispose(predictor),
  };
}

/** Loads a generator from a path or bytes or, without a source, the bundled one of the 24 Greek letters. */
export function loadGenerator(options?: EngineOption): Promise<LetterGenerator>;
export function loadGenerator(source: ModelSource | undefined, options?: EngineOption): Promise<LetterGenerator>;
export async function loadGenerator(
  sourceOrOptions?: ModelSource | EngineOption,
  loadOptions?: EngineOption,
): Promise<LetterGenerator> {
  const { source, options } = splitLoadArguments(sourceOrOptions, loadOptions);
  const { engine } = parseOptions('loadGenerator', LOAD_OPTIONS, options);
  const model = await readGeneratorModel(
    source ?? resolveAsset('@kalamos/gan', 'models/greek-letters.safetensors', import.meta.url),
  );
  return createGenerator(model, { engine });
}
