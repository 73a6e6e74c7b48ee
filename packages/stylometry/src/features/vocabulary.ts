import { KalamosError } from '@kalamos/core';
import type { FeatureCounter, FeatureCounts } from './counter.js';

/** The features that an analysis keeps, as the columns of its document-term matrix. */
export interface Vocabulary {
  names: string[];
  /** The column of a feature id, or −1. */
  getColumn(id: number): number;
  /** A text's relative frequency of each feature. */
  computeFrequencies(text: FeatureCounts): Float64Array;
}

/**
 * Selects the most frequent features (MFW); a tie goes to the one seen first. `'count'` ranks by occurrences, as stylo
 * does. `'root-frequency'` ranks by Σ √frequency over the texts, which prefers function words to one text's topic words.
 */
export function selectVocabulary(
  counter: FeatureCounter,
  texts: readonly FeatureCounts[],
  rankBy: 'count' | 'root-frequency',
  size: number = counter.options.size,
): Vocabulary {
  const { culling, unit, n } = counter.options;
  const scores = new Float64Array(counter.featureCount);
  const documentCounts = new Int32Array(counter.featureCount);
  const seenIds: number[] = [];
  for (const { ids, counts, total } of texts) {
    for (let index = 0; index < ids.length; index++) {
      if (documentCounts[ids[index]]++ === 0) seenIds.push(ids[index]);
      scores[ids[index]] += rankBy === 'count' ? counts[index] : Math.sqrt(counts[index] / total);
    }
  }
  const eligibleIds = seenIds.filter((id) => documentCounts[id] / texts.length >= culling);
  if (eligibleIds.length === 0) {
    const cause =
      seenIds.length > 0
        ? `culling is ${culling}, and none is in ${100 * culling}% of the texts`
        : 'the texts contain none';
    throw new KalamosError('INVALID_INPUT', `The vocabulary has no ${n}-gram of ${unit}: ${cause}.`);
  }
  // A typed-array sort finds the threshold, so that only the selected ids need the slower comparator sort.
  const sortedScores = new Float64Array(eligibleIds.length).map((_, index) => scores[eligibleIds[index]]).sort();
  const minScore = sortedScores[Math.max(0, eligibleIds.length - size)];
  const selectedIds = eligibleIds
    .filter((id) => scores[id] >= minScore)
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, size);
  return createVocabulary(counter, selectedIds);
}

/** A vocabulary whose columns are the features `ids`. */
export function createVocabulary(counter: FeatureCounter, ids: readonly number[]): Vocabulary {
  const columns = new Int32Array(counter.featureCount).fill(-1);
  ids.forEach((id, column) => (columns[id] = column));
  const getColumn = (id: number): number => (id < columns.length ? columns[id] : -1);
  return {
    names: ids.map((id) => counter.getName(id)),
    getColumn,
    computeFrequencies(text) {
      const frequencies = new Float64Array(ids.length);
      for (let index = 0; index < text.ids.length; index++) {
        const column = getColumn(text.ids[index]);
        if (column >= 0) frequencies[column] = text.counts[index] / text.total;
      }
      return frequencies;
    },
  };
}
