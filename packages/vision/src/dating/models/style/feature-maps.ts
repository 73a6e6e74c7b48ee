import { splitRows } from '@kalamos/core/array';
import { computeMeanVector } from '@kalamos/core/statistics';
import type { ClassStatistics } from './statistics.js';

/** A linear map Φ from flattened class statistics to the feature space of a kernel. */
export interface FeatureMap {
  apply(statistics: Float32Array): Float32Array;
  /** Φᵀ v: the weights w with w · statistics = v · Φ statistics. */
  applyTranspose(vector: ArrayLike<number>): Float32Array;
}

/** Centers each class on its row of `centers`, divides by `deviations`, and sums over the classes if `isPooled`. */
function createFeatureMap(centers: readonly Float64Array[], deviations: Float64Array, isPooled: boolean): FeatureMap {
  const featureCount = deviations.length;
  const rowLength = featureCount + 1;
  const outputStride = isPooled ? 0 : featureCount;
  return {
    apply(statistics) {
      const output = new Float32Array(isPooled ? featureCount : centers.length * featureCount);
      centers.forEach((center, classIndex) => {
        const row = statistics.subarray(classIndex * rowLength);
        for (let feature = 0; feature < featureCount; feature++) {
          output[classIndex * outputStride + feature] +=
            (row[feature] - center[feature] * row[featureCount]) / deviations[feature];
        }
      });
      return output;
    },
    applyTranspose(vector) {
      const weights = new Float32Array(centers.length * rowLength);
      centers.forEach((center, classIndex) => {
        const row = weights.subarray(classIndex * rowLength);
        for (let feature = 0; feature < featureCount; feature++) {
          row[feature] = vector[classIndex * outputStride + feature] / deviations[feature];
          row[featureCount] -= center[feature] * row[feature];
        }
      });
      return weights;
    },
  };
}

/**
 * Two standardizations of the statistics of `papyri`. `pooled` sums over the classes, so it does not depend on correct
 * classification. `perClass` compares each letter with the mean form of that letter.
 */
export function fitFeatureMaps(
  papyri: readonly ClassStatistics[],
  deviations: Float64Array,
): Record<'pooled' | 'perClass', FeatureMap> {
  const rows = splitRows({ shape: papyri[0].shape, data: computeMeanVector(papyri.map(({ data }) => data)) });
  const computeCenter = (row: Float64Array): Float64Array => row.map((value) => value / (row[row.length - 1] + 1e-12));
  const pooledCenter = computeCenter(computeMeanVector(rows));
  return {
    pooled: createFeatureMap(
      rows.map(() => pooledCenter),
      deviations,
      true,
    ),
    perClass: createFeatureMap(rows.map(computeCenter), deviations, false),
  };
}
