// Scores segmentLines on codex pages and papyrus fragments. Its parameters were tuned on every second photograph in
// order of name; the others are held out.
// Usage: npm run script -- bench/quality/segmentation.ts
import { readTable } from '@kalamos/core/tables';
import { readImageSet, readLines, segmentLines, type LineOutline, type Point } from '@kalamos/vision';
import { getDataPath } from '../harness.js';
import { computeF1, matchByBaselines, matchByLetters, type LineCounts } from './vision/line-matching.js';

/** Returns the centers of a fragment's letter boxes, grouped by line. */
async function readLetterCenters(photographPath: string): Promise<Point[][]> {
  const lines: Point[][] = [];
  for (const { cells } of (await readTable(photographPath.replace(/jpg$/, 'letters.csv'))).rows) {
    const [lineIndex, , x, y, width, height] = cells.map(Number);
    (lines[lineIndex] ??= []).push({ x: x + width / 2, y: y + height / 2 });
  }
  return lines.filter(Boolean);
}

const matchers: Record<string, (detected: LineOutline[], photographPath: string) => Promise<LineCounts>> = {
  'hpgtr-pages': async (detected, path) => matchByBaselines(detected, await readLines(path.replace(/jpg$/, 'xml'))),
  'iliad-fragments': async (detected, path) => matchByLetters(detected, await readLetterCenters(path)),
};

const table: object[] = [];
for (const [dataset, matchLines] of Object.entries(matchers)) {
  const paths = (await readImageSet(getDataPath(dataset, 'labels.csv'))).map(({ image }) => image as string).sort();
  const results: LineCounts[] = [];
  for (const path of paths) results.push(await matchLines(await segmentLines(path), path));
  const splits = {
    tuning: results.filter((_, index) => index % 2 === 0),
    'held out': results.filter((_, index) => index % 2 === 1),
    all: results,
  };
  for (const [split, rows] of Object.entries(splits)) {
    const sumCounts = (key: keyof LineCounts): number => rows.reduce((sum, row) => sum + row[key], 0);
    const counts = { matched: sumCounts('matched'), detected: sumCounts('detected'), expected: sumCounts('expected') };
    table.push({ dataset, split, photographs: rows.length, ...counts, F1: computeF1(counts).toFixed(3) });
  }
}
console.table(table);
