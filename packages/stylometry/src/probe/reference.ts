import { KalamosError } from '@kalamos/core';
import { computeMeanVector, sum } from '@kalamos/core/statistics';
import { toFullSpan, type Work } from '../corpus/work.js';
import { FeatureCounter } from '../features/counter.js';
import type { FeatureOptions } from '../features/options.js';
import { sumSquaredDeviations } from '../features/vectors.js';
import { createVocabulary, selectVocabulary, type Vocabulary } from '../features/vocabulary.js';

/** The mean and standard deviation of each feature's relative frequency over the works of a reference corpus. */
export interface Reference {
  name: 'greek-prose' | 'custom';
  counter: FeatureCounter;
  vocabulary: Vocabulary;
  means: ArrayLike<number>;
  standardDeviations: ArrayLike<number>;
}

const VOCABULARY_SIZE = 1000;
const MIN_WORK_COUNT = 5;
/** The bundled words cover over half of a Greek prose text. */
const MIN_COVERAGE = 0.25;

export function fitReference(works: readonly Work[], features: FeatureOptions = {}): Reference {
  const counter = new FeatureCounter(features, VOCABULARY_SIZE);
  const texts = works.map((work) => counter.count([toFullSpan(work)])).filter(({ total }) => total > 0);
  if (texts.length < MIN_WORK_COUNT) {
    throw new KalamosError(
      'INVALID_INPUT',
      `reference must contain at least ${MIN_WORK_COUNT} works with text; got ${texts.length}.`,
    );
  }
  const vocabulary = selectVocabulary(counter, texts, 'root-frequency');
  const rows = texts.map((text) => vocabulary.computeFrequencies(text));
  const means = computeMeanVector(rows);
  const standardDeviations = sumSquaredDeviations(rows, means).map((squares) => Math.sqrt(squares / rows.length));
  return { name: 'custom', counter, vocabulary, means, standardDeviations };
}

/** The bundled statistics of Greek prose, which scripts/fit-greek-prose.ts writes. */
export async function loadGreekProseReference(): Promise<Reference> {
  const { words, means, standardDeviations } = (await import('./greek-prose.json')).default;
  const counter = new FeatureCounter({}, words.length);
  const ids = counter.encodeWords([toFullSpan({ title: 'vocabulary', words })]);
  return { name: 'greek-prose', counter, vocabulary: createVocabulary(counter, [...ids]), means, standardDeviations };
}

/** Whether the works are in the language of the reference. */
export function coversWorks({ counter, vocabulary }: Reference, works: readonly Work[]): boolean {
  return sum(vocabulary.computeFrequencies(counter.count(works.map(toFullSpan)))) >= MIN_COVERAGE;
}
