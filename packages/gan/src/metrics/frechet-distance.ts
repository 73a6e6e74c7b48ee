import { assertWithinLimit, parseOptions } from '@kalamos/core/internal';
import { computeCovariance, computeTraceOfRootProduct, ProductContext } from '@kalamos/core/linalg';
import { squaredDistance } from '@kalamos/core/statistics';
import { COMPARISON_OPTIONS, toFeatureMatrices, type ComparisonOptions, type Features } from './features.js';

const MAX_FEATURES = 1024;

/**
 * FID (Heusel et al. 2017): ‖μ₁ − μ₂‖² + tr(Σ₁ + Σ₂ − 2 (Σ₁ Σ₂)^½). It is biased upward on small sets, so only values
 * from sets of the same sizes are comparable.
 */
export async function frechetDistance(
  real: Features,
  synthetic: Features,
  options?: ComparisonOptions,
): Promise<number> {
  const { engine, signal } = parseOptions('frechetDistance', COMPARISON_OPTIONS, options);
  const [a, b] = toFeatureMatrices({ real, synthetic }, 2);
  const featureCount = a.shape[1];
  assertWithinLimit('features', featureCount, MAX_FEATURES, 'Reduce their dimension, or use kernelDistance.');
  using context = new ProductContext({ engine, signal });
  const [first, second] = [await computeCovariance(a, context), await computeCovariance(b, context)];
  let trace = -2 * (await computeTraceOfRootProduct(first.covariance, second.covariance, signal));
  for (let offset = 0; offset < featureCount ** 2; offset += featureCount + 1) {
    trace += first.covariance.data[offset] + second.covariance.data[offset];
  }
  return squaredDistance(first.means, second.means) + Math.max(0, trace);
}
