import type { DateRange } from '@kalamos/core';
import { splitRows, stackRows, type DenseMatrix } from '@kalamos/core/array';
import { getAxisMidpoint, yearToAxis } from '@kalamos/core/dates';
import { ProductContext, type ProductOptions } from '@kalamos/core/linalg';
import { dot, mean, sum, variance } from '@kalamos/core/statistics';
import type { DaterInput } from '../model.js';
import { fitFeatureMaps } from './feature-maps.js';
import { getEvidence, type ClassStatistics } from './statistics.js';

/** The weight of the per-class kernel. A sliding window seldom frames one letter, so lines use the pooled kernel only. */
const PER_CLASS_WEIGHTS: Record<DaterInput, number> = { letters: 0.75, lines: 0 };
/** The candidate penalties, for a kernel whose diagonal averages 1. */
const PENALTIES = [0.03, 0.1, 0.3, 1, 3];
/** Added to the kernel, which leaves the intercept nearly unpenalized. */
const INTERCEPT_VARIANCE = 100;

/** Weights [classes, features + 1]. Their dot product with class statistics, divided by the evidence, is a year. */
export type LinearWeights = DenseMatrix;

function computeUniformVariance({ from, to }: DateRange): number {
  return (yearToAxis(to) - yearToAxis(from)) ** 2 / 12;
}

/** Row i holds the weights whose dot product with any statistics is their kernel value with papyrus i. */
function computeKernelWeights(papyri: ClassStatistics[], deviations: Float64Array, input: DaterInput): DenseMatrix {
  const { pooled, perClass } = fitFeatureMaps(papyri, deviations);
  const kernels = [
    { featureMap: pooled, weight: 1 - PER_CLASS_WEIGHTS[input] },
    { featureMap: perClass, weight: PER_CLASS_WEIGHTS[input] },
  ];
  const [first, second] = kernels.map(({ featureMap, weight }) => {
    const vectors = papyri.map(({ data }) => featureMap.apply(data));
    const scale = weight / (mean(vectors.map((vector) => dot(vector, vector))) + 1e-12);
    return stackRows(vectors.map((vector) => featureMap.applyTranspose(vector.map((value) => scale * value))));
  });
  return { shape: first.shape, data: first.data.map((value, index) => value + second.data[index]) };
}

/**
 * Kernel ridge regression from the mean statistics of each papyrus to its date. A date range is label noise with the
 * variance of a uniform distribution. Returns the primal weights, and for each papyrus those fitted without it.
 */
export async function fitRidge(
  papyri: readonly { statistics: ClassStatistics; date: DateRange }[],
  { deviations, input, ...productOptions }: ProductOptions & { deviations: Float64Array; input: DaterInput },
): Promise<{ weights: LinearWeights; leaveOneOutWeights: LinearWeights[] }> {
  const { fitKernelRidge } = await import('@kalamos/core/classical');
  const means = papyri.map(({ statistics }) => {
    const evidence = getEvidence(statistics);
    return { shape: statistics.shape, data: statistics.data.map((value) => value / evidence) };
  });
  const kernelWeights = computeKernelWeights(means, deviations, input);
  using context = new ProductContext(productOptions);
  const kernel = await context.multiplyRows(kernelWeights, stackRows(means.map(({ data }) => data)));

  const years = papyri.map(({ date }) => getAxisMidpoint(date));
  const [meanYear, yearVariance] = [mean(years), variance(years)];
  const ridge = fitKernelRidge(
    { shape: kernel.shape, data: Float64Array.from(kernel.data, (value) => value + INTERCEPT_VARIANCE) },
    years.map((year) => year - meanYear),
    { penalties: PENALTIES, noiseVariances: papyri.map(({ date }) => computeUniformVariance(date) / yearVariance) },
  );
  const duals = [ridge.coefficients[0], ...papyri.map((_, index) => ridge.computeLeaveOneOutCoefficients(index)[0])];
  const primals = splitRows(await context.multiply(stackRows(duals), kernelWeights));
  const [weights, ...leaveOneOutWeights] = primals.map((data, index) => {
    const primal = { shape: means[0].shape, data };
    const intercept = meanYear + INTERCEPT_VARIANCE * sum(duals[index]);
    for (const row of splitRows(primal)) row[row.length - 1] += intercept;
    return primal;
  });
  return { weights, leaveOneOutWeights };
}
