import { expect, test } from 'vitest';
import { evaluateLetterDetector } from './evaluate.js';
import { createLetter } from './fixtures/letters.js';

test('matches each annotation once, from an IoU of 0.5, in any spelling of its label', async () => {
  // A shift of 3 pixels gives an IoU of 7/13, and a shift of 4 gives 6/14.
  const detections = [
    createLetter('Alpha', 3),
    createLetter('Alpha', 1),
    createLetter('Alpha', 20),
    createLetter('Nu', 44),
  ];
  const detector = { labels: ['Alpha', 'Beta', 'Nu'], detect: async () => detections };
  const letters = [createLetter('α', 0), createLetter('Beta', 20), createLetter('Nu', 40)];
  const scores = await evaluateLetterDetector(detector, [{ image: 'page.png', letters }]);
  expect(scores.boxes).toMatchObject({ precision: 2 / 4, recall: 2 / 3, f1: { value: 4 / 7 } });
  expect(scores.letters).toMatchObject({ precision: 1 / 4, recall: 1 / 3, f1: { value: 2 / 7 } });
});
