import { expect, test } from 'vitest';
import { yearToAxis } from '../dates/years.js';
import { createRandom } from '../random/index.js';
import { combineEstimates } from './combine.js';
import { getBinEdge, probabilityOf } from './distribution.js';
import { estimateDate } from './estimate.js';
import { getScoredYear } from './result.js';

function createNormalEstimate(center, deviation, { from = -400, step = 10, count = 100 } = {}) {
  const density = (_, bin) => Math.exp(-0.5 * ((getBinEdge({ from, step }, bin + 0.5) - center) / deviation) ** 2);
  return estimateDate({ from, step, probabilities: Array.from({ length: count }, density) });
}

test('two normal distributions on different grids give their product, known in closed form', () => {
  const estimates = [createNormalEstimate(100, 30), createNormalEstimate(150, 40, { from: -103, step: 4, count: 150 })];
  const { year, interval, status, used } = combineEstimates(estimates, { doubt: 1e-9 });
  // The mean is (100 / 30² + 150 / 40²) / (1 / 30² + 1 / 40²) = 118, and the deviation 24.
  expect(Math.abs(year - 118)).toBeLessThanOrEqual(1);
  expect(Math.abs(interval.from - (118 - 1.645 * 24))).toBeLessThanOrEqual(1);
  expect(Math.abs(interval.to - (118 + 1.645 * 24))).toBeLessThanOrEqual(1);
  expect([status, used, interval.level]).toEqual(['dated', [0, 1], 0.9]);
});

test('bins that cross the start of the era count no year 0', () => {
  const createYearlyEstimate = (from, probabilities) => estimateDate({ from, step: 1, probabilities });
  const { distribution } = combineEstimates([createYearlyEstimate(-2, [1, 1, 1]), createYearlyEstimate(1, [1, 1])], {
    doubt: 1e-9,
  });
  expect(probabilityOf(distribution, { from: 1, to: 1 })).toBeCloseTo(1, 6);
});

test('sources that exclude each other are a conflict, and each keeps half of the probability', () => {
  const combined = combineEstimates([
    createNormalEstimate(-200, 20, { count: 40 }),
    createNormalEstimate(400, 10, { from: 201, count: 40 }),
  ]);
  expect(combined.status).toBe('conflict');
  expect(probabilityOf(combined.distribution, { from: -300, to: -100 })).toBeCloseTo(0.5, 3);
  expect(probabilityOf(combined.distribution, { from: 350, to: 450 })).toBeCloseTo(0.5, 3);
});

test('intervals that barely overlap are a conflict without a year, whose interval contains both modes', () => {
  const sources = [createNormalEstimate(100, 30), createNormalEstimate(190, 30)];
  expect(sources[1].interval.from).toBeLessThan(sources[0].interval.to);
  const { status, reason, year, interval } = combineEstimates(sources);
  expect([status, year]).toEqual(['conflict', null]);
  expect(reason).toMatch('share 9 years; agreement requires at least 25');
  expect(interval.from).toBeLessThan(100);
  expect(interval.to).toBeGreaterThan(190);
});

test('a narrow interval near the end of a wide one is no conflict', () => {
  const combined = combineEstimates([createNormalEstimate(100, 100), createNormalEstimate(255, 8)]);
  expect(combined.status).toBe('dated');
  expect(Math.abs(combined.year - 255)).toBeLessThan(3);
});

test('a source without a date is ignored', () => {
  const [dated, undated] = [
    createNormalEstimate(100, 30),
    { ...createNormalEstimate(-200, 10), status: 'unfamiliar', year: null },
  ];
  expect(combineEstimates([undated, dated])).toEqual({ ...dated, status: 'dated', used: [1] });
  expect(combineEstimates([undated, undated])).toMatchObject({
    status: 'no-evidence',
    year: null,
    used: [],
    interval: { from: -350 },
  });
});

test('calibrated sources give calibrated intervals, and a smaller error than the better one', () => {
  const random = createRandom(1);
  const trials = Array.from({ length: 1000 }, () => {
    const truth = 100 + 60 * random.normal();
    const sources = [30, 40].map((deviation) => createNormalEstimate(truth + deviation * random.normal(), deviation));
    const combined = combineEstimates(sources);
    const { interval } = combined;
    return {
      covered: Number(yearToAxis(interval.from) <= truth && truth <= yearToAxis(interval.to)),
      error: Math.abs(yearToAxis(getScoredYear(combined)) - truth),
      singleSourceError: Math.abs(yearToAxis(sources[0].year) - truth),
    };
  });
  const mean = (field) => trials.reduce((sum, trial) => sum + trial[field], 0) / trials.length;
  expect(mean('covered')).toBeGreaterThan(0.87);
  expect(mean('covered')).toBeLessThan(0.94);
  expect(mean('error')).toBeLessThan(0.87 * mean('singleSourceError'));
});

test('hundreds of sources do not overflow', () => {
  expect(combineEstimates(Array(500).fill(createNormalEstimate(105, 30))).interval).toMatchObject({
    from: 101,
    to: 110,
  });
});

test('rejects invalid estimates and options', () => {
  expect(() => combineEstimates([])).toThrow(/is empty/);
  expect(() => combineEstimates([{ year: 100 }])).toThrow('estimates[0] must have');
  expect(() => combineEstimates([createNormalEstimate(100, 30)], { dubt: 0.1 })).toThrow("unknown option 'dubt'");
  expect(() => combineEstimates([createNormalEstimate(100, 30)], { doubt: 0 })).toThrow(/doubt is 0/);
});
