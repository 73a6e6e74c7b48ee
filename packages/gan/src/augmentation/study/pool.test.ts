import { scoreClasses } from '@kalamos/core/evaluation';
import { createRandom } from '@kalamos/core/random';
import { mean, pairedBootstrapInterval } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { poolAugmentationFolds, renderAugmentationReport } from '../../index.js';

const labels = ['Nu', 'Psi', 'Xi'];
const arms = ['baseline', 'classical', 'synthetic'];
const design = { labels: ['Psi', 'Xi'], folds: 2, runs: 2, arms, size: 32, seed: 0, classifier: { model: 'compact' } };
const random = createRandom(0);
const folds = [0, 1].map((fold) => {
  const test = Array.from({ length: 150 }, (_, index) => ({
    label: labels[random.integer(3)],
    group: `${fold}-${index % 15}`,
  }));
  const simulateRun = (accuracy) => ({
    predictions: test.map(({ label }) => (random.uniform() < accuracy ? label : [...labels, null][random.integer(4)])),
  });
  const results = arms.map((arm, index) => ({ arm, runs: [0, 1].map(() => simulateRun(0.3 + 0.2 * index)) }));
  return { design, fold, counts: [], test, arms: results };
});
const study = poolAugmentationFolds(folds);
const crops = folds.flatMap((fold) => fold.test);
const getPredictions = (arm, run) => folds.flatMap((fold) => fold.arms[arm].runs[run].predictions.map(String));

test('scores are the means over the runs of the pooled crops', () => {
  const scores = [0, 1].map((run) =>
    scoreClasses(
      crops.map(({ label }) => label),
      getPredictions(2, run),
      { labels },
    ),
  );
  const { accuracy, recall, letters } = study.arms[2];
  expect(accuracy.value).toBeCloseTo(mean(scores.map((score) => score.accuracy)), 12);
  expect(recall.value).toBeCloseTo(mean(scores.flatMap(({ classes }) => [classes[1].recall, classes[2].recall])), 12);
  expect(letters[0].precision.value).toBeCloseTo(mean(scores.map(({ classes }) => classes[0].precision)), 12);
});

test('a difference has the paired interval over groups', () => {
  const computeOutcomes = (arm) => {
    const runs = [getPredictions(arm, 0), getPredictions(arm, 1)];
    return crops.map(({ label }, index) => mean(runs.map((run) => Number(run[index] === label))));
  };
  const expected = pairedBootstrapInterval(computeOutcomes(2), computeOutcomes(1), {
    groups: crops.map(({ group }) => group),
  });
  expect(study.comparisons.map(({ arm, against }) => `${arm} ${against}`)).toEqual([
    'classical baseline',
    'synthetic baseline',
    'synthetic classical',
  ]);
  for (const part of ['value', 'from', 'to'])
    expect(study.comparisons[2].accuracy[part]).toBeCloseTo(expected[part], 12);
});

test('a perfect score has an interval of positive width', () => {
  const perfectFolds = folds.map((fold) => {
    const run = { predictions: fold.test.map(({ label }) => label) };
    return { ...fold, arms: arms.map((arm) => ({ arm, runs: [run, run] })) };
  });
  const { value, from, to } = poolAugmentationFolds(perfectFolds).arms[0].precision;
  expect([value, to, from > 0.8 && from < 1]).toEqual([1, 1, true]);
});

test('folds pool in any order and after a JSON round trip, but only within one study', async () => {
  expect(poolAugmentationFolds(JSON.parse(JSON.stringify(folds.toReversed())))).toEqual(study);
  expect(() => poolAugmentationFolds([folds[0], folds[0]])).toThrow('Fold 0 is given twice');
  expect(() => poolAugmentationFolds(['fold-0.json'])).toThrow('folds[0] must be a result of runAugmentationFold');
  const other = { ...folds[1], design: { ...design, starve: 5 } };
  expect(() => poolAugmentationFolds([folds[0], other])).toThrow('differ in: starve');
  const gain = (100 * study.comparisons[1].recall.value).toFixed(1);
  expect(await renderAugmentationReport(study)).toContain(`Synthetic letters change the recall of Psi, Xi by +${gain}`);
});
