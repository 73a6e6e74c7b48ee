import { createZeros } from '@kalamos/core/array';
import { fitKernelRidge } from '@kalamos/core/classical';
import { assertWithinLimit } from '@kalamos/core/internal';
import { axpyFloat64, dotFloat64 } from '@kalamos/core/linalg';
import { computeMeanVector, sum } from '@kalamos/core/statistics';
import { toFullSpan } from '../../corpus/work.js';
import { selectTopContributions } from '../../features/contributions.js';
import type { FeatureCounter } from '../../features/counter.js';
import { countWords, createSamples, splitEvenly } from '../../features/samples.js';
import { SAMPLE_WORDS, type WorksByAuthor } from '../candidates.js';
import type { Scorer } from './method.js';
import { fitRootFrequencySpace } from './root-frequencies.js';

const L2_PENALTY = 0.3;
/** A larger corpus is split into longer samples, which bounds the size of the kernel matrix. */
const MAX_SAMPLE_COUNT = 600;
const MAX_AUTHOR_COUNT = 1000;

/**
 * One-vs-rest ridge regression in dual form, on samples of about 1,000 words. With K the cosine kernel, averaged over
 * the kinds of feature, and y the author's centered indicator, α = (K + λI)⁻¹ y. The score is the cosine of a text with
 * the weight vector w = Σ αᵢ xᵢ, so authors with much and little text are on one scale.
 */
export function fitRidge(worksByAuthor: WorksByAuthor, counters: readonly FeatureCounter[]): Scorer {
  assertWithinLimit('authors', worksByAuthor.size, MAX_AUTHOR_COUNT, "Use method: 'cosine'.");
  const wordCount = countWords([...worksByAuthor.values()].flat().map(toFullSpan));
  const length = SAMPLE_WORDS * Math.ceil(wordCount / MAX_SAMPLE_COUNT / SAMPLE_WORDS);
  const samplesByAuthor = [...worksByAuthor.values()].map((works) =>
    createSamples(works, { length, minWords: length / 2, split: true }),
  );
  const samples = samplesByAuthor.flat();
  const authorIndices = samplesByAuthor.flatMap((authorSamples, authorIndex) => authorSamples.map(() => authorIndex));

  const spaces = counters.map((counter) => fitRootFrequencySpace(counter, samples));
  const kernel = createZeros([samples.length, samples.length], 'float64');
  for (const space of spaces) axpyFloat64(kernel.data, space.computeKernel().data, 1 / spaces.length);
  const targets = samplesByAuthor.map((authorSamples, authorIndex) =>
    authorIndices.map((other) => Number(other === authorIndex) - authorSamples.length / samples.length),
  );
  // [author][space][feature]
  const weights = fitKernelRidge(kernel, targets, { penalties: [L2_PENALTY] }).coefficients.map((coefficients) => {
    const vectors = spaces.map((space) => space.combineRows(coefficients));
    const norm = Math.sqrt(spaces.length * sum(vectors.map((vector) => dotFloat64(vector, vector))));
    return vectors.map((vector) => vector.map((value) => (norm < 1e-9 ? 0 : value / norm)));
  });

  return (sample) => {
    // Root frequencies depend on the text length, so a long text is scored in parts as long as the training samples.
    const parts = splitEvenly(sample, length);
    const vectors = spaces.map((space) => computeMeanVector(parts.map(space.transform)));
    return {
      scores: weights.map((authorWeights) =>
        sum(authorWeights.map((spaceWeights, spaceIndex) => dotFloat64(spaceWeights, vectors[spaceIndex]))),
      ),
      explain: (authorIndex) =>
        selectTopContributions(
          vectors.map((vector, spaceIndex) => ({
            names: spaces[spaceIndex].featureNames,
            unit: counters[spaceIndex].options.unit,
            contributions: weights[authorIndex][spaceIndex].map((weight, column) => weight * vector[column]),
            deviations: vector,
          })),
        ),
    };
  };
}
