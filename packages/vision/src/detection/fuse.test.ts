import { expect, test } from 'vitest';
import { fuseScans } from './fuse.js';

const createCandidate = (x, score, ...probabilities) => ({
  box: { x, y: 0, width: 20, height: 20 },
  score,
  probabilities: Float64Array.from(probabilities),
});

test('averages overlapping candidates by score, and suppresses those of a single scan', () => {
  const scans = [[createCandidate(0, 0.75, 1, 0), createCandidate(50, 0.5, 1, 0)], [createCandidate(4, 0.25, 0, 1)]];
  expect(fuseScans(scans, 2)).toEqual([createCandidate(1, 0.5, 0.75, 0.25), createCandidate(50, 0.25, 1, 0)]);
});
