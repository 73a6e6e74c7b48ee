import { createZeros, splitRows, type DenseMatrix } from '@kalamos/core/array';

/**
 * The sufficient statistics of a set of tiles, [classes, features + 1]: row c is Σ evidence · P(c) · [features, 1].
 * They are additive, so the statistics of a papyrus are the sum of those of its images.
 */
export type ClassStatistics = DenseMatrix;

/** The outputs of `encodeTiles`, one row per tile. */
type EncodedTiles = Record<'features' | 'probabilities' | 'evidence', Float32Array[]>;

export function computeClassStatistics({ features, probabilities, evidence }: EncodedTiles): ClassStatistics {
  const featureCount = features[0].length;
  const statistics = createZeros([probabilities[0].length, featureCount + 1]);
  splitRows(statistics).forEach((row, classIndex) => {
    for (let tile = 0; tile < features.length; tile++) {
      const weight = evidence[tile][0] * probabilities[tile][classIndex];
      const values = features[tile];
      for (let feature = 0; feature < featureCount; feature++) row[feature] += weight * values[feature];
      row[featureCount] += weight;
    }
  });
  return statistics;
}

/** The total evidence: the sum of the last column. */
export function getEvidence(statistics: ClassStatistics): number {
  return splitRows(statistics).reduce((total, row) => total + row[row.length - 1], 0);
}
