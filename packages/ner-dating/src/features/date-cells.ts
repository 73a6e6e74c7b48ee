import type { DateRange } from '@kalamos/core';
import { getAxisMidpoint, axisToYear, yearToAxis } from '@kalamos/core/dates';
import { getBinEdge, createYearGrid, createRangeTarget, type YearGrid } from '@kalamos/core/estimates';

const BIN_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100];
const [MIN_BIN_COUNT, MAX_BIN_COUNT] = [30, 150];
/** The widths, in bins, to which date ranges are quantized. */
const RANGE_WIDTHS = [0, 4, 10, 22];

/** A curve over the grid that is zero outside `[start, start + values.length)`. */
export interface SparseCurve {
  start: number;
  values: number[];
}

/** The smoothing kernels of one date cell. Each sums to about 1. */
interface CellKernels {
  /** Concentrated at the midpoint of the range. */
  narrow: SparseCurve;
  /** Covers the whole range, with blurred ends. */
  wide: SparseCurve;
  /** `wide`, downsampled by 2. */
  coarse: SparseCurve;
}

/**
 * A grid with an even number of bins of a round width, about `3 √dates.length` of them. It extends beyond the dates by
 * two bins, or by `marginFraction` of their span if that is more.
 */
export function chooseGrid(dates: readonly DateRange[], marginFraction = 0): YearGrid {
  const binCount = Math.min(MAX_BIN_COUNT, Math.max(MIN_BIN_COUNT, 3 * Math.sqrt(dates.length)));
  const span = createYearGrid(dates, { step: 1 }).count;
  const step = BIN_WIDTHS.find((width) => span / width <= binCount) ?? Math.ceil(span / binCount);
  const grid = createYearGrid(dates, { step, margin: Math.max(2 * step, marginFraction * span) });
  return { ...grid, count: grid.count + (grid.count % 2) };
}

/** Truncates the tails that are below 1% of the peak. */
function toSparseCurve(curve: Float32Array): SparseCurve {
  const threshold = Math.max(...curve) / 100;
  const start = curve.findIndex((value) => value > threshold);
  return { start, values: [...curve.subarray(start, curve.findLastIndex((value) => value > threshold) + 1)] };
}

/** Sums each two adjacent bins into one coarse bin. */
export function downsampleCurve(curve: ArrayLike<number>): Float32Array {
  return Float32Array.from({ length: curve.length / 2 }, (_, bin) => curve[2 * bin] + curve[2 * bin + 1]);
}

/** `target += weight × curve` */
export function addCurve(target: Float64Array, { start, values }: SparseCurve, weight: number): void {
  for (let bin = 0; bin < values.length; bin++) target[start + bin] += weight * values[bin];
}

/** Quantizes a date range to a cell: its midpoint to half a bin, and its width to the nearest of `RANGE_WIDTHS`. */
export class DateQuantizer {
  readonly grid: YearGrid;
  readonly #kernels: (CellKernels | undefined)[];

  constructor(grid: YearGrid) {
    this.grid = grid;
    this.#kernels = new Array<undefined>(2 * grid.count * RANGE_WIDTHS.length).fill(undefined);
  }

  getCell(range: DateRange): number {
    const { step } = this.grid;
    const halfBin = Math.floor((2 * (getAxisMidpoint(range) - getBinEdge(this.grid, 0))) / step);
    const width = (yearToAxis(range.to) - yearToAxis(range.from)) / step;
    const errors = RANGE_WIDTHS.map((candidate) => Math.abs(candidate - width));
    return halfBin * RANGE_WIDTHS.length + errors.indexOf(Math.min(...errors));
  }

  getKernels(cell: number): CellKernels {
    return (this.#kernels[cell] ??= this.#computeKernels(cell));
  }

  #computeKernels(cell: number): CellKernels {
    const { grid } = this;
    const midpoint = getBinEdge(grid, (Math.floor(cell / RANGE_WIDTHS.length) + 0.5) / 2);
    const halfWidth = (RANGE_WIDTHS[cell % RANGE_WIDTHS.length] * grid.step) / 2;
    const range = { from: axisToYear(midpoint - halfWidth), to: axisToYear(midpoint + halfWidth) };
    const wide = createRangeTarget(grid, range, { blur: 1.5 * grid.step });
    return {
      narrow: toSparseCurve(createRangeTarget(grid, range, { centralFraction: 0.15, blur: 0.45 * grid.step })),
      wide: toSparseCurve(wide),
      coarse: toSparseCurve(downsampleCurve(wide)),
    };
  }
}
