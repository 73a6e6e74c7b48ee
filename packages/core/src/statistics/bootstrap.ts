import { z } from 'zod';
import { assertArrayLike } from '../array/index.js';
import { assertSameLength, groupIndices, parseOptions, range, type OptionsShape } from '../internal/index.js';
import { createRandom } from '../random/index.js';
import { mean, quantile, type Numbers } from './descriptive.js';
import { INTERVAL_OPTIONS, type ConfidenceInterval, type IntervalOptions } from './interval.js';

export interface BootstrapOptions extends IntervalOptions {
  /** Default 1000. With 0, only the value is computed. */
  resamples?: number;
  /** Default 0. */
  seed?: number;
}

const BOOTSTRAP_OPTIONS = z.strictObject({
  ...INTERVAL_OPTIONS,
  resamples: z.int().nonnegative().default(1000),
  seed: z.number().default(0),
} satisfies OptionsShape<BootstrapOptions>);

/**
 * The percentile bootstrap interval of any statistic: `bootstrapInterval(errors, mean)`. With `groups` it is a cluster
 * bootstrap, which resamples whole groups. Resamples on which the statistic is NaN, such as an AUC with one class, are
 * skipped. The bounds are NaN for a single item or group. For a proportion, use `computeProportionInterval`.
 */
export function bootstrapInterval<Item>(
  items: ArrayLike<Item>,
  statistic: (sample: Item[]) => number,
  options?: BootstrapOptions,
): ConfidenceInterval {
  const { groups, level, resamples, seed } = parseOptions('bootstrapInterval', BOOTSTRAP_OPTIONS, options);
  assertArrayLike('items', items);
  if (groups) assertSameLength({ items, groups });
  const clusters = [...groupIndices(groups ?? range(items.length)).values()].map((indices) =>
    indices.map((index) => items[index]),
  );
  const random = createRandom(seed, 'bootstrap');
  const replicates: number[] = [];
  for (let resample = 0; resample < resamples && clusters.length > 1; resample++) {
    const sample: Item[] = [];
    for (let draw = 0; draw < clusters.length; draw++) {
      for (const item of clusters[Math.floor(random.uniform() * clusters.length)]) sample.push(item);
    }
    const value = statistic(sample);
    if (!Number.isNaN(value)) replicates.push(value);
  }
  return {
    value: statistic(Array.from(items)),
    from: quantile(replicates, (1 - level) / 2),
    to: quantile(replicates, (1 + level) / 2),
    level,
  };
}

/** The bootstrap interval of mean(first − second), for two methods scored on the same items. */
export function pairedBootstrapInterval(
  first: Numbers,
  second: Numbers,
  options?: BootstrapOptions,
): ConfidenceInterval {
  assertArrayLike('first', first);
  assertArrayLike('second', second);
  assertSameLength({ first, second });
  const differences = Array.from(first, (value, index) => value - second[index]);
  return bootstrapInterval(differences, mean, options);
}
