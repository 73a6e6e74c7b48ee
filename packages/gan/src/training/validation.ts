import type { EngineOption } from '@kalamos/core';
import { pick } from '@kalamos/core/evaluation';
import { range } from '@kalamos/core/internal';
import type { RunNetwork } from '@kalamos/core/nn';
import { mean, squaredDistance } from '@kalamos/core/statistics';
import type { Image, LetterClassifier } from '@kalamos/vision';
import type { GeneratorConfig } from '../generator/model.js';
import { ImageSynthesizer } from '../generator/synthesizer.js';
import { kernelDistance } from '../metrics/kernel-distance.js';
import { getTile, sampleClassIndices, type TrainingSet } from './training-set.js';

interface ValidationResult {
  /** The KID between samples and training images, averaged over the classes. */
  kid: number;
  /** The within-class standard deviation of the samples' pixels, relative to that of the training images. */
  diversity: number;
  /** Each class's samples. */
  images: Image[][];
}

interface ClassSummary {
  images: Image[];
  features: Float32Array[];
  /** Half the mean squared distance between consecutive tiles: an estimate of their total variance. */
  variance: number;
}

/** The samples of one validation are divided among the classes, within these bounds. */
const MAX_SAMPLE_COUNT = 768;
const [MIN_SAMPLES_PER_CLASS, MAX_SAMPLES_PER_CLASS] = [8, 128];

/** Returns a function that compares the samples of fixed latents, under the weights in `run`, with training images. */
export async function createValidator(
  set: TrainingSet,
  config: GeneratorConfig,
  { classifier, engine }: EngineOption & { classifier: Pick<LetterClassifier, 'embed'> },
): Promise<(run: RunNetwork) => Promise<ValidationResult>> {
  const synthesizer = new ImageSynthesizer(config);
  const countPerClass = Math.ceil(Math.min(MAX_SAMPLE_COUNT, 2 * set.tiles.length) / set.labels.length);
  const sampleIndices = range(Math.min(MAX_SAMPLES_PER_CLASS, Math.max(MIN_SAMPLES_PER_CLASS, countPerClass)));

  async function summarizeClass(tiles: Float32Array[], statistics: Float32Array[]): Promise<ClassSummary> {
    const images = tiles.map((tile, row) => synthesizer.denormalizeTile(tile, statistics[row]));
    const variance = mean(tiles.map((tile, row) => squaredDistance(tile, tiles.at(row - 1)!))) / 2;
    return { images, variance, features: await classifier.embed(images) };
  }

  const real: ClassSummary[] = [];
  for (const classIndex of set.labels.keys()) {
    const indices = sampleClassIndices(set, classIndex, MAX_SAMPLES_PER_CLASS);
    // KID needs two images.
    if (indices.length === 1) indices.push(indices[0]);
    real.push(
      await summarizeClass(
        indices.map((index) => getTile(set, index)),
        pick(set.imageStatistics, indices),
      ),
    );
  }

  return async (run) => {
    const fake: ClassSummary[] = [];
    const distances: number[] = [];
    for (const classIndex of set.labels.keys()) {
      const samples = sampleIndices.map((index) => synthesizer.sampleLatent(classIndex, 0, index));
      const tiles = await synthesizer.synthesizeTiles(run, await synthesizer.mapLatents(run, samples, 1));
      fake.push(
        await summarizeClass(
          tiles,
          samples.map(({ statistics }) => statistics),
        ),
      );
      distances.push(await kernelDistance(real[classIndex].features, fake[classIndex].features, { engine }));
    }
    const [fakeVariance, realVariance] = [fake, real].map((summaries) =>
      mean(summaries.map(({ variance }) => variance)),
    );
    return {
      kid: mean(distances),
      // Classes of identical images have no diversity to lose.
      diversity: realVariance > 0 ? Math.sqrt(fakeVariance / realVariance) : 1,
      images: fake.map(({ images }) => images),
    };
  };
}
