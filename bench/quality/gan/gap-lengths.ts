/**
 * The accuracy of `estimateGap` on the Iliad fragments: each contiguous run of letters is hidden in turn, and its length
 * is estimated from the other lines of its photograph.
 *
 *   npm run script -- bench/quality/gan/gap-lengths.ts [--tuning]
 *
 * The estimator was developed on every other papyrus, which --tuning scores; by default, the rest are scored.
 */
import { globSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { formatWithInterval } from '@kalamos/core/report';
import { computeProportionInterval, mean, median } from '@kalamos/core/statistics';
import { readTable } from '@kalamos/core/tables';
import { estimateGap } from '@kalamos/gan';
import { getDataPath } from '../../harness.js';

const GAP_LENGTHS = [1, 3, 6, 10];

const { values } = parseArgs({ options: { tuning: { type: 'boolean' } } });
const tablePaths = globSync(getDataPath('iliad-fragments/**/*.letters.csv')).sort();
const trials: { path: string; length: number; error: number; isCovered: boolean; intervalSize: number }[] = [];
let unfamiliarCount = 0;
for (const path of tablePaths.filter((_, index) => index % 2 === (values.tuning ? 0 : 1))) {
  const letters = (await readTable(path)).rows.map(({ cells }) => {
    const [line, , x, y, width, height] = cells.map(Number);
    return { line, box: { x, y, width, height } };
  });
  // Only legible letters have boxes, so a run counts as contiguous if no space in it could hold another letter.
  const maxSpace = 0.75 * median(letters.map(({ box }) => box.width));
  for (const [line, lineLetters] of Map.groupBy(letters, (letter) => letter.line)) {
    const boxes = lineLetters.map(({ box }) => box).sort((a, b) => a.x - b.x);
    const hand = letters.filter((letter) => letter.line !== line);
    const measureSpace = (before: number, after: number): number =>
      boxes[after].x - boxes[before].x - boxes[before].width;
    for (const length of GAP_LENGTHS) {
      for (let before = 0, after = length + 1; after < boxes.length; before++, after++) {
        if (
          boxes.slice(before, after).some((_, offset) => measureSpace(before + offset, before + offset + 1) > maxSpace)
        )
          continue;
        const { letters: count, interval } = estimateGap(Math.max(0, measureSpace(before, after)), hand);
        if (count === null || interval === null) {
          unfamiliarCount++;
          continue;
        }
        const isCovered = interval.from <= length && length <= interval.to;
        trials.push({ path, length, error: count - length, isCovered, intervalSize: interval.to - interval.from + 1 });
      }
    }
  }
}

console.table(
  Array.from(
    Map.groupBy(trials, ({ length }) => length),
    ([length, members]) => {
      const [outcomes, groups] = [members.map(({ isCovered }) => isCovered), members.map(({ path }) => path)];
      return {
        'lost letters': length,
        gaps: members.length,
        exact: mean(members.map(({ error }) => Number(error === 0))).toFixed(2),
        MAE: mean(members.map(({ error }) => Math.abs(error))).toFixed(2),
        bias: mean(members.map(({ error }) => error)).toFixed(2),
        'coverage of the 90% interval': formatWithInterval(computeProportionInterval(outcomes, { groups }), 2),
        'interval size': mean(members.map(({ intervalSize }) => intervalSize)).toFixed(1),
      };
    },
  ),
);
console.log(`${unfamiliarCount} gaps were reported as unfamiliar.`);
