import type { DocumentFeatures } from './tokens.js';

/** Unrelated documents often have the same one or two names, or the same short formula. */
const MIN_TOKEN_COUNT = 3;

/** A 32-bit hash of a document's set of tokens, or undefined if they are too few to identify it. */
export function computeFingerprint({ tokens }: DocumentFeatures): number | undefined {
  if (tokens.length < MIN_TOKEN_COUNT) return undefined;
  return tokens.reduce((sum, { features }) => (sum + features[0].key) | 0, 0);
}

/** The index of the first element of an ascending array that is not less than `value`. */
export function findLowerBound(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function hasFingerprint(sortedFingerprints: Int32Array, features: DocumentFeatures): boolean {
  const fingerprint = computeFingerprint(features);
  return (
    fingerprint !== undefined && sortedFingerprints[findLowerBound(sortedFingerprints, fingerprint)] === fingerprint
  );
}
