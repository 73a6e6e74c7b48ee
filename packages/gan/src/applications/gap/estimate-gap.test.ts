import { createRandom } from '@kalamos/core/random';
import { mean, sum } from '@kalamos/core/statistics';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateGap } from './estimate-gap.js';

/** A line of letters 20 to 40 wide, about 8 apart. */
function createLine(length, y, random) {
  let x = 0;
  return Array.from({ length }, () => {
    const box = { x, y: y + 3 * random.normal(), width: 20 + 20 * random.uniform(), height: 30 };
    x += box.width + 8 + 3 * random.normal();
    return { box };
  });
}
const createHand = (random) => [0, 50].flatMap((y) => createLine(15, y, random));

test('the estimate is unbiased, and its interval has the nominal coverage', () => {
  const random = createRandom(0);
  const trials = Array.from({ length: 400 }, (_, trial) => {
    const lostCount = trial % 20;
    const [hand, line] = [createHand(random), createLine(lostCount + 2, 100, random)];
    const [{ box: before }, { box: after }] = [line[0], line.at(-1)];
    const { letters, interval } = estimateGap(Math.max(0, after.x - before.x - before.width), hand.toReversed());
    const isCovered = interval.from <= lostCount && lostCount <= interval.to;
    return { error: letters - lostCount, width: interval.to - interval.from, isCovered };
  });
  expect(mean(trials.map(({ isCovered }) => Number(isCovered)))).toBeGreaterThan(0.9);
  expect(Math.abs(mean(trials.map(({ error }) => error)))).toBeLessThan(0.15);
  expect(mean(trials.map(({ width }) => width))).toBeLessThan(3);
});

test('the pitch includes spaces, and excludes lacunae and repeated boxes', () => {
  const hand = [0, 1, 2, 3, 7, 8, 9, 10].map((index) => ({ box: { x: 30 * index, y: 0, width: 20, height: 20 } }));
  expect(estimateGap(5 * 20 + 6 * 10, hand)).toMatchObject({
    status: 'estimated',
    letters: 5,
    pitch: { mean: 30, count: 6 },
  });
  expect(estimateGap(10, hand).letters).toBe(0);
  expect(estimateGap(100, [...hand, ...hand])).toEqual(estimateGap(100, hand));
});

test('the distribution is normalized and independent of the unit', async () => {
  const widths = fc.array(fc.integer({ min: 10, max: 40 }), { minLength: 5 });
  const checkEstimate = (gap, hand) => {
    const { letters, interval, probabilities } = estimateGap(gap, hand);
    const scaledHand = hand.map((width) => width / 8);
    expect(sum(probabilities)).toBeCloseTo(1, 9);
    expect(estimateGap(gap / 8, scaledHand).letters).toBe(letters);
    fc.pre(interval !== null);
    expect(sum(probabilities.slice(interval.from, interval.to + 1))).toBeGreaterThan(0.8999);
  };
  await fc.assert(fc.property(fc.nat(900), widths, checkEstimate), { seed: 0 });
});

const random = createRandom(1);
const scaleHand = (scaleX, scaleY) =>
  createHand(random).map(({ box: { x, y, width, height } }) => ({
    box: { x: scaleX * x, y: scaleY * y, width: scaleX * width, height: scaleY * height },
  }));
test.each([
  ['word boxes', scaleHand(5, 1), /not single letters/],
  ['the boxes of two photographs', [...scaleHand(1, 1), ...scaleHand(1.7, 1)], /too irregularly/],
  ['widths in mixed units', [3, 4, 3, 4, 35, 41], /too irregularly/],
])('a hand of %s is unfamiliar', (_, hand, reason) => {
  const expected = { status: 'unfamiliar', reason: expect.stringMatching(reason), letters: null, interval: null };
  expect(estimateGap(200, hand)).toMatchObject(expected);
});

test.each([
  [10, [3, 4], 'hand has 2 widths; expected at least 5'],
  [10, [3, 4, 0, 4, 4], 'hand[2] must be a positive width'],
  [10, [{ image: 'a.png' }], 'hand[0] must have a box'],
  [10, undefined, 'hand must be an array'],
  [9000, [3, 4, 3, 4, 4], 'must have the same unit'],
  [-1, [3, 4, 3, 4, 4], 'width is -1'],
])('estimateGap(%d, %j) is an error', (width, hand, message) =>
  expect(() => estimateGap(width, hand)).toThrow(message),
);
