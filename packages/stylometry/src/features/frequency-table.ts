import { parseOptions } from '@kalamos/core/internal';
import { toWorkArray, toFullSpan, type Work } from '../corpus/work.js';
import { FeatureCounter } from './counter.js';
import { FEATURE_OPTIONS, type FeatureOptions } from './options.js';
import { selectVocabulary } from './vocabulary.js';

export interface FrequencyTable {
  /** Most frequent first. */
  features: string[];
  /** [work][feature]: the feature's fraction of the work's words or n-grams. */
  frequencies: number[][];
}

/** The relative frequencies of the most frequent features, 100 by default. */
export function frequencyTable(works: readonly Work[], options?: FeatureOptions): FrequencyTable {
  const counter = new FeatureCounter(parseOptions('frequencyTable', FEATURE_OPTIONS, options), 100);
  const texts = toWorkArray(works, 'works').map((work) => counter.count([toFullSpan(work)]));
  const vocabulary = selectVocabulary(counter, texts, 'count');
  return { features: vocabulary.names, frequencies: texts.map((text) => [...vocabulary.computeFrequencies(text)]) };
}
