import { expect, test } from 'vitest';
import { renderDatingReport } from '../report.js';
import { scoreHeldOutDates } from './scores.js';

test('matches a worked example, and the report escapes group names', async () => {
  const cases = [
    { year: 160, century: 2, date: { from: 100, to: 200 }, interval: { from: 140, to: 179 }, group: '<a>', guess: 200 },
    { year: 190, century: 2, date: { from: 220, to: 220 }, interval: { from: 180, to: 199 }, group: 'b', guess: 200 },
  ];
  cases[1].status = 'unfamiliar';
  const { papyri } = scoreHeldOutDates([{ images: cases, papyri: cases }]);
  expect(papyri).toMatchObject({
    datedFraction: 0.5,
    mae: { value: 20, standardError: 10 },
    mse: { value: 500 },
    medianGuessMae: 35,
    gain: { value: 15 },
    intervals: { coverage: 0.5, width: 30 },
    centuries: {
      confusion: [
        [1, 0],
        [1, 0],
      ],
    },
  });
  const html = await renderDatingReport([{ images: cases, papyri: cases }]);
  expect(html).toContain('which may be chance');
  expect(html).not.toContain('<a>');
});
