import { createZeros, splitRows, type Float64Matrix } from '@kalamos/core/array';
import { pick } from '@kalamos/core/evaluation';
import { groupIndices } from '@kalamos/core/internal';
import { axpyFloat64, computeCholesky, dotFloat64, invertLowerTriangular } from '@kalamos/core/linalg';
import { mean, computeMeanVector } from '@kalamos/core/statistics';

export interface StyleSample {
  features: Float64Array;
  signId: number;
}

export interface WeightedStyleSample extends StyleSample {
  weight: number;
}

/** Removes the sign from a glyph's style features, and whitens the residual: z = L⁻¹ (x − μ_sign). */
export interface StyleWhitening {
  /** μ: [signs, features]. A sign without samples has zeros. */
  signMeans: Float64Matrix;
  /** L⁻¹: [features, features], lower triangular. */
  transform: Float64Matrix;
}

interface WhiteningOptions {
  signCount: number;
  /** Sample indices. The covariance is pooled within these groups. */
  groups: readonly (readonly number[])[];
  /** The weight of the diagonal target in the covariance estimate. */
  shrinkage: number;
}

export function fitStyleWhitening(
  samples: readonly StyleSample[],
  { signCount, groups, shrinkage }: WhiteningOptions,
): StyleWhitening {
  const featureCount = samples[0].features.length;
  const signMeans = createZeros([signCount, featureCount], 'float64');
  for (const [signId, indices] of groupIndices(samples.map(({ signId }) => signId))) {
    signMeans.data.set(computeMeanVector(indices.map((index) => samples[index].features)), signId * featureCount);
  }
  const residuals = samples.map((sample) => subtractSignMean(signMeans, sample));

  // Only the lower triangle is accumulated.
  const covariance = createZeros([featureCount, featureCount], 'float64');
  const rows = splitRows(covariance);
  const totalVariances = new Float64Array(featureCount).fill(1e-9 / samples.length);
  for (const group of groups) {
    const members = pick(residuals, group);
    const groupMean = computeMeanVector(members);
    for (const residual of members) {
      const deviation = residual.map((value, index) => value - groupMean[index]);
      for (let row = 0; row < featureCount; row++) {
        totalVariances[row] += residual[row] ** 2 / samples.length;
        axpyFloat64(rows[row], deviation, ((1 - shrinkage) * deviation[row]) / samples.length, row + 1);
      }
    }
  }
  // The features have different units, so the target is proportional to their total variances, not to the identity.
  const withinFraction = mean(rows.map((row, index) => row[index] / totalVariances[index])) / (1 - shrinkage);
  rows.forEach((row, index) => (row[index] += shrinkage * Math.max(0.01, withinFraction) * totalVariances[index]));
  return { signMeans, transform: invertLowerTriangular(computeCholesky(covariance)) };
}

function subtractSignMean({ data }: Float64Matrix, { features, signId }: StyleSample): Float64Array {
  return features.map((value, index) => value - data[signId * features.length + index]);
}

/** Returns a function that computes z for one glyph. */
export function createWhitener({ signMeans, transform }: StyleWhitening): (sample: StyleSample) => Float64Array {
  const rows = splitRows(transform);
  return (sample) => {
    const residual = subtractSignMean(signMeans, sample);
    return residual.map((_, row) => dotFloat64(rows[row], residual, row + 1));
  };
}
