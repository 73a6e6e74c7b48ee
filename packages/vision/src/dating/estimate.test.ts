import { expect, test } from 'vitest';
import { createEstimate } from './estimate.js';
import { createFcnnModel } from './models/fcnn/model.js';

const trainedOn = { from: 1, to: 400 };
const model = createFcnnModel({ model: 'fcnn', centuries: [], residualRmse: 40 }, trainedOn);
const ESTABLISHED = { count: 20, gain: { value: 30, from: 10, to: 50 } };

/** The estimate for lines on which an fCNN regressor outputs these values. */
function estimateOutputs(outputs, quality = ESTABLISHED) {
  const images = outputs.map((output) => ({ hash: String(output), rows: [Float32Array.of(output)] }));
  return createEstimate({ trainedOn, image: { quality }, papyrus: { quality } }, model, images);
}

test("a regressor's outputs are centuries, and are averaged over distinct lines", () => {
  expect(estimateOutputs([1.5, 2.5, 2.5, 2.5])).toMatchObject({ status: 'dated', year: 151 });
});

test.each([-1, 6])('the output %d, outside the training years, is not a date', (output) => {
  const { status, year, interval, reason } = estimateOutputs([output]);
  expect([status, year]).toEqual(['unfamiliar', null]);
  expect(reason).toContain('outside its training years');
  expect(interval.from >= trainedOn.from && interval.to <= trainedOn.to).toBe(true);
});

test.each([
  { count: 20, gain: { value: 10, from: -2, to: 23 } },
  { count: 20, gain: { value: -12, from: -22, to: -2 } },
  { count: 3, gain: { value: 30, from: 10, to: 50 } },
  { count: 20, gain: { value: 30 } },
])('a gain of $gain on $count papyri is not established', (quality) => {
  expect(estimateOutputs([2], quality)).toMatchObject({
    status: 'unvalidated',
    year: null,
    rawEstimate: { year: 151 },
  });
});
