import { applyMaskedBlur, applyGaussianBlur } from '../../images/filters.js';
import { mapPlane, sizeOf, type Plane } from '../../images/image.js';

// Blank papyrus scores up to 0.64, a single word on rough papyrus from 0.72, and legible columns from 1.2.
export const MIN_TEXT_SCORE: number = 0.7;
export const DENSE_TEXT_SCORE: number = 1.2;

/** Σ x[i] · x[i − lag] over the flattened plane. */
function computeAutocorrelation({ data }: Plane, lag: number): number {
  let sum = 0;
  for (let index = lag; index < data.length; index++) sum += data[index] * data[index - lag];
  return sum;
}

/**
 * Scores a deskewed stroke map as writing. Fibers and stains can be as dark as faded ink, but only letters form periodic
 * rows. The score is 3 · (the fraction of the variance that lies in rows) + (their autocorrelation at a lag of `pitch`).
 */
export function computeTextScore(strokeMap: Plane, mask: Plane, pitch: number): number {
  const subtractMean = (plane: Plane, localMean: Plane): Plane =>
    mapPlane(plane, (value, index) => (value - localMean.data[index]) * mask.data[index]);
  const bandPassed = subtractMean(applyGaussianBlur(strokeMap, 0.12 * pitch), applyMaskedBlur(strokeMap, mask, pitch));
  const rowMeans = applyGaussianBlur(bandPassed, pitch, 0);
  const rows = subtractMean(rowMeans, applyGaussianBlur(rowMeans, 0, 0.5 * pitch));
  const rowEnergy = computeAutocorrelation(rows, 0);
  let periodicity = 0;
  for (let lag = Math.floor(0.85 * pitch); lag < 1.2 * pitch; lag++) {
    periodicity = Math.max(periodicity, computeAutocorrelation(rows, lag * sizeOf(rows).width) / rowEnergy);
  }
  // A uniform surface gives 0 / 0.
  return 3 * (rowEnergy / computeAutocorrelation(bandPassed, 0)) + periodicity || 0;
}
