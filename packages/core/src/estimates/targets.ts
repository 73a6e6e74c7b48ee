import { axisToYear, yearToAxis, type DateRange, type OpenDateRange } from '../dates/years.js';
import { KalamosError } from '../error.js';
import { getBinEdge, type YearGrid } from './distribution.js';

export interface TargetOptions {
  /** The standard deviation, in years, of the blur on the range's ends. Default half a bin. */
  blur?: number;
  /** The central fraction of the range that receives the probability: 1 is all of it (default), 0 only its midpoint. */
  centralFraction?: number;
}

/** The assumed width of an open range, in years. Editors state a bound that they believe to be near the date. */
const OPEN_RANGE_WIDTH = 25;

/** Gives an open range its other bound: "after 105" is 105–130. */
export function closeRange({ from, to }: OpenDateRange): DateRange {
  return {
    from: from ?? axisToYear(yearToAxis(to ?? NaN) - OPEN_RANGE_WIDTH),
    to: to ?? axisToYear(yearToAxis(from ?? NaN) + OPEN_RANGE_WIDTH),
  };
}

/** log(1 + eˣ), without overflow. */
const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

/**
 * A date range as a training target for a softmax over the grid's bins: uniform over the range, blurred by logistic
 * noise, and scaled to sum to 1.
 */
export function createRangeTarget(grid: YearGrid, range: OpenDateRange, options: TargetOptions = {}): Float32Array {
  const blur = options.blur ?? grid.step / 2;
  const { from, to } = closeRange(range);
  const [first, last] = [yearToAxis(from), yearToAxis(to)];
  const [midpoint, halfWidth] = [(first + last) / 2, ((last - first) * (options.centralFraction ?? 1) + 1) / 2];
  const scale = Math.max(1e-3, (blur * Math.sqrt(3)) / Math.PI);
  // The logistic CDF integrates to softplus, so this is proportional to the CDF of the blurred range.
  const computeCumulative = (bin: number): number => {
    const offset = getBinEdge(grid, bin) - midpoint;
    return softplus((offset + halfWidth) / scale) - softplus((offset - halfWidth) / scale);
  };
  let previous = computeCumulative(0);
  const total = computeCumulative(grid.count) - previous;
  if (!(total > 1e-6)) {
    throw new KalamosError(
      'INVALID_DATE',
      `The date ${JSON.stringify(range)} is empty, reversed or outside the years that the model covers.`,
    );
  }
  const target = new Float32Array(grid.count);
  for (let bin = 0; bin < grid.count; bin++) {
    const next = computeCumulative(bin + 1);
    const probability = (next - previous) / total;
    // Far tails are rounding noise, and denormal numbers slow training down.
    if (probability > 1e-7) target[bin] = probability;
    previous = next;
  }
  return target;
}
