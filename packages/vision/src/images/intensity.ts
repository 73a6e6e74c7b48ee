import { mapPlane, type Plane } from './image.js';

const BIN_COUNT = 256;

function toBinIndex(value: number): number {
  return Math.min(BIN_COUNT - 1, Math.max(0, Math.round(value * (BIN_COUNT - 1))));
}

/** Returns the 256-bin intensity histogram. Each pixel has weight 1 unless `weights` is given. */
export function computeHistogram({ data }: Plane, weights?: Plane): Float64Array {
  const counts = new Float64Array(BIN_COUNT);
  for (let index = 0; index < data.length; index++)
    counts[toBinIndex(data[index])] += weights ? weights.data[index] : 1;
  return counts;
}

/** Returns the intensity in [0, 1] below which `fraction` of a histogram's weight lies. */
export function findHistogramQuantile(counts: Float64Array, fraction: number): number {
  let total = 0;
  for (let bin = 0; bin < BIN_COUNT; bin++) total += counts[bin];
  let remaining = fraction * total;
  for (let bin = 0; bin < BIN_COUNT; bin++) {
    remaining -= counts[bin];
    if (remaining <= 0 && counts[bin] > 0) return bin / (BIN_COUNT - 1);
  }
  return 1;
}

/** Binarizes at the threshold that maximizes the between-class variance (Otsu 1979). */
export function binarizeOtsu(plane: Plane): Plane {
  const counts = computeHistogram(plane);
  const totalCount = plane.data.length;
  const totalMoment = counts.reduce((sum, count, bin) => sum + count * bin, 0);
  let [darkCount, darkMoment, maxVariance, threshold] = [0, 0, 0, -1];
  for (let bin = 0; bin < BIN_COUNT; bin++) {
    darkCount += counts[bin];
    darkMoment += counts[bin] * bin;
    const variance = (totalMoment * darkCount - darkMoment * totalCount) ** 2 / (darkCount * (totalCount - darkCount));
    if (variance > maxVariance) [maxVariance, threshold] = [variance, bin];
  }
  return mapPlane(plane, (value) => (toBinIndex(value) > threshold ? 1 : 0));
}

/** Returns the mean and the population standard deviation of the intensities. */
export function computeMeanAndDeviation({ data }: Plane): { mean: number; deviation: number } {
  let [sum, sumOfSquares] = [0, 0];
  for (let index = 0; index < data.length; index++) {
    sum += data[index];
    sumOfSquares += data[index] * data[index];
  }
  const mean = sum / data.length;
  return { mean, deviation: Math.sqrt(Math.max(0, sumOfSquares / data.length - mean ** 2)) };
}

/** Added to the standard deviation, so that the noise of a uniform patch is not amplified. */
const DEVIATION_EPSILON = 2 / 255;

/** Scales intensities to mean 0.5 and standard deviation 1/8, which removes differences in exposure. */
export function standardize(plane: Plane): Plane {
  const { mean, deviation } = computeMeanAndDeviation(plane);
  return mapPlane(plane, (value) => 0.5 + (value - mean) / (deviation + DEVIATION_EPSILON) / 8);
}
