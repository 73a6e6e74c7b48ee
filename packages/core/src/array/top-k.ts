import { z } from 'zod';
import { parseOptions } from '../internal/options.js';

const TOP_K_OPTIONS = z.strictObject({ above: z.number().optional() });

/** Up to this `k`, insertion into a sorted list is faster than sorting all values. */
const MAX_INSERTION_COUNT = 128;

/**
 * The indices of the `k` largest values that exceed `above`, largest first. Ties go to the lower index, and NaN is
 * skipped.
 */
export function topK(values: ArrayLike<number>, k: number, options?: { above?: number }): number[] {
  const { above = -Infinity } = parseOptions('topK', TOP_K_OPTIONS, options);
  if (k > MAX_INSERTION_COUNT) {
    const candidates = Array.from(values, (_, index) => index).filter((index) => values[index] > above);
    return candidates.sort((a, b) => values[b] - values[a]).slice(0, k);
  }
  const best: number[] = [];
  for (let index = 0, threshold = above; index < values.length && k > 0; index++) {
    const value = values[index];
    if (!(value > threshold)) continue;
    let rank = Math.min(best.length, k - 1);
    for (; rank > 0 && values[best[rank - 1]] < value; rank--) best[rank] = best[rank - 1];
    best[rank] = index;
    if (best.length === k) threshold = values[best[k - 1]];
  }
  return best;
}

/** The index of the first largest value. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}
