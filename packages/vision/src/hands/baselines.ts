import { pick } from '@kalamos/core/evaluation';
import { dot, mean } from '@kalamos/core/statistics';
import { computeHog, computeOrientedGradients } from './descriptors/hog.js';
import { encodeNames, groupByTablet, type Example } from './glyphs/dataset.js';
import type { Tile } from './glyphs/tiles.js';

/** The baselines of attribution. The first three use no pixels. */
export const BASELINES = ['chance', 'commonestHand', 'signSet', 'histograms'] as const;
export type BaselineName = (typeof BASELINES)[number];

const HOG_GRID_SIZE = 6;
const hogCache = new WeakMap<Tile, Float32Array>();

function getHog({ tile }: Example): Float32Array {
  return hogCache.getOrInsertComputed(tile, () => computeHog(computeOrientedGradients(tile), HOG_GRID_SIZE));
}

/** Returns each baseline's score for each of the `hands` of `training`. The examples have gray tiles. */
export function scoreBaselines(
  training: readonly Example[],
  hands: readonly string[],
  query: readonly Example[],
): Record<BaselineName, Float64Array> {
  const handIds = encodeNames(training, 'hand', hands);
  const createScores = (): Float64Array => new Float64Array(hands.length);

  // The number of tablets, and the highest Jaccard index between a tablet's set of signs and the query's.
  const [commonestHand, signSet] = [createScores(), createScores()];
  const querySigns = new Set(query.map(({ sign }) => sign));
  for (const indices of groupByTablet(training)) {
    const signs = new Set(pick(training, indices).map(({ sign }) => sign));
    const handId = handIds[indices[0]];
    commonestHand[handId]++;
    signSet[handId] = Math.max(signSet[handId], signs.intersection(querySigns).size / signs.union(querySigns).size);
  }

  // Rigid HOG matching: the cosine similarities to a hand's glyphs of the same sign, centered within the sign.
  const [similaritySums, matchCounts] = [createScores(), createScores()];
  for (const glyph of query) {
    const indices = [...training.keys()].filter((index) => training[index].sign === glyph.sign);
    const similarities = indices.map((index) => dot(getHog(glyph), getHog(training[index])));
    const meanSimilarity = mean(similarities);
    indices.forEach((index, position) => {
      similaritySums[handIds[index]] += similarities[position] - meanSimilarity;
      matchCounts[handIds[index]]++;
    });
  }
  const histograms = similaritySums.map((total, handId) => total / Math.sqrt(matchCounts[handId] || 1));
  return { chance: createScores(), commonestHand, signSet, histograms };
}
