import { assertFinite, splitRows, type DenseMatrix } from '../array/index.js';
import { KalamosError } from '../error.js';
import {
  centerColumns,
  computeCholesky,
  computeCovariance,
  computeSquaredRowNorms,
  dotFloat64,
  invertLowerTriangular,
  multiplyVector,
  ProductContext,
  type ProductOptions,
} from '../linalg/index.js';
import { mean, sum } from '../statistics/index.js';

/** A Gaussian, in the form that Mahalanobis distances need. Both arrays can be stored as tensors of a model file. */
export interface MahalanobisModel {
  /** [features] */
  mean: DenseMatrix;
  /** Shape [features, features]: L⁻¹, where L Lᵀ is the covariance. */
  whitening: DenseMatrix;
}

/** Keeps the covariance invertible where the Ledoit–Wolf estimate is singular: for two samples, or identical ones. */
const MIN_SHRINKAGE = 1e-6;
const MIN_VARIANCE = 1e-12;

/**
 * Fits a Gaussian to `samples` [count, features]. The covariance is the shrinkage estimate of Ledoit and Wolf (2004),
 * (1 − s) S + s μ I with μ = trace(S) / features, so it is invertible even with fewer samples than features.
 */
export async function fitMahalanobis(samples: DenseMatrix, options: ProductOptions = {}): Promise<MahalanobisModel> {
  const [sampleCount, featureCount] = samples.shape;
  if (!(sampleCount >= 2 && featureCount >= 1)) {
    throw new KalamosError(
      'INVALID_INPUT',
      `samples must have at least 2 rows and 1 column; got the shape [${samples.shape.join(', ')}].`,
    );
  }
  assertFinite(samples, 'samples');
  using context = new ProductContext(options);
  const { means, covariance } = await computeCovariance(samples, context);
  // S is the maximum likelihood estimate, whose divisor is the sample count.
  covariance.data.forEach((value, index) => (covariance.data[index] = (value * (sampleCount - 1)) / sampleCount));

  const rows = splitRows(covariance);
  const meanVariance = mean(rows.map((row, index) => row[index]));
  const squaredNorm = dotFloat64(covariance.data, covariance.data);
  // s = min(1, β² / δ²), where δ² = ‖S − μ I‖² and β² = Σ ‖x xᵀ − S‖² / count² is the sampling variance of S.
  const dispersion = squaredNorm - featureCount * meanVariance ** 2;
  const fourthMoment = sum(computeSquaredRowNorms(centerColumns(samples, means)).map((norm) => norm ** 2));
  const samplingVariance = (fourthMoment / sampleCount - squaredNorm) / sampleCount;
  const shrinkage = dispersion > samplingVariance ? Math.max(MIN_SHRINKAGE, samplingVariance / dispersion) : 1;
  rows.forEach((row, index) => {
    for (let column = 0; column <= index; column++) row[column] *= 1 - shrinkage;
    row[index] += Math.max(MIN_VARIANCE, shrinkage * meanVariance);
  });

  const { shape, data } = invertLowerTriangular(computeCholesky(covariance));
  return {
    mean: { shape: [featureCount], data: new Float32Array(means) },
    whitening: { shape, data: new Float32Array(data) },
  };
}

/** L⁻¹ (sample − mean), which has zero mean and identity covariance under the model. */
export function whitenSample(model: MahalanobisModel, sample: ArrayLike<number>): Float64Array {
  const means = model.mean.data;
  if (sample.length !== means.length) {
    throw new KalamosError('INVALID_INPUT', `sample has ${sample.length} features; the model has ${means.length}.`);
  }
  const centered = new Float64Array(means.length);
  for (let index = 0; index < means.length; index++) centered[index] = sample[index] - means[index];
  return multiplyVector(model.whitening, centered);
}

/** √((sample − mean)ᵀ Σ⁻¹ (sample − mean)) */
export function computeMahalanobisDistance(model: MahalanobisModel, sample: ArrayLike<number>): number {
  const whitened = whitenSample(model, sample);
  return Math.sqrt(dotFloat64(whitened, whitened));
}
