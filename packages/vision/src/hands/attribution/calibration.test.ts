import { argmax } from '@kalamos/core/array';
import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { applyCalibration, computeTopKAccuracy, fitCalibration } from './calibration.js';
import { removeHand } from './scorer.js';

const random = createRandom(0);

/** The true hand's evidence is N(4, 2²) and the others' N(0, 2²), so its true weight is 1. A second source is noise. */
function sampleTrial() {
  const handId = random.integer(10);
  const evidence = [4, 0].map((shift) =>
    new Float64Array(10).map((_, id) => 2 * random.normal() + shift * (id === handId)),
  );
  return { handId, evidence, openSetEvidence: removeHand(evidence, handId) };
}

const trials = range(1000).map(sampleTrial);

test('recovers the weights that generated the trials', () => {
  const { weights } = fitCalibration(trials, { initialWeights: [0.5, 0.5], hasTablets: true });
  expect(Math.abs(weights[0] - 1)).toBeLessThan(0.15);
  expect(weights[1]).toBeLessThan(0.06);
});

test('trials on pseudo-tablets cannot raise a weight', () => {
  const { weights } = fitCalibration(trials, { initialWeights: [0.5, 0.5], hasTablets: false });
  expect(weights[0]).toBe(0.5);
  expect(weights[1]).toBeLessThan(0.06);
});

test('confident answers are calibrated when a third of the writers are unknown', () => {
  const calibration = fitCalibration(trials, { initialWeights: [1, 0.1], hasTablets: true });
  const answers = range(3000).map((index) => {
    const { handId, evidence, openSetEvidence } = sampleTrial();
    const isKnown = index % 3 > 0;
    const { closedSet, otherHand } = applyCalibration(isKnown ? evidence : openSetEvidence, calibration);
    return {
      probability: Math.max(...closedSet) * (1 - otherHand),
      isCorrect: isKnown && argmax(closedSet) === handId,
    };
  });
  const confident = answers.filter(({ probability }) => probability > 0.5);
  expect(confident.length).toBeGreaterThan(500);
  expect(Math.abs(mean(confident.map(({ probability, isCorrect }) => probability - isCorrect)))).toBeLessThan(0.1);
});

test('top-k accuracy gives fractional credit for ties', () => {
  const scores = Float64Array.of(3, 1, 1, 1, 0);
  expect([1, 2, 4].map((k) => computeTopKAccuracy(scores, 2, k))).toEqual([0, 1 / 3, 1]);
});
