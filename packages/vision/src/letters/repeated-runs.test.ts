import { expect, test } from 'vitest';
import { createCrops } from './fixtures/crops.js';
import { computeMeanInterval, repeatLetterRuns } from './repeated-runs.js';

test("the mean has Student's interval, limited to [0, 1]", () => {
  // t(0.975, 2) = 4.3027, and the standard error is 0.02 / √3.
  expect(computeMeanInterval([0.8, 0.82, 0.84])).toMatchObject({
    from: expect.closeTo(0.7703, 4),
    to: expect.closeTo(0.8697, 4),
  });
  expect(computeMeanInterval([0.5, 0.9])).toMatchObject({ from: 0, to: 1 });
});

test('summarizes runs by the labels of the classifier', async () => {
  const lowercase = createCrops(30, 2).map((crop) => ({ ...crop, label: crop.label.toLowerCase() }));
  const split = { train: createCrops(16, 1), test: lowercase };
  const { runs, accuracy, letters } = await repeatLetterRuns(split, { model: 'compact', runs: 2, epochs: 2 });
  expect(accuracy).toEqual(computeMeanInterval(runs.map((run) => run.accuracy)));
  expect([runs.length, ...letters.map(({ label }) => label)]).toEqual([2, 'Nu', 'Omicron', 'Tau']);
});
