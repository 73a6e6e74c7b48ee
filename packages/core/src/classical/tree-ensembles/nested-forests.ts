import { yieldToEventLoop } from '../../internal/index.js';
import { getCell, type Matrix } from '../../array/index.js';
import type { TrainingOptions } from '../options.js';
import type { ForestSettings, ResolvedSettings } from '../settings.js';
import { trainTrees } from './train.js';

const isForest = (settings: ResolvedSettings): settings is ForestSettings =>
  settings.model === 'random-forest' || settings.model === 'extra-trees';

/** One fold of a cross-validation. */
export interface FoldData {
  matrix: Matrix;
  targets: Float64Array;
  testMatrix: Matrix;
}

/** Whether these forests differ only in `trees`, `maxDepth` and `minSamplesSplit`. */
export function areNestedForests(candidates: ResolvedSettings[]): candidates is ForestSettings[] {
  if (!candidates.every(isForest)) return false;
  const otherSettings = candidates.map((settings) =>
    JSON.stringify({ ...settings, trees: 0, maxDepth: 0, minSamplesSplit: 0 }),
  );
  return new Set(otherSettings).size === 1;
}

/** Returns each forest's predictions, but trains only the largest: the others are its first trees, pruned. */
export async function predictNestedForests(
  candidates: ForestSettings[],
  { matrix, targets, testMatrix }: FoldData,
  options: TrainingOptions,
): Promise<Float64Array[]> {
  const settings = {
    ...candidates[0],
    trees: Math.max(...candidates.map(({ trees }) => trees)),
    maxDepth: Math.max(...candidates.map(({ maxDepth = Infinity }) => maxDepth)),
    minSamplesSplit: Math.min(...candidates.map(({ minSamplesSplit }) => minSamplesSplit)),
  };
  const { trees, base } = await trainTrees({ matrix, targets, classCount: 0, settings }, options);
  const [rowCount] = testMatrix.shape;
  const predictionsByForest: Float64Array[] = [];
  for (const { trees: count, maxDepth = Infinity, minSamplesSplit } of candidates) {
    await yieldToEventLoop({ signal: options.signal });
    const predictions = new Float64Array(rowCount).fill(base[0]);
    for (const { features, thresholds, links, leafValues, sizes, means } of trees.slice(0, count)) {
      for (let row = 0; row < rowCount; row++) {
        let node = 0;
        for (let depth = 0; features[node] >= 0 && depth < maxDepth && sizes[node] >= minSamplesSplit; depth++) {
          node = links[node] + Number(getCell(testMatrix, row, features[node]) > thresholds[node]);
        }
        // Leaves hold their mean divided by the number of trees grown.
        predictions[row] += (features[node] < 0 ? leafValues[links[node]] * trees.length : means[node]) / count;
      }
    }
    predictionsByForest.push(predictions);
  }
  return predictionsByForest;
}
