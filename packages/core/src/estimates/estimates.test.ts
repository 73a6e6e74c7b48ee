import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getAxisMidpoint, axisToYear } from '../dates/index.js';
import { createRandom } from '../random/index.js';
import {
  getBinEdge,
  fitDateCalibration,
  createUndatedResult,
  estimateDate,
  createYearGrid,
  plotDateDistributions,
  plotDatingErrors,
  probabilityOf,
  createRangeTarget,
  scoreDates,
} from './index.js';

const grid = createYearGrid([{ from: -400, to: 900 }]);
const createDistribution = (probabilities) => ({
  from: grid.from,
  step: grid.step,
  probabilities: Array.from(probabilities),
});

test('a grid aligns with the decades on both sides of the era', () => {
  expect(grid).toEqual({ from: -400, step: 10, count: 130 });
  expect(createYearGrid([{ from: 11 }, { to: 20 }])).toEqual({ from: 11, step: 10, count: 1 });
  expect(() => createYearGrid([{}])).toThrow('at least one date');
});

describe('createRangeTarget', () => {
  test('spreads a range evenly, with no year 0', () => {
    const target = createDistribution(createRangeTarget(grid, { from: -10, to: 30 }, { blur: 0 }));
    expect(probabilityOf(target, { to: -1 })).toBeCloseTo(0.25, 3);
    expect(probabilityOf(target, { from: 1, to: 30 })).toBeCloseTo(0.75, 3);
  });

  test('puts an open range on the right side of its bound', () => {
    expect(probabilityOf(createDistribution(createRangeTarget(grid, { from: 101 })), { from: 101 })).toBeGreaterThan(
      0.9,
    );
    expect(probabilityOf(createDistribution(createRangeTarget(grid, { to: -101 })), { to: -101 })).toBeGreaterThan(0.9);
  });

  test('sums to 1 and is centered on the midpoint', async () => {
    const ranges = fc.tuple(fc.integer({ min: -300, max: 400 }), fc.nat(300), fc.constantFrom(0, 0.4, 1));
    await fc.assert(
      fc.property(ranges, ([start, length, share]) => {
        const range = { from: axisToYear(start), to: axisToYear(start + length) };
        const target = createRangeTarget(grid, range, { centralFraction: share });
        expect(target.reduce((sum, value) => sum + value)).toBeCloseTo(1, 4);
        const center = target.reduce((sum, value, bin) => sum + value * getBinEdge(grid, bin + 0.5), 0);
        expect(Math.abs(center - getAxisMidpoint(range))).toBeLessThan(0.2);
      }),
      { seed: 1 },
    );
  });

  test.each([{}, { from: 1800, to: 1850 }, { from: 200, to: 100 }])('rejects %j', (range) => {
    expect(() => createRangeTarget(grid, range)).toThrow('empty, reversed or outside');
  });
});

test('an estimate is the median and the central 90%', () => {
  const { year, interval } = estimateDate({ from: -100, step: 100, probabilities: [1, 0, 3] });
  expect(year).toBe(134);
  expect(interval).toEqual({ from: -80, to: 194, level: 0.9 });
  expect(() => estimateDate(createDistribution([NaN]))).toThrow('sum to NaN');
});

test('calibration restores the coverage of a model with half the true standard deviation', () => {
  const random = createRandom(1);
  const createNormal = (center) =>
    createDistribution(
      Array.from({ length: grid.count }, (_, bin) =>
        Math.exp(-(((getBinEdge(grid, bin + 0.5) - center) / 20) ** 2) / 2),
      ),
    );
  const drawSample = () => {
    const centers = Array.from({ length: 1500 }, () => 500 * random.uniform());
    const years = centers.map((center) => axisToYear(center + 40 * random.normal()));
    return [centers.map(createNormal), years.map((year) => ({ from: year, to: year }))];
  };
  const calibration = fitDateCalibration(...drawSample());
  expect(Math.abs(calibration.temperature - 4)).toBeLessThan(0.5);
  const [distributions, truths] = drawSample();
  const coverage = (settings) =>
    scoreDates(
      distributions.map((distribution) => estimateDate(distribution, settings)),
      truths,
      { resamples: 1 },
    ).coverage;
  expect(coverage(undefined)).toBeLessThan(0.65);
  expect(Math.abs(coverage(calibration) - 0.9)).toBeLessThan(0.025);
});

test('calibration by group gives a small group the weight of a large one', () => {
  const uniform = { from: 1, step: 100, probabilities: [1] };
  // One group of 500 documents at the median, and 19 groups of one document in the years 1 to 19.
  const years = [...Array(500).fill(50), ...Array.from({ length: 19 }, (_, index) => index + 1)];
  const inputs = [years.map(() => uniform), years.map((year) => ({ from: year, to: year }))];
  expect(fitDateCalibration(...inputs).tail).toBeCloseTo(0.495);
  // 20 − 21 × 0.9 = 1.1 groups may fall outside, which leaves the year 2 inside.
  expect(fitDateCalibration(...inputs, { groups: years }).tail).toBeCloseTo(0.015);
});

const estimates = [
  { year: 5, interval: { from: -20, to: 20 } },
  { year: 120, interval: { from: 111, to: 130 } },
];
const truths = [
  { from: -5, to: -5 },
  { from: 101, to: 200 },
];

test('scores match a worked example', () => {
  expect(scoreDates(estimates, truths, { baselineYear: 100 })).toMatchObject({
    mae: { value: (9 + 30.5) / 2 },
    distance: { value: 4.5 },
    coverage: 0.5,
    width: 30,
    exact: { count: 1, mae: 9, coverage: 1 },
    baseline: { mae: (104 + 50.5) / 2, distance: (104 + 1) / 2 },
    byCentury: [
      { century: -1, coverage: 1, width: 40 },
      { century: 2, coverage: 0, width: 20 },
    ],
  });
});

test('plots name their years and keep labels as text', async () => {
  const estimate = estimateDate(createDistribution(createRangeTarget(grid, { from: -200, to: -101 })));
  const svg = await plotDateDistributions([{ ...estimate, label: '<b>', accepted: { from: -160, to: -150 } }]);
  expect(svg).toContain('&lt;b&gt;');
  expect(svg).toContain('accepted 160–150 BCE');
  expect(await plotDatingErrors(estimates, truths)).toContain('100 CE');
});

test('an undated result has no year, is scored at the median of its prior, and is plotted as its status', async () => {
  const undated = createUndatedResult('no-evidence', 'No word is known.', { from: 1, step: 99, probabilities: [1] });
  expect(undated).toMatchObject({ year: null, interval: { from: 5, to: 95 } });
  expect(scoreDates([undated], [{ from: 60, to: 60 }]).mae.value).toBe(10);
  const svg = await plotDateDistributions([undated]);
  expect(svg).toContain('not dated: no evidence');
  expect(svg).not.toContain('90%');
  expect(await plotDatingErrors([undated], [{ from: 60, to: 60 }])).not.toContain('<circle');
});

test('100,000 estimates are plotted as their mean distribution', async () => {
  const estimate = estimateDate({ from: 1, step: 50, probabilities: [1, 3] });
  const svg = await plotDateDistributions([...Array(99_999).fill(estimate), { status: 'unfamiliar', year: null }]);
  expect(svg).toContain('99,999 dated estimates, out of 100,000');
  expect(svg.length).toBeLessThan(10_000);
});
