import { splitRows } from '@kalamos/core/array';
import { computePca } from '@kalamos/core/linalg';
import { FeatureCounter } from '../features/counter.js';
import { fitStandardizer } from '../features/vectors.js';
import { selectVocabulary } from '../features/vocabulary.js';
import type { ChunkedWork } from './chunking.js';

export interface MfwPca {
  words: string[];
  /** Each component's fraction of the variance. */
  explained: number[];
  /** [chunk][component], for the chunks of all works in order. */
  coordinates: number[][];
}

/** The Neural Scribe's baseline: PCA of the z-scores of the 100 most frequent words (MFW) of all chunks, accents kept. */
export async function computeMfwPca(works: readonly ChunkedWork[]): Promise<MfwPca> {
  const counter = new FeatureCounter({ accents: 'keep' }, 100);
  const chunks = works.flatMap(({ work, locations }) =>
    locations.map(({ start, end }) => counter.count([{ work, start, end }])),
  );
  const vocabulary = selectVocabulary(counter, chunks, 'count');
  const rows = chunks.map((chunk) => vocabulary.computeFrequencies(chunk));
  const { coordinates, explainedVariance } = await computePca(rows.map(fitStandardizer(rows, 0)));
  return {
    words: vocabulary.names,
    explained: [...explainedVariance],
    coordinates: splitRows(coordinates).map((point) => [...point]),
  };
}
