import { assertWithinLimit, range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import type { FeatureCounter } from '../../features/counter.js';
import { computeMinMaxDistance } from '../../features/vectors.js';
import type { WorksByAuthor } from '../candidates.js';
import { createDocumentTable, createNearestNeighborScorer } from './delta.js';
import type { Scorer } from './method.js';

const ITERATION_COUNT = 100;
const MAX_DOCUMENT_COUNT = 2000;

/**
 * The General Impostors method. Each iteration samples half the features, and half the other authors' documents as
 * impostors. The score is the fraction of iterations in which a document of the author is nearer than every impostor,
 * by min-max distance.
 */
export function fitGeneralImpostors(worksByAuthor: WorksByAuthor, counter: FeatureCounter, seed: number): Scorer {
  const table = createDocumentTable(worksByAuthor, counter);
  const { authorCount, authorIndices, rows } = table;
  assertWithinLimit('works', rows.length, MAX_DOCUMENT_COUNT, "Use fewer impostors, or method: 'ridge'.");
  const random = createRandom(seed, 'impostors');
  const featureCount = table.featureNames.length;
  const iterations = range(ITERATION_COUNT).map(() => {
    const columns = Float64Array.from(random.permutation(featureCount).slice(0, Math.ceil(featureCount / 2)));
    const selectColumns = (row: Float64Array): Float64Array => columns.map((column) => row[column]);
    return { selectColumns, rows: rows.map(selectColumns), rowOrder: random.permutation(rows.length) };
  });
  const impostorCounts = range(authorCount).map(
    (authorIndex) => authorIndices.filter((other) => other !== authorIndex).length / 2,
  );
  const scoreOnAllFeatures = createNearestNeighborScorer(table, 'minmax');

  return (sample) => {
    const frequencies = table.computeFrequencies(sample);
    const winCounts = new Array<number>(authorCount).fill(0);
    for (const iteration of iterations) {
      const query = iteration.selectColumns(frequencies);
      const distances = iteration.rows.map((row) => computeMinMaxDistance(query, row));
      impostorCounts.forEach((impostorCount, authorIndex) => {
        let [authorDistance, impostorDistance, sampledCount] = [Infinity, Infinity, 0];
        for (const row of iteration.rowOrder) {
          if (authorIndices[row] === authorIndex) authorDistance = Math.min(authorDistance, distances[row]);
          else if (sampledCount++ < impostorCount) impostorDistance = Math.min(impostorDistance, distances[row]);
        }
        if (authorDistance < impostorDistance) winCounts[authorIndex]++;
      });
    }
    return {
      scores: winCounts.map((winCount) => winCount / ITERATION_COUNT),
      explain: (authorIndex) => scoreOnAllFeatures(sample).explain(authorIndex),
    };
  };
}
