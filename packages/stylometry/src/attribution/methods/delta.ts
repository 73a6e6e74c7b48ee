import { argmax } from '@kalamos/core/array';
import { computeMeanVector } from '@kalamos/core/statistics';
import { selectTopContributions } from '../../features/contributions.js';
import type { FeatureCounter } from '../../features/counter.js';
import { decomposeDistance, fitMeasure, type Measure } from '../../features/measures.js';
import type { Sample } from '../../features/samples.js';
import { selectVocabulary } from '../../features/vocabulary.js';
import { createDocuments, type WorksByAuthor } from '../candidates.js';
import type { Scorer } from './method.js';

/** The relative frequencies of the candidates' documents. */
export interface DocumentTable {
  counter: FeatureCounter;
  featureNames: string[];
  authorCount: number;
  /** The author of each row. */
  authorIndices: number[];
  rows: Float64Array[];
  computeFrequencies: (sample: Sample) => Float64Array;
}

export function createDocumentTable(worksByAuthor: WorksByAuthor, counter: FeatureCounter): DocumentTable {
  const documentsByAuthor = [...worksByAuthor.values()].map(createDocuments);
  const texts = documentsByAuthor.flat().map((document) => counter.countCached(document));
  const vocabulary = selectVocabulary(counter, texts, 'count');
  return {
    counter,
    featureNames: vocabulary.names,
    authorCount: worksByAuthor.size,
    authorIndices: documentsByAuthor.flatMap((documents, authorIndex) => documents.map(() => authorIndex)),
    rows: texts.map((text) => vocabulary.computeFrequencies(text)),
    computeFrequencies: (sample) => vocabulary.computeFrequencies(counter.countCached(sample)),
  };
}

/** Delta and its variants: the score is minus the distance to the author's nearest document. */
export function fitDelta(worksByAuthor: WorksByAuthor, counter: FeatureCounter, measure: Measure): Scorer {
  return createNearestNeighborScorer(createDocumentTable(worksByAuthor, counter), measure);
}

export function createNearestNeighborScorer(table: DocumentTable, measure: Measure): Scorer {
  const { transform, computeDistance } = fitMeasure(measure, table.rows);
  const rows = table.rows.map(transform);
  const center = computeMeanVector(rows);
  return (sample) => {
    const query = transform(table.computeFrequencies(sample));
    const scores = new Array<number>(table.authorCount).fill(-Infinity);
    const nearestRows = new Array<Float64Array>(table.authorCount);
    table.authorIndices.forEach((authorIndex, row) => {
      const score = -computeDistance(query, rows[row]);
      if (score > scores[authorIndex]) [scores[authorIndex], nearestRows[authorIndex]] = [score, rows[row]];
    });
    return {
      scores,
      // The contributions sum to the author's margin over the nearest other author.
      explain(authorIndex) {
        const rivalIndex = argmax(scores.with(authorIndex, -Infinity));
        const ownTerms = decomposeDistance(measure, query, nearestRows[authorIndex]);
        const rivalTerms = decomposeDistance(measure, query, nearestRows[rivalIndex]);
        return selectTopContributions([
          {
            names: table.featureNames,
            unit: table.counter.options.unit,
            contributions: rivalTerms.map((term, column) => term - ownTerms[column]),
            deviations: query.map((value, column) => value - center[column]),
          },
        ]);
      },
    };
  };
}
